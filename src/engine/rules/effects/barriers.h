/* Zones that stop things. A wall or a ring stops what would pass through it, and any other shape what would
 * cross its edge. */
#ifndef RULES_BARRIERS_H
#define RULES_BARRIERS_H

#include "engine/board/lines.h"
#include "engine/rules/effects/zone_summary.h"
#include "engine/rules/fight.h"

/* `what` is a set of Barring, and `level` that of a spell. */
const Effect *barrier_between(const Fight *fight, int what, CreatureId who, Box from, Box to, int level);
bool is_cut_by_barrier(const Fight *fight, CreatureId who, Box box);
bool is_in_solid_wall(const Fight *fight, Box square);
Cover zone_cover(const Fight *fight, Box from, CreatureId target);
bool stops_missile(const Fight *fight, CreatureId attacker, FeatureRef with, Box from, Box to);

static inline bool is_barred(const Fight *fight, int what, CreatureId who, Box from, Box to, int level)
{
    return any_zone_blocks(fight, what) && barrier_between(fight, what, who, from, to, level);
}

#endif
