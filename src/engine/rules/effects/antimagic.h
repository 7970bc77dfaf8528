/* The hole that a zone of antimagic makes in other magical zones: their light, fog, rough ground and walls.
 */
#ifndef RULES_ANTIMAGIC_H
#define RULES_ANTIMAGIC_H

#include "engine/rules/fight.h"

/* Short cuts that draw zones as rows of bits know of no holes, and give way if there is such a zone. */
bool has_antimagic_zone(const Fight *fight);

/* Does the zone fail to extend to this space? A field goes along with `mover`, which may be NOBODY. */
bool is_cut_out(const Fight *fight, const Effect *zone, Box box, CreatureId mover);

#endif
