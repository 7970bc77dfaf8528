/* Predicates about weapons, and the hands that hold them. */
#include "engine/rules/actions/hands.h"
#include "engine/rules/actions/things.h"
#include "engine/rules/language/predicate_definitions.h"
#include "engine/rules/language/scope.h"

/* The key of the weapon that the running feature names, or else of what was at hand when the running effect
 * began; or 0. */
static int32_t weapon_about(const Fight *fight, const Scope *scope)
{
    NodeRef name = feature_at(fight, scope->feature)->gear.about;
    if (name)
        return node_at(fight, name)->name.key;
    const Effect *effect = running_effect(fight, scope);
    return effect && effect->about ? feature_at(fight, effect->about)->key : 0;
}

static FeatureRef sources_weapon(const Fight *fight, const Scope *scope)
{
    return weapon_with_key(fight, scope->source, weapon_about(fight, scope));
}

HOLDS(same_weapon)
{
    int32_t key = weapon_about(fight, scope);
    return key && key == feature_at(fight, scope->now->feature)->key;
}

HOLDS(weapon_in_hand)
{
    FeatureRef weapon = sources_weapon(fight, scope);
    return weapon && is_in_hand(fight, scope->source, weapon);
}

HOLDS(weapon_kept)
{
    FeatureRef weapon = sources_weapon(fight, scope);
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
