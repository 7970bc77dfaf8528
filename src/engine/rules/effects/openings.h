/* Holes in the map's walls, and locks on its doors. An opened square is kept with the open doors. */
#ifndef RULES_OPENINGS_H
#define RULES_OPENINGS_H

#include "engine/rules/fight.h"

/* The square that must be in view to aim a feature at `square`: for one that works on a wall or a shut door,
 * the square in front of it. */
Box square_in_view(const Fight *fight, FeatureRef with, Box from, Box square);

/* Is it aimed at a wall or a door itself, to open, lock or dispel it? */
bool works_on_a_surface(const Fight *fight, FeatureRef with);

/* For a feature whose first step is `open_wall`, and one whose first step is a zone. */
Refusal check_wall(const Fight *fight, const Command *command);
Refusal check_lock(const Fight *fight, const Command *command, const Node *step);

bool is_locked(const Fight *fight, CreatureId who, Point door);

#endif
