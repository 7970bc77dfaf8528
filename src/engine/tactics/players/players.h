/* The built-in players. Each gets a view and a question, and gives a command that is checked like anyone's.
 */
#ifndef TACTICS_PLAYERS_PLAYERS_H
#define TACTICS_PLAYERS_PLAYERS_H

#include "engine/tactics/plan/choice.h"
#include "fray/dice.h"

/* Also `casual`, by other weights, and `cower`. */
void decide_smart(Planner *planner, Command *command);
void decide_simple(Planner *planner, Command *command);
void decide_random(Planner *planner, fray_rng *rng, Command *command);

/* Comes before decide_smart, for a creature with nothing to plan, and reads only the thought's view,
 * question, style and profiles. False if it has more to think about. */
bool try_brawling(Thought *thought, Command *command);

#endif
