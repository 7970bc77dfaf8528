/* The general search, which asks the rules about every step and so is right on any ground. It is A*. */
#ifndef RULES_SEARCH_H
#define RULES_SEARCH_H

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"

bool search_way(const Mover *mover, const Goal *goal, Path *path);

typedef void StopVisitor(void *context, Point at, int feet);

/* Tells `visit` of each place where the mover can stop. It may tell of one again, but the best way there
 * comes first. A `careful` search takes no step that provokes or enters a hazard. */
void search_everywhere(const Mover *mover, Heights heights, bool careful, StopVisitor *visit, void *context);

#endif
