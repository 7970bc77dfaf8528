/* The SRD's rating of a fight by experience points. */
#ifndef SIM_XP_H
#define SIM_XP_H

#include "engine/scenario/scenario.h"

typedef struct {
    int64_t total;       /* of every side but the first */
    int64_t high_budget; /* for the first side; 0 when no one there has a level */
    const char *rating;  /* NULL when there is no budget */
} XpRating;

XpRating rate_by_xp(const fray_scenario *scenario);

#endif
