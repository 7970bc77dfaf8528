/* The standard actions that are weighed beside a creature's own: getting free, tending the fallen, and
 * defense. */
#ifndef TACTICS_PLAN_STOPGAPS_H
#define TACTICS_PLAN_STOPGAPS_H

#include "engine/tactics/plan/choice.h"

void list_stopgaps(Planner *planner);

/* Dodging and Disengaging, if they could be worth more than `main`. */
void list_defenses(Planner *planner, const Choice *main);

#endif
