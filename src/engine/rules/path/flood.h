/* The cheapest way across level ground, by flooding rows of bits. It is many times faster than the general
 * search, and leaves to that whatever is not so simple. */
#ifndef RULES_FLOOD_H
#define RULES_FLOOD_H

#include "engine/rules/fight.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"

/* A way that is RISKY goes on from within a foe's reach. */
typedef enum { FLOOD_FOUND, FLOOD_RISKY, FLOOD_NO_WAY, FLOOD_TOO_FAR, FLOOD_UNSURE } Flooded;

Flooded flood_path(const Mover *mover, const Goal *goal, int least_feet, Path *path);

#endif
