/* What every sensible player does by rule, without weighing it. Each returns whether it set the command. */
#ifndef TACTICS_PLAN_HABITS_H
#define TACTICS_PLAN_HABITS_H

#include "engine/tactics/plan/choice.h"

bool try_as_bonus(Thought *thought, const char *action, Command *command);

/* By a Bonus Action where one can pay. The actor is itself or its mount. */
bool try_standard(Thought *thought, CreatureId actor, const char *action, Command *command);

bool try_standing(Thought *thought, Command *command);
bool try_leaving_form(Thought *thought, Command *command);
bool try_moving_to(Thought *thought, Box box, Command *command);

/* A zone of its own that it can send on only as it moves may be worth a step. */
bool try_stepping_for_a_zone(Thought *thought, Command *command);

/* Toward being within `feet` of the foe, or if it is not `singled_out`, of any. */
bool try_closing_in(Thought *thought, CreatureId foe, int feet, bool singled_out, Command *command);
bool try_dashing(Thought *thought, CreatureId foe, int feet, Command *command);

/* With no foe known, it goes to where one was last, and searches. */
bool try_seeking(Thought *thought, Command *command);

/* What its settings make it do. */
bool wants_to_flee(const Thought *thought);
bool try_fleeing(Thought *thought, Command *command);
bool try_finishing(Thought *thought, Command *command);

void give_up(Thought *thought, Command *command);

#endif
