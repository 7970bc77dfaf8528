/* Where a zone lies. That is worked out when it is first asked for, and kept until the zone, its bearer or a
 * door moves. */
#ifndef RULES_ZONE_SHAPES_H
#define RULES_ZONE_SHAPES_H

#include "engine/board/area.h"
#include "engine/rules/fight.h"

typedef struct {
    Region region;
    Extent extent;
} ZoneShape;

/* Returns the kept shape or `spare`, filled in. It is good until another zone is asked about. */
const ZoneShape *shape_of_zone(const Fight *fight, const Effect *zone, ZoneShape *spare);

Region zone_region(const Fight *fight, const Effect *zone);
Region zone_region_around(const Fight *fight, const Effect *zone, Box bearer); /* if its bearer were there */
Extent zone_extent(const Fight *fight, const Effect *zone);
bool zone_reaches(const Fight *fight, const Effect *zone, Box box); /* as region_reaches */

/* Its squares at one height: by shape alone, and those with a line of effect. Each is good until the next
 * call here. They are NULL if the zone is too large for rows of bits, or short cuts are off. */
const Squares *squares_held(const Fight *fight, const Effect *zone, int height);
const Squares *squares_reached(const Fight *fight, const Effect *zone, int height);

#endif
