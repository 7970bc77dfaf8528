/* Many fights of one scenario. The result depends on the scenario, seed and trials, never on the threads. */
#ifndef FRAY_SIM_H
#define FRAY_SIM_H

#include "scenario.h"

typedef struct fray_report fray_report;

/* Start from FRAY_SIM_OPTIONS_INIT, whose `size` lets later versions add fields. */
typedef struct {
    size_t size;
    uint64_t seed, trials;
    int threads; /* 0 uses every core */

    /* May be NULL. Called now and then, on the caller's thread. */
    void (*progress)(void *context, uint64_t finished, uint64_t trials);
    void *context;
} fray_sim_options;

#define FRAY_SIM_OPTIONS_INIT                                                                                \
    {                                                                                                        \
        sizeof(fray_sim_options), 1, 10000, 0, 0, 0                                                          \
    }

/* A share of the trials, with its 95% Wilson interval. */
typedef struct {
    double p, low, high;
} fray_chance;

/* The scenario must outlive the report. Returns NULL on failure. */
FRAY_API fray_report *fray_simulate(const fray_scenario *scenario, const fray_sim_options *options,
                                    fray_error *error);
FRAY_API void fray_report_free(fray_report *report);

/* Sides count from 0, in the scenario's order. fray_report_json has the rest of the report. */
FRAY_API fray_chance fray_report_win(const fray_report *report, int side);

#endif
