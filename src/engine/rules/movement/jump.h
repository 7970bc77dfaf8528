/* Long and high jumps: a straight line over the ground, which touches only the square that it lands on. */
#ifndef RULES_JUMP_H
#define RULES_JUMP_H

#include "engine/rules/fight.h"
#include "engine/rules/movement/stride.h"

/* `feet_paid` is 0 for an ordinary jump, which pays by the foot. */
Refusal check_jump(const Fight *fight, const Command *command, int feet_paid);

enum { NO_JUMP = -1 };

/* How far across an ordinary jump can take it now, on its own turn's movement; or NO_JUMP if it cannot even
 * jump up. */
int longest_jump_squares(const Mover *mover);

#endif
