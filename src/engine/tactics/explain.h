/* A decision in a line. Passing and ending a turn are not explained. */
#ifndef TACTICS_EXPLAIN_H
#define TACTICS_EXPLAIN_H

#include "engine/base/writer.h"
#include "engine/tactics/plan/choice.h"

void explain_plan(Writer *out, Planner *planner, const Command *command);
void explain_search(Writer *out, const View *view, const Command *command, int rollouts);

#endif
