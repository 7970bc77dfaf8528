/* Where a creature may teleport to, and taking it there. */
#ifndef RULES_TELEPORT_H
#define RULES_TELEPORT_H

#include "engine/rules/fight.h"

Refusal check_teleport(const Fight *fight, const Command *command);

#endif
