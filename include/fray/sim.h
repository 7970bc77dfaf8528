/* Many fights of one scenario. The result depends on the scenario, seed and trials, never on the threads. */
#ifndef FRAY_SIM_H
#define FRAY_SIM_H

#include "scenario.h"

typedef struct fray_report fray_report;
typedef struct fray_player fray_player;

/* Which trials are played again with other tactics, and in a room if no map was given, to show what the
 * result hangs on. */
typedef enum {
    FRAY_PLAY_SAMPLE, /* one in 20 of the first 10,000, and never with `search` in place of `smart` */
    FRAY_PLAY_NONE,
    FRAY_PLAY_FULL /* every one, with `search` too */
} fray_play;

/* Called every few milliseconds, inside a long fight too, and on the caller's thread. Returning false cancels
 * the work. `total` may be an estimate. */
typedef bool fray_progress(void *context, uint64_t finished, uint64_t total);

/* Start from FRAY_SIM_OPTIONS_INIT, whose `size` lets later versions add fields. */
typedef struct {
    size_t size;
    uint64_t seed, trials;
    int threads;             /* 0 uses every core */
    fray_progress *progress; /* may be NULL */
    void *context;

    /* Above 0, it stops short of `trials` once the first side's chance to win is known to so much either way.
     */
    double precision;
    fray_play play;

    /* With `shards` above 0, it plays only that part of the trials, counted from 1. */
    int shard, shards;

    /* The host's own, as in players.h: NULL, or a list that ends with NULL. With any, `play` is
     * FRAY_PLAY_NONE. */
    const fray_player *const *players;
} fray_sim_options;

#define FRAY_SIM_OPTIONS_INIT                                                                                \
    {                                                                                                        \
        sizeof(fray_sim_options), 1, 10000, 0, 0, 0, 0, FRAY_PLAY_SAMPLE, 0, 0, 0                            \
    }

/* The same for a language with no macros. `size` is that of the caller's struct. */
FRAY_API void fray_sim_options_init(fray_sim_options *options, size_t size);

/* A share of the trials, with its 95% Wilson interval. */
typedef struct {
    double p, low, high;
} fray_chance;

/* The scenario must outlive the report. Returns NULL on failure. A cancelled run is no failure: it reports
 * the trials that it finished, which are the first so many. If it was stopped inside the first, there are
 * none. */
FRAY_API fray_report *fray_simulate(const fray_scenario *scenario, const fray_sim_options *options,
                                    fray_error *error);
FRAY_API void fray_report_free(fray_report *report);

FRAY_API uint64_t fray_report_trials(const fray_report *report);
FRAY_API bool fray_report_cancelled(const fray_report *report);

/* Sides count from 0, in the scenario's order. fray_report_json has the rest of the report. */
FRAY_API fray_chance fray_report_win(const fray_report *report, int side);

/* One line for the caller to fray_free, or NULL if memory ran out. docs/reports.md explains each key. */
FRAY_API char *fray_report_json(const fray_report *report);

#endif
