/* What the creatures of a scenario could ever do that bears on a stalemate. It takes in all that they could
 * summon, turn into or lend, and where it cannot tell it says that they could. */
#ifndef STALEMATE_POWERS_H
#define STALEMATE_POWERS_H

#include "engine/scenario/scenario.h"

typedef struct {
    bool crosses_walls;    /* by a teleport to a place out of sight, or through the stone itself */
    bool harms_unprompted; /* with no foe at hand, as sunlight harms a vampire */
    bool reads_the_round;  /* so that one round need not be like the last */
    bool may_be_large;     /* so that a squeeze could put part of it past a wall */
} Powers;

/* Returns false if memory ran out. */
bool find_powers(const fray_scenario *scenario, Powers *powers);

#endif
