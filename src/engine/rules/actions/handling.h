/* The standard actions that draw, stow, drop and pick up a weapon. The command names it in `readied`, or
 * leaves it to be the obvious one. */
#ifndef RULES_HANDLING_H
#define RULES_HANDLING_H

#include "engine/rules/fight.h"

Refusal check_handling(const Fight *fight, const Command *command, Handling handling);

#endif
