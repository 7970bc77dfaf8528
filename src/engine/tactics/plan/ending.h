/* What a creature does with the rest of its turn, once it has acted. */
#ifndef TACTICS_PLAN_ENDING_H
#define TACTICS_PLAN_ENDING_H

#include "engine/tactics/value/thought.h"

bool try_ending_well(Thought *thought, Command *command);
bool try_moving_to_best_ending(Thought *thought, Command *command);

#endif
