/* Planning a turn: the action, what goes with it, where to stand and where to end. Each call gives the next
 * command of the best plan from where things now stand. */
#ifndef TACTICS_PLAN_TURN_H
#define TACTICS_PLAN_TURN_H

#include "engine/tactics/plan/choice.h"

/* Each returns false if there is nothing more worth doing. */
bool plan_turn(Planner *planner, Command *command);
bool plan_opening(Planner *planner, Command *command); /* of only what `open_with` names */
bool plan_choice(Planner *planner, Command *command);  /* of any other question that offers features */
bool plan_granted_move(Planner *planner, Command *command);

#endif
