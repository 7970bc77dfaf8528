/* Plays an adventuring day many times. */
#ifndef DAY_DAY_H
#define DAY_DAY_H

#include "odds/day/day_file.h"
#include "odds/sim/series.h"

typedef struct {
    uint64_t reached, wins, stalemates, any_death, rounds, hp_before, hp_after, slots_after;
} FightCounts;

/* It holds nothing but counts, so that two can be added number by number. */
typedef struct {
    uint64_t trials, completed, any_death, all_down;
    uint64_t stalemates, walled_off;    /* the days that end in one, and those of them that walls cause */
    uint64_t deaths[MAX_CREATURES + 1]; /* by CreatureId */
    FightCounts fights[MAX_FIGHTS];
} DayCounts;

/* Adds the days to `counts`. `results` may be NULL; otherwise it gets each day's result, from the range's
 * first. Being cancelled is a failure. */
bool play_days(const Day *day, const fray_sim_options *options, TrialRange range, DayCounts *counts,
               Result *results, fray_error *error);

#endif
