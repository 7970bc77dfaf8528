/* Predicates about the roll, the damage or the spell at hand. */
#include "rules/predicates.h"

static const Feature *at_hand(const Fight *fight, const Scene *scene)
{
    return feature_at(fight, scene->now->feature);
}

HOLDS(ability)
{
    const Occasion *now = scene->now;
    int ability = now->attacker ? attack_ability(fight, now->attacker, now->feature) : -1;
    return (ability < 0 ? now->abilities : BIT(ability)) & value;
}

HOLDS(chosen_skill)
{
    const Effect *effect = running_effect(fight, scene);
    return effect && (scene->now->skills & effect->choice);
}

HOLDS(same_weapon)
{
    const Effect *effect = running_effect(fight, scene);
    return effect && effect->about && feature_at(fight, effect->about)->key == at_hand(fight, scene)->key;
}

HOLDS(spell_level_at_least)
{
    return at_hand(fight, scene)->kind == KIND_SPELL &&
           max_of(scene->now->level, at_hand(fight, scene)->level) >= value;
}

/* clang-format off */
HOLDS_IF(melee, scene->now->melee)
HOLDS_IF(ranged, scene->now->ranged)
HOLDS_IF(had_advantage, scene->now->advantage)
HOLDS_IF(had_disadvantage, scene->now->disadvantage)
HOLDS_IF(critical, scene->now->critical)
HOLDS_IF(missed, scene->now->missed)
HOLDS_IF(magical, at_hand(fight, scene)->magical)
HOLDS_IF(using, names_include(fight->content, value, at_hand(fight, scene)->key))
HOLDS_IF(skill, scene->now->skills & value)
HOLDS_IF(damage_type, scene->now->harm && (scene->now->harm->types & value))
HOLDS_IF(failed_by, -scene->now->margin >= value)
HOLDS_IF(at, BIT(scene->now->moment) & value)
HOLDS_IF(spell, at_hand(fight, scene)->kind == KIND_SPELL || at_hand(fight, scene)->of_spell)
HOLDS_IF(school, at_hand(fight, scene)->kind == KIND_SPELL && (BIT(at_hand(fight, scene)->school) & value))
HOLDS_IF(component, at_hand(fight, scene)->components & value)
HOLDS_IF(harmful, at_hand(fight, scene)->harmful)
HOLDS_IF(weapon, is_weapon_attack(at_hand(fight, scene)))
HOLDS_IF(unarmed, at_hand(fight, scene)->unarmed)
HOLDS_IF(weapon_is, at_hand(fight, scene)->properties & value)
HOLDS_IF(against, scene->now->conditions & value)
HOLDS_IF(was_bloodied, scene->now->was_bloodied)
HOLDS_IF(dropped, scene->now->dropped)
HOLDS_IF(expired, scene->now->expired)
/* clang-format on */
