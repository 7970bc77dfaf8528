#include "engine/rules/actions/things.h"

#include "engine/rules/actions/hands.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/senses/senses.h"

enum { ANY_PROPERTY = ~0 };

FeatureRef weapon_after(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Block *block = block_of(fight, who);
    do
        ref = next_in_range(fight, ref, block->first_feature, block->feature_count, FEATURES_USABLE);
    while (ref && !is_a_weapon(feature_at(fight, ref)));
    return ref;
}

FeatureRef weapon_with_key(const Fight *fight, CreatureId who, int32_t key)
{
    FOR_WEAPONS(ref, fight, who)
    {
        if (feature_at(fight, ref)->key == key)
            return ref;
    }
    return 0;
}

int32_t key_of_weapon_about(const Fight *fight, const Scope *scope)
{
    const Effect *effect = running_effect(fight, scope);
    NodeRef name = feature_at(fight, scope->feature)->gear.about;
    if (!name && effect && feature_at(fight, effect->feature)->of_item)
        name = feature_at(fight, effect->feature)->gear.about;
    if (name)
        return node_at(fight, name)->name.key;
    return effect && effect->about ? feature_at(fight, effect->about)->key : 0;
}

FeatureRef weapon_about(const Fight *fight, const Scope *scope)
{
    return weapon_with_key(fight, scope->source, key_of_weapon_about(fight, scope));
}

/* A stat block may list one weapon as several attacks, so weapons are compared by key. */
static bool is_of(const Fight *fight, const Thing *thing, FeatureRef weapon)
{
    return feature_at(fight, thing->weapon)->key == feature_at(fight, weapon)->key;
}

int count_carried(const Fight *fight, CreatureId who, FeatureRef weapon)
{
    int count = max_of(1, feature_at(fight, weapon)->gear.count);
    if (!creature(fight, who)->dropped)
        return count;
    FOR_THINGS(thing, fight->world)
    {
        if (thing->owner == who && is_of(fight, thing, weapon))
            count--;
    }
    return count;
}

bool is_in_hand(const Fight *fight, CreatureId id, FeatureRef weapon)
{
    const Creature *who = creature(fight, id);
    if (!block_of(fight, id)->character)
        return count_carried(fight, id, weapon) > 0;
    return who->hands[0] == weapon || who->hands[1] == weapon;
}

FeatureRef held_weapon(const Fight *fight, CreatureId who, WordSet properties)
{
    FOR_WEAPONS(ref, fight, who)
    {
        if ((feature_at(fight, ref)->gear.properties & properties) && is_in_hand(fight, who, ref))
            return ref;
    }
    return 0;
}

Box place_of_thing(const Fight *fight, const Thing *thing)
{
    return thing->carrier ? creature(fight, thing->carrier)->box : box_at(thing->at, 1);
}

bool is_there_for_the_taking(const Fight *fight, CreatureId who, const Thing *thing)
{
    const Creature *carrier = creature(fight, thing->carrier);
    if (!thing->carrier)
        return true;
    if (carrier->status == STATUS_FLED || !knows_of(fight, who, thing->carrier))
        return false;
    return !is_able(carrier) || (who == thing->owner && !are_enemies(fight, who, thing->carrier));
}

const Thing *thing_in_reach(const Fight *fight, CreatureId who, CreatureId owner, FeatureRef weapon)
{
    Box box = creature(fight, who)->box;
    if (creature(fight, who)->derived.plane != PLANE_MATERIAL ||
        has_rule(creature(fight, who), RULE_NO_OBJECTS))
        return NULL;
    FOR_THINGS(thing, fight->world)
    {
        Box place = place_of_thing(fight, thing);
        if ((!owner || thing->owner == owner) && (!weapon || is_of(fight, thing, weapon)) &&
            feet_between(fight, box, place) <= FEET_PER_SQUARE &&
            is_there_for_the_taking(fight, who, thing) && has_line_to(fight, box, place))
            return thing;
    }
    return NULL;
}

void pick_up(Fight *fight, CreatureId who, Thing thing)
{
    EMIT(fight, picks_up, .who = who, .other = thing.owner, .with = thing.weapon, .thing.at = thing.at);
    if (!block_of(fight, who)->character)
        update_derived(fight, who);
}

/* It leaves the numbers of a stat block to be derived again. */
static void let_go(Fight *fight, CreatureId id, FeatureRef weapon, Point at)
{
    const Creature *who = creature(fight, id);
    if (block_of(fight, id)->character)
        EMIT(fight, holds, .who = id, .with = who->hands[0] == weapon ? who->hands[1] : who->hands[0]);
    EMIT(fight, lets_go, .who = id, .with = weapon, .thing.at = {.x = at.x, .y = at.y});
}

void drop_weapon(Fight *fight, CreatureId who, FeatureRef weapon, Point at)
{
    let_go(fight, who, weapon, at);
    update_derived(fight, who);
}

/* Of the weapons of a stat block, the first that it still has is the one that it was holding. */
void drop_held_weapons(Fight *fight, CreatureId who)
{
    int most = block_of(fight, who)->character ? COUNT_OF(creature(fight, who)->hands) : 1;
    int count = 0;
    for (FeatureRef weapon; count < most && (weapon = held_weapon(fight, who, ANY_PROPERTY)); count++)
        let_go(fight, who, weapon, corner_of(creature(fight, who)->box));
    if (count)
        update_derived(fight, who);
}

void run_drop_held(Fight *fight, Scope *scope, const Node *step)
{
    drop_held_weapons(fight, scope->target);
}

void run_disarm(Fight *fight, Scope *scope, const Node *step)
{
    FeatureRef weapon = held_weapon(fight, scope->target, step->plain.value);
    Point at = corner_of(creature(fight, scope->target)->box);
    if (step->plain.flag && scope->command && scope->command->point.given)
        at = scope->command->point.at;
    if (weapon)
        drop_weapon(fight, scope->target, weapon, at);
}

/* The weapon that the scope is about, if it is lying somewhere. */
static const Thing *loose_weapon(const Fight *fight, const Scope *scope)
{
    FeatureRef weapon = weapon_about(fight, scope);
    FOR_THINGS(thing, fight->world)
    {
        if (weapon && thing->owner == scope->source && !thing->carrier && is_of(fight, thing, weapon))
            return thing;
    }
    return NULL;
}

static void move_loose_weapon(Fight *fight, Thing thing, Point to)
{
    pick_up(fight, thing.owner, thing);
    EMIT(fight, lets_go, .who = thing.owner, .with = thing.weapon, .thing.at = {.x = to.x, .y = to.y});
    update_derived(fight, thing.owner);
}

void run_send_weapon(Fight *fight, Scope *scope, const Node *step)
{
    FeatureRef weapon = weapon_about(fight, scope);
    const Thing *thing = loose_weapon(fight, scope);
    if (!weapon || !scope->command || !scope->command->point.given)
        return;
    if (is_in_hand(fight, scope->source, weapon))
        drop_weapon(fight, scope->source, weapon, scope->command->point.at);
    else if (thing)
        move_loose_weapon(fight, *thing, scope->command->point.at);
}

/* It stays where it is if the way is blocked, and falls at its owner's feet if no hand is free. */
void run_recall_weapon(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->source);
    const Thing *found = loose_weapon(fight, scope);
    if (!found || !has_line_to(fight, place_of_thing(fight, found), who->box))
        return;
    Thing thing = *found;
    if (count_free_hands(fight, scope->source) <= 0) {
        move_loose_weapon(fight, thing, corner_of(who->box));
        return;
    }
    pick_up(fight, scope->source, thing);
    EMIT(fight, holds, .who = scope->source, .with = thing.weapon, .holds.second = who->hands[0]);
    update_derived(fight, scope->source);
}

static const Thing *first_thing_of(const Fight *fight, CreatureId who)
{
    FOR_THINGS(thing, fight->world)
    {
        if (thing->owner == who)
            return thing;
    }
    return NULL;
}

void gather_weapons(Fight *fight, CreatureId who)
{
    if (!creature(fight, who)->dropped)
        return;
    for (const Thing *thing; (thing = first_thing_of(fight, who));)
        pick_up(fight, who, *thing);
    const FeatureRef *usual = true_block_of(fight, who)->derived.hands;
    if (usual[0])
        EMIT(fight, holds, .who = who, .with = usual[0], .holds.second = usual[1]);
}
