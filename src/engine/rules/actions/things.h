/* Where a creature's weapons are: carried, or lying on a square after they were thrown, dropped or taken. */
#ifndef RULES_THINGS_H
#define RULES_THINGS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

/* A weapon that can be held, unlike a claw or a fist. */
static inline bool is_a_weapon(const Feature *feature)
{
    return feature->attack.kind && feature->gear.properties;
}

/* The next weapon of the creature's stat block after `ref`, carried or not; or 0. */
FeatureRef weapon_after(const Fight *fight, CreatureId who, FeatureRef ref);

#define FOR_WEAPONS(ref, fight, who) for (FeatureRef ref = 0; (ref = weapon_after(fight, who, ref));)

FeatureRef weapon_with_key(const Fight *fight, CreatureId who, int32_t key);

/* The weapon that the running feature or item names, or else what was at hand when the running effect began;
 * or 0. */
int32_t key_of_weapon_about(const Fight *fight, const Scope *scope);
FeatureRef weapon_about(const Fight *fight, const Scope *scope);

/* How many it has with it, in hand or stowed. */
int count_carried(const Fight *fight, CreatureId who, FeatureRef weapon);

/* A stat block has all that it carries in hand. */
bool is_in_hand(const Fight *fight, CreatureId who, FeatureRef weapon);

/* The first weapon in hand that has one of these properties, or 0. */
FeatureRef held_weapon(const Fight *fight, CreatureId who, WordSet properties);

/* Where it lies, or where its carrier is. */
Box place_of_thing(const Fight *fight, const Thing *thing);

/* No foe who can act is carrying it. */
bool is_there_for_the_taking(const Fight *fight, CreatureId who, const Thing *thing);

/* One that it could pick up from where it is, or NULL. An `owner` or a `weapon` of 0 stands for any. */
const Thing *thing_in_reach(const Fight *fight, CreatureId who, CreatureId owner, FeatureRef weapon);

void pick_up(Fight *fight, CreatureId who, Thing thing);

/* The weapon leaves its hand and lands on the ground under `at`. */
void drop_weapon(Fight *fight, CreatureId who, FeatureRef weapon, Point at);

void drop_held_weapons(Fight *fight, CreatureId who);

/* With time to spare, it fetches all its weapons and takes its usual ones in hand. */
void gather_weapons(Fight *fight, CreatureId who);

#endif
