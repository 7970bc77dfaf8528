#include "engine/rules/combat/abilities.h"

#include "engine/rules/effects/forms.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"

/* The stat block that this ability comes from: some keep their own mind in another form. */
static const Block *block_for(const Fight *fight, CreatureId who, int ability)
{
    if (ability >= INT && has_rule(creature(fight, who), RULE_KEEPS_MIND))
        return true_block_of(fight, who);
    return block_of(fight, who);
}

/* Magic items do nothing in antimagic, or while they are merged with another form. */
int score_of(const Fight *fight, CreatureId id, int ability)
{
    const Creature *who = creature(fight, id);
    if (ability < INT && has_rule(who, RULE_BORROWS_BODY))
        return body_of(fight, id)->abilities[ability];
    const Block *block = block_for(fight, id, ability);
    int score = block->abilities[ability];
    if (has_rule(who, RULE_ANTIMAGIC) || who->block != who->true_block)
        score -= block->magic.abilities[ability];
    const Block *own = true_block_of(fight, id);
    if (has_rule(who, RULE_KEEPS_GEAR) && !has_rule(who, RULE_ANTIMAGIC) && own->magic.abilities[ability])
        score = max_of(score, own->abilities[ability]);
    if (ability == STR)
        score += who->derived.str_change;
    return max_of(0, score);
}

/* What a changed score adds to the numbers of the stat block. */
static int change_to_modifier(const Fight *fight, CreatureId who, int ability)
{
    return modifier_of(fight, who, ability) - block_modifier(block_for(fight, who, ability), ability);
}

int modifier_of(const Fight *fight, CreatureId who, int ability)
{
    return fray_ability_modifier(score_of(fight, who, ability));
}

/* The better of a form's bonus and what its own proficiency would make of the form's ability. */
static int with_own_training(const Fight *fight, CreatureId who, int ability, int in_form, int own)
{
    int bonus = in_form;
    if (has_rule(creature(fight, who), RULE_KEEPS_PROFICIENCIES)) {
        int training = own - block_modifier(true_block_of(fight, who), ability);
        bonus = max_of(bonus, training + block_modifier(block_for(fight, who, ability), ability));
    }
    return bonus + change_to_modifier(fight, who, ability);
}

int save_of(const Fight *fight, CreatureId who, int ability)
{
    return with_own_training(fight, who, ability, block_save(block_for(fight, who, ability), ability),
                             block_save(true_block_of(fight, who), ability));
}

int skill_of(const Fight *fight, CreatureId who, int skill)
{
    int ability = (int)ability_of_skill(skill);
    return with_own_training(fight, who, ability, block_skill(block_for(fight, who, ability), skill),
                             block_skill(true_block_of(fight, who), skill));
}

/* Each of a character's spells has the ability of the class or the feat that gave it. */
int casting_ability(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *spell = feature_at(fight, ref);
    if (spell->gear.abilities && !spell->attack.kind)
        return lowest_bit(spell->gear.abilities);
    return block_spell_ability(true_block_of(fight, who));
}

static int best_ability(const Fight *fight, CreatureId who, int abilities)
{
    int best = lowest_bit(abilities);
    FOR_BITS (ability, abilities) {
        if (modifier_of(fight, who, ability) > modifier_of(fight, who, best))
            best = ability;
    }
    return best;
}

static int usual_ability(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    if (feature->gear.abilities)
        return best_ability(fight, who, feature->gear.abilities);
    if (!feature->attack.kind || feature->magical)
        return NO_ABILITY;
    int usual = feature->attack.kind == ATTACK_RANGED ? DEX : STR;
    if (feature->attack.to_hit == ALWAYS_HITS)
        return usual;

    /* A stat block does not say which ability an attack uses, so it is the one that gives its bonus. */
    const Block *block = block_of(fight, who);
    int modifier = node_at(fight, feature->attack.to_hit)->amount.flat - block_proficiency(block);
    if (modifier == block_modifier(block, usual))
        return usual;
    for (int ability = STR; ability < ABILITIES; ability++) {
        if (ability != CON && modifier == block_modifier(block, ability))
            return ability;
    }
    return usual;
}

int attack_ability(const Fight *fight, CreatureId who, const MomentDetails *now)
{
    int usual = usual_ability(fight, who, now->feature);
    if (!has_modifiers(fight, who, BIT64(MODIFIER_attack_ability)) || usual == NO_ABILITY ||
        now->choosing_ability)
        return usual;
    MomentDetails choosing = *now;
    choosing.choosing_ability = true;
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){
               .bearer = who, .other = who, .kinds = BIT64(MODIFIER_attack_ability), .now = &choosing},
           &found);
    if (!found.attack_abilities)
        return usual;
    return best_ability(fight, who, found.attack_abilities | (found.must_change_ability ? 0 : BIT(usual)));
}

int work_out_ability_correction(const Fight *fight, CreatureId who, const MomentDetails *now, NodeRef ref)
{
    const Amount *amount = &node_at(fight, ref)->amount;
    int usual = usual_ability(fight, who, now->feature);
    if (usual == NO_ABILITY || (amount->varies && !(amount->of & BIT(usual))))
        return 0;

    /* An amount that names the ability follows its score already. */
    int counted =
        amount->varies ? modifier_of(fight, who, usual) : block_modifier(block_for(fight, who, usual), usual);
    return modifier_of(fight, who, attack_ability(fight, who, now)) - counted;
}
