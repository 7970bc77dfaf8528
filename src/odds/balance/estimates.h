/* Estimates how hard adjustments of the foes are, with as few trials as will tell. All of them play the same
 * seeds, so that luck shifts them together and seldom puts two in the wrong order. */
#ifndef BALANCE_ESTIMATES_H
#define BALANCE_ESTIMATES_H

#include "odds/balance/playtest.h"

typedef struct {
    Adjustment adjustment;
    uint64_t trials; /* 0 if its scenario cannot be set up, as when the map is full */
    uint64_t count;  /* of those that ended in what the target is a chance of */
} Estimate;

/* Start it with the first three fields. */
typedef struct {
    const Opposition *opposition;
    Target target;
    const fray_sim_options *options;

    LIST_OF(Estimate) estimates;
    uint64_t fights_played, fresh_seeds_used;
    fray_error error; /* After a failure, nothing more is played. */
} Estimator;

void estimator_free(Estimator *estimator);

/* How much harder than the target the adjustment is, as a chance. Its sign is surer than its size. */
double excess_of(Estimator *estimator, Adjustment adjustment);

/* Plays more trials of whichever is nearest, while that may yet prove to meet the target. */
void refine_nearest(Estimator *estimator);

Adjustment nearest_adjustment(const Estimator *estimator);

/* Has the target been found, or has the work failed? */
bool is_finished(const Estimator *estimator);

/* Plays fresh seeds until it is clear whether the adjustment meets the target. Free the playtest whether or
 * not this succeeds. */
bool confirm(Estimator *estimator, Adjustment adjustment, Playtest *playtest);

/* If the nearest adjustment seemed to meet the target, but its confirming playtest casts doubt on that, it
 * adds those trials to the estimate. Returns whether the search must then go on. */
bool reconsider(Estimator *estimator, const Playtest *confirming);

#endif
