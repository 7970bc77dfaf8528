/* The same trials of several cases. Each trial is set beside its twin, which narrows the intervals. */
#ifndef STUDIES_COMPARE_H
#define STUDIES_COMPARE_H

#include "formats/json/helpers.h"
#include "odds/sim/series.h"

/* Plays one of the `subjects` and fills in a result for each trial. Returns an object with the case's
 * `stalemate` and `unmodelled`, or NULL on failure. */
typedef json_t *PlayCase(const void *subjects, int index, const fray_sim_options *options, TrialRange range,
                         Result *results, fray_error *error);

char *comparison_text(PlayCase *play, const void *subjects, const char *const *labels, int count,
                      const fray_sim_options *given, fray_error *error);

#endif
