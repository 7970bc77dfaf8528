/* Getting the right weapon in hand. An attack draws, stows and picks up by itself what it can, so these are
 * for what takes more than that. Each returns whether it set the command. */
#ifndef TACTICS_PLAN_HANDS_H
#define TACTICS_PLAN_HANDS_H

#include "engine/tactics/plan/choice.h"

/* Before it acts: it goes for a weapon that it has lost, and lets go of a foe that keeps it from its own. */
bool try_regaining_weapon(Thought *thought, Command *command);
bool try_releasing_a_friend(Thought *thought, Command *command);
bool try_fetching_while_idle(Thought *thought, Command *command);

/* With no one to attack: it empties a hand, so that it can shoot on its next turn. */
bool try_making_room_to_shoot(Thought *thought, Command *command);

/* After it has acted: it takes a weapon in hand for the Opportunity Attack that it may get. */
bool try_arming(Thought *thought, Command *command);

#endif
