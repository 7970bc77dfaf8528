/* Which features the first side's foes choose to use. */
#ifndef ADVICE_USAGE_H
#define ADVICE_USAGE_H

#include "engine/scenario/scenario.h"
#include "odds/sim/counter.h"
#include "odds/sim/workers.h"

/* The parts of a count's key. */
enum { USAGE_BLOCK_KEY, USAGE_FEATURE_KEY };

/* Counts the uses of each feature, and sorts them. Free `usage->slots` whether or not it succeeds.
 */
bool count_usage(const fray_scenario *scenario, const fray_sim_options *options, TrialRange range,
                 Counter *usage, fray_error *error);

#endif
