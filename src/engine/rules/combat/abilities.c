#include "engine/rules/combat/abilities.h"
#include "engine/rules/effects/forms.h"

/* The stat block that this ability comes from: some keep their own mind in another form. */
static const Block *block_for(const Fight *fight, CreatureId who, int ability)
{
    if (ability >= INT && has_rule(creature(fight, who), RULE_KEEPS_MIND))
        return true_block_of(fight, who);
    return block_of(fight, who);
}

/* What a borrowed body or a changed Strength score adds to a modifier. */
static int change_to_modifier(const Fight *fight, CreatureId who, int ability)
{
    if (ability < INT && has_rule(creature(fight, who), RULE_BORROWS_BODY))
        return block_modifier(body_of(fight, who), ability) - block_modifier(block_of(fight, who), ability);
    int change = creature(fight, who)->derived.str_change;
    if (ability != STR || !change)
        return 0;
    int score = block_of(fight, who)->abilities[STR];
    return fray_ability_modifier(max_of(0, score + change)) - fray_ability_modifier(score);
}

int modifier_of(const Fight *fight, CreatureId who, int ability)
{
    return block_modifier(block_for(fight, who, ability), ability) + change_to_modifier(fight, who, ability);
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

static int best_ability(const Fight *fight, CreatureId who, int abilities)
{
    int best = lowest_bit(abilities);
    FOR_BITS (ability, abilities) {
        if (modifier_of(fight, who, ability) > modifier_of(fight, who, best))
            best = ability;
    }
    return best;
}

int attack_ability(const Fight *fight, CreatureId who, FeatureRef ref)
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
