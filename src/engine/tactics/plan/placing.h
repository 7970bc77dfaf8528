/* Finding the best of the choices that are listed, and the square to make it from. */
#ifndef TACTICS_PLAN_PLACING_H
#define TACTICS_PLAN_PLACING_H

#include "engine/tactics/plan/choice.h"

/* Which choices are to be left out. */
typedef struct {
    bool slots, concentration, moves;
} Exclusions;

/* The one of the group with the best score above 0, or NULL. */
const Choice *best_choice(Planner *planner, ChoiceGroup group, Exclusions without);

/* Places the next best as well, for explaining and for looking ahead. */
void place_runners_up(Planner *planner, int count);

#endif
