/* Long and high jumps: a straight line over the ground, which touches only the square that it lands on. */
#ifndef RULES_JUMP_H
#define RULES_JUMP_H

#include "engine/rules/fight.h"

/* `feet_paid` is 0 for an ordinary jump, which pays by the foot. */
Refusal check_jump(const Fight *fight, const Command *command, int feet_paid);

#endif
