/* The straight way, with its diagonal steps first. If nothing slows or threatens it, no other can be better.
 */
#ifndef RULES_STRAIGHT_H
#define RULES_STRAIGHT_H

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"

/* `steps` is the fewest that any way could have. False only says that some other method must look. */
bool find_straight_way(const Mover *mover, const Goal *goal, int steps, Path *path);

#endif
