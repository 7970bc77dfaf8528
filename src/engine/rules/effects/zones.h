/* Areas that last, such as auras, hazards, traps and lights: whom they affect, and what sets them off. */
#ifndef RULES_ZONES_H
#define RULES_ZONES_H

#include "engine/rules/effects/zone_shapes.h"
#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

bool zone_affects(const Fight *fight, const Effect *zone, CreatureId who, Box box);

/* The same question of many places at once. Bit 0 of `places[0]` is `first`, each next bit is a square east
 * and each next row a square south. Returns false if the zone has no rows of bits. */
bool find_places_affected(const Fight *fight, const Effect *zone, CreatureId who, Box first, uint64_t columns,
                          int rows, uint64_t *places);

bool zone_picks_use(const Fight *fight, const Effect *zone, CreatureId who, FeatureRef with);

/* Is this a creature that the zone would affect, if it stood inside? */
static inline bool zone_picks(const Fight *fight, const Effect *zone, CreatureId who)
{
    return zone_picks_use(fight, zone, who, zone->feature);
}

/* The zone that is running, or else the one that this spell or feature laid; or NULL. */
const Effect *zone_of(const Fight *fight, const Scope *scope);

void run_triggers_of_zone_maker(Fight *fight, Moment moment, CreatureId maker);
bool zone_is_known(const Fight *fight, const Effect *zone, CreatureId knower);
void fire_zones(Fight *fight, Moment moment, CreatureId who, MomentDetails *now);

/* Sets off the zones that a creature has just moved into. Returns true if a trap stops it. */
bool enter_zones(Fight *fight, CreatureId who, Box from);

void sweep_zone(Fight *fight, const Effect *zone, const Region *before);
void run_on_those_inside(Fight *fight, const Effect *zone, Scope scope, const Node *filter, NodeRef steps);

/* The count of a mark on a creature whom a zone's caster chose to spare. `zone` is a serial, or 0. */
enum { MARK_OF_SPARING = 1 };
bool is_spared_by_zone(const Fight *fight, int zone, CreatureId who);

#endif
