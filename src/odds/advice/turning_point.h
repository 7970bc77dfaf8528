/* The early moment that best tells the first side's defeats from its wins. */
#ifndef ADVICE_TURNING_POINT_H
#define ADVICE_TURNING_POINT_H

#include "formats/json/values.h"
#include "fray/sim.h"

/* It plays the options' trials so many times over. */
enum { TURNING_POINT_PASSES = 2 };

typedef struct {
    const fray_scenario *scenario;
    const fray_sim_options *options;
    int last_round;              /* in which a moment counts as early */
    uint64_t done_before, total; /* of the larger work, for its progress */
} MomentSearch;

/* The `moment` of docs/reports.md, or NULL on failure. */
json_t *turning_point_json(const MomentSearch *search, fray_error *error);

#endif
