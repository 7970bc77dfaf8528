/* A fight whose map was assumed, moved from the open field into a room. */
#ifndef SIM_ROOM_H
#define SIM_ROOM_H

#include "engine/scenario/scenario.h"

/* `*room` is NULL if the scenario states its map, has parts that were added in code, or does not fit in a
 * room that is shorter than the field. False for want of memory. */
bool move_into_a_room(const fray_scenario *scenario, fray_scenario **room);

#endif
