#include "engine/rules/actions/lent_features.h"

#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"

static bool lends_to(const Fight *fight, const Effect *effect, CreatureId who)
{
    CreatureId borrower =
        is_zone(effect) || effect->kind == EFFECT_SUMMONED ? effect->source : effect->bearer;
    return borrower == who && lasting_of(fight, effect)->action_count && !is_dormant(fight, effect, who);
}

static FeatureRef nearer(FeatureRef best, FeatureRef next)
{
    return next && (!best || next < best) ? next : best;
}

FeatureRef lent_feature_after(const Fight *fight, CreatureId id, FeatureRef ref, FeatureGroup group)
{
    const Creature *who = creature(fight, id);
    FeatureRef next = next_in_range(fight, ref, block_of(fight, id)->first_feature,
                                    block_of(fight, id)->feature_count, group);
    FOR_EFFECTS (effect, fight->world) {
        const Lasting *lasting = lasting_of(fight, effect);
        if (!lasting->action_count)
            continue;
        FeatureRef lent =
            nearer(next, next_in_range(fight, ref, lasting->first_action, lasting->action_count, group));
        next = lent != next && lends_to(fight, effect, id) ? lent : next;
    }
    bool spells = has_rule(who, RULE_KEEPS_SPELLS), features = has_rule(who, RULE_KEEPS_FEATURES);
    const Block *own = true_block_of(fight, id);
    for (FeatureRef kept = ref;
         who->block != who->true_block && (spells || features) &&
         (kept = next_in_range(fight, kept, own->first_feature, own->feature_count, group));) {
        if (feature_at(fight, kept)->kind == KIND_SPELL
                ? spells
                : features && feature_at(fight, kept)->kept_in_other_forms)
            return nearer(next, kept);
    }
    return next;
}

const Effect *lending_effect(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Effect *newest = NULL;
    FOR_EFFECTS (effect, fight->world) {
        const Lasting *lasting = lasting_of(fight, effect);
        if (ref >= lasting->first_action && ref < lasting->first_action + lasting->action_count &&
            lends_to(fight, effect, who))
            newest = effect;
    }
    return newest;
}

static const Block *block_for(const Fight *fight, CreatureId who, int ability)
{
    return ability >= INT && has_rule(creature(fight, who), RULE_KEEPS_MIND) ? true_block_of(fight, who)
                                                                             : block_of(fight, who);
}

static int drain_of(const Fight *fight, CreatureId who, int ability)
{
    int change = ability == STR ? creature(fight, who)->derived.str_change : 0,
        score = block_of(fight, who)->abilities[STR];
    return change ? fray_ability_modifier(max_of(0, score + change)) - fray_ability_modifier(score) : 0;
}

int modifier_of(const Fight *fight, CreatureId who, int ability)
{
    return block_modifier(block_for(fight, who, ability), ability) + drain_of(fight, who, ability);
}

/* The better of a form's bonus and what its own proficiency would make of the form's ability. */
static int with_own_training(const Fight *fight, CreatureId who, int ability, int in_form, int own)
{
    int trained = own - block_modifier(true_block_of(fight, who), ability) +
                  block_modifier(block_for(fight, who, ability), ability);
    return (has_rule(creature(fight, who), RULE_KEEPS_PROFICIENCIES) ? max_of(in_form, trained) : in_form) +
           drain_of(fight, who, ability);
}

int save_of(const Fight *fight, CreatureId who, int ability)
{
    const Block *own = true_block_of(fight, who);
    return with_own_training(fight, who, ability, block_save(block_for(fight, who, ability), ability),
                             block_save(own, ability));
}

int skill_of(const Fight *fight, CreatureId who, int skill)
{
    int ability = (int)ability_of_skill(skill);
    return with_own_training(fight, who, ability, block_skill(block_for(fight, who, ability), skill),
                             block_skill(true_block_of(fight, who), skill));
}

/* A stat block does not say which ability an attack uses, so it is the one that gives its bonus. */
int attack_ability(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *attack = feature_at(fight, ref);
    const Block *block = block_of(fight, who);
    if (attack->gear.abilities) {
        int best = __builtin_ctz((unsigned)attack->gear.abilities);
        FOR_BITS (ability, attack->gear.abilities)
            best = modifier_of(fight, who, ability) > modifier_of(fight, who, best) ? ability : best;
        return best;
    }
    if (!attack->attack.kind || attack->magical)
        return -1;
    int bonus = attack->attack.to_hit == ALWAYS_HITS
                    ? UNSET
                    : node_at(fight, attack->attack.to_hit)->amount.flat - block_proficiency(block);
    int usual = attack->attack.kind == ATTACK_RANGED ? DEX : STR;
    for (int ability = STR; bonus != block_modifier(block, usual) && ability < ABILITIES; ability++) {
        if (bonus == block_modifier(block, ability) && ability != CON)
            return ability;
    }
    return usual;
}
