/* Everywhere that one `move to` could take a creature. */
#ifndef RULES_REACH_H
#define RULES_REACH_H

#include "engine/board/reach.h"
#include "engine/rules/movement/stride.h"

/* The places at `height`, in squares, for a mover that spends at most `feet`, FARTHEST_REACH_FEET, and what
 * it has left. To plan on more than that, first call add_dash or lift_limits on the mover. */
void find_reach(const Mover *mover, int feet, int height, Reach *reach);

#endif
