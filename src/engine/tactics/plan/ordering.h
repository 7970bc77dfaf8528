/* Whether the action or what goes with it comes first. */
#ifndef TACTICS_PLAN_ORDERING_H
#define TACTICS_PLAN_ORDERING_H

#include "engine/tactics/plan/choice.h"

/* Which of the two to do now. They may both want the turn's one slot, or its one Concentration. */
const Choice *first_of(Planner *planner, const Choice *main);

/* Nobody casts a spell or spends a gift for next to nothing. */
bool is_a_trifle(const Planner *planner, const Choice *choice);

#endif
