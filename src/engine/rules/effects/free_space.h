/* Finds the nearest space in which a creature fits. */
#ifndef RULES_FREE_SPACE_H
#define RULES_FREE_SPACE_H

#include "engine/rules/fight.h"

void make_room(Fight *fight, CreatureId who);

/* The nearest by walking, so never one across a wall. */
bool find_room(const Fight *fight, CreatureId who, Box wanted, Point *found);

#endif
