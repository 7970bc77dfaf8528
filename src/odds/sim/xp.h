/* The SRD's rating of a fight by experience points. */
#ifndef SIM_XP_H
#define SIM_XP_H

#include "engine/scenario/scenario.h"

typedef struct {
    int64_t total;      /* of every side but the first */
    const char *rating; /* NULL when no one on the first side has a level */
} XpRating;

XpRating rate_by_xp(const fray_scenario *scenario);

#endif
