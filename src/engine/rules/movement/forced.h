/* Being moved without walking: pushes, pulls and falls. None provokes. */
#ifndef RULES_FORCED_H
#define RULES_FORCED_H

#include "engine/rules/fight.h"

void fall_if_unsupported(Fight *fight, CreatureId who);
bool move_to(Fight *fight, CreatureId who, Point to, Motion how);

#endif
