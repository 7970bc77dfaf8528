/* Estimates how hard adjustments of the foes are, with as few trials as will tell. Every number of foes plays
 * the same seeds in the same order, so that luck shifts them together and seldom puts two in the wrong order.
 */
#ifndef BALANCE_ESTIMATES_H
#define BALANCE_ESTIMATES_H

#include "odds/balance/curve.h"
#include "odds/balance/playtest.h"

/* What is known of one number of foes and minions. */
typedef struct {
    Adjustment adjustment; /* with the Hit Points that seem best */
    Reading reading;       /* for those; it has no trials if they cannot be set up, as when the map is full */
    uint64_t next_trial;
    Curve curve;
} Estimate;

/* Start it with the first three fields. */
typedef struct {
    Opposition *opposition;
    Target target;
    const fray_sim_options *options;

    int least_hp_percent, most_hp_percent; /* Set them before tuning. */
    LIST_OF(Estimate) estimates;
    uint64_t fights_played, fresh_seeds_used;
    fray_error error; /* After a failure, nothing more is played. */
} Estimator;

void estimator_free(Estimator *estimator);

/* Plays more trials of an open playtest, and counts them toward the progress. */
bool play_range(Estimator *estimator, Playtest *playtest, uint64_t first, uint64_t trials);

/* Roughly how much harder than the target these foes are with their usual Hit Points, as a chance. */
double excess_of(Estimator *estimator, Adjustment adjustment);

/* Looks for the Hit Points at which these foes meet the target. Returns whether it lies within their range.
 */
bool tune_hp(Estimator *estimator, Adjustment adjustment);

/* Plays more trials of whichever is nearest, while that may yet prove to meet the target. */
void refine_nearest(Estimator *estimator);

Adjustment nearest_adjustment(const Estimator *estimator);

/* Has the target been found, or has the work failed? */
bool is_finished(const Estimator *estimator);

/* Plays the adjustment on fresh seeds. Free the playtest whether or not this succeeds. */
bool confirm(Estimator *estimator, Adjustment adjustment, Playtest *playtest);

/* If the nearest adjustment seemed to meet the target, but its confirming playtest missed, it adds those
 * trials to the estimate. Returns whether it did, and the search must go on. */
bool reconsider(Estimator *estimator, const Playtest *confirming);

#endif
