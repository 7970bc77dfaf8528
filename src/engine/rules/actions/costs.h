/* What things cost: the action, the Bonus Action, and the Reaction. */
#ifndef RULES_COSTS_H
#define RULES_COSTS_H

#include "engine/rules/actions/plan.h"
#include "engine/rules/fight.h"

Refusal check_payable(const Fight *fight, CreatureId who, Cost cost);

/* Works out what a command costs on its own turn, and checks that it can be paid. */
Refusal choose_turn_cost(const Fight *fight, const Command *command, Plan *plan);

void pay(Fight *fight, const Command *command, const Plan *plan);

#endif
