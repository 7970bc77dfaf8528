/* Finds the nearest space in which a creature fits. */
#ifndef RULES_FREE_SPACE_H
#define RULES_FREE_SPACE_H

#include "engine/rules/fight.h"

void make_room(Fight *fight, CreatureId who);

/* The nearest by walking, so never one across a wall. */
bool find_room(const Fight *fight, CreatureId who, Box wanted, Point *found);

/* Moves a creature that a barrier cuts through to the side that `way` leads to, if it can go there. */
void push_out_of_barrier(Fight *fight, CreatureId who, Point way);

/* Do walls and barriers leave it less than 30 feet to go in any direction? */
bool is_enclosed(const Fight *fight, CreatureId who);

#endif
