/* Plays a range of trials into a report. */
#ifndef SIM_SERIES_H
#define SIM_SERIES_H

#include "odds/sim/tally.h"
#include "odds/sim/workers.h"

/* The report must be open. `results` may be NULL; otherwise it gets each trial's result, from the range's
 * first. Being cancelled is no failure: it is noted in the report. */
bool play_series(fray_report *report, const fray_sim_options *options, TrialRange range, Result *results,
                 fray_error *error);

#endif
