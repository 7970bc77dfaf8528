/* Shares trials out among threads, and stops them when asked, inside a fight too. */
#ifndef SIM_WORKERS_H
#define SIM_WORKERS_H

#include "engine/base/error.h"
#include "engine/rules/interrupt.h"
#include "fray/sim.h"

/* The trials from `first` up to, but not including, `end`. */
typedef struct {
    uint64_t first, end;
    uint64_t done_before, total; /* of the larger work that they are part of, for its progress */
} TrialRange;

/* Each thread plays with a `state` of its own, and counts into tallies. The two that make one return NULL if
 * memory ran out. */
typedef struct {
    void *context;
    void *(*new_state)(void *context, Interrupt *interrupt);
    void (*free_state)(void *state);

    /* A trial that fails or is interrupted returns false. If it was interrupted, it has counted nothing. */
    bool (*play)(void *context, void *state, uint64_t trial, void *tally, fray_error *error);

    void *(*new_tally)(void *context);
    void (*add_tally)(void *into, const void *from);
    void (*free_tally)(void *tally);
} Job;

/* Adds the trials to `total`, which is a tally. If the options' progress cancels the work, it sets
 * `*cancelled` and adds the first so many trials with no gap, which may be none or all. */
bool share_out(const Job *job, const fray_sim_options *options, TrialRange range, void *total,
               bool *cancelled, fray_error *error);

#endif
