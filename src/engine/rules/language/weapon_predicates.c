/* Predicates about weapons, and the hands that hold them. */
#include "engine/rules/actions/hands.h"
#include "engine/rules/actions/things.h"
#include "engine/rules/language/predicate_definitions.h"
#include "engine/rules/language/scope.h"

HOLDS(same_weapon)
{
    int32_t key = key_of_weapon_about(fight, scope);
    return key && key == feature_at(fight, scope->now->feature)->key;
}

HOLDS(weapon_in_hand)
{
    FeatureRef weapon = weapon_about(fight, scope);
    return weapon && is_in_hand(fight, scope->source, weapon);
}

HOLDS(weapon_kept)
{
    FeatureRef weapon = weapon_about(fight, scope);
    return weapon && count_carried(fight, scope->source, weapon) > 0;
}

HOLDS(weapon_is)
{
    WordSet properties = feature_at(fight, scope->now->feature)->gear.properties;
    if (has_rule(creature(fight, scope->now->attacker), RULE_ANTIMAGIC))
        properties &= ~BIT(GEAR_MAGIC);
    return properties & value;
}

/* A stat block is proficient with all that it lists. */
HOLDS(trained_weapon)
{
    const Feature *weapon = feature_at(fight, scope->now->feature);
    if (!is_a_weapon(weapon))
        return false;
    return !weapon->gear.count || (node_at(fight, weapon->attack.to_hit)->amount.of & BIT(OF_PROFICIENCY));
}

HOLDS(in_both_hands)
{
    CreatureId id = scope->now->attacker ? scope->now->attacker : scope->self;
    WordSet properties = feature_at(fight, scope->now->feature)->gear.properties;
    if (!(properties & (BIT(GEAR_TWO_HANDED) | BIT(GEAR_VERSATILE))))
        return false;
    if (!block_of(fight, id)->character)
        return !block_of(fight, id)->shield;
    return hands_for_weapons(fight, id) == HANDS && !creature(fight, id)->hands[1];
}

HOLDS(wields)
{
    FOR_WEAPONS(ref, fight, scope->target)
    {
        if ((feature_at(fight, ref)->gear.properties & value) && count_carried(fight, scope->target, ref) > 0)
            return true;
    }
    return false;
}

/* clang-format off */
HOLDS_IF(in_hand, held_weapon(fight, scope->target, value))
HOLDS_IF(free_hands, count_free_hands(fight, scope->target) >= value)
HOLDS_IF(lacks_a_weapon, it->dropped)
/* clang-format on */
