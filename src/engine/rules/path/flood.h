/* The way on foot, on the wing or under water, by flooding rows of bits back from the goal. It is many times
 * faster than the general search, and leaves to that whatever is not so simple. */
#ifndef RULES_FLOOD_H
#define RULES_FLOOD_H

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"

/* `steps` is the fewest that any way could have.
 */
WayOutcome flood_way(const Mover *mover, const Goal *goal, int steps, Heights heights, Path *path);

#endif
