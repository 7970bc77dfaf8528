/* Shares trials out among threads. */
#ifndef SIM_WORKERS_H
#define SIM_WORKERS_H

#include "engine/base/error.h"
#include "engine/base/util.h"
#include "fray/sim.h"

/* The trials from `first` up to `end`. Progress is told of `finished` more than these, out of `total`. */
typedef struct {
    uint64_t first, end, finished, total;
} Stretch;

/* Each thread starts a state of its own, NULL if memory ran out, and plays with it. Afterwards every state is
 * finished on the caller's thread. */
typedef struct {
    void *context;
    void *(*start)(void *context);
    bool (*play)(void *context, void *state, uint64_t trial, fray_error *error);
    void (*finish)(void *context, void *state);
} Job;

bool share_out(const Job *job, const fray_sim_options *options, Stretch stretch, bool *cancelled,
               fray_error *error);

#endif
