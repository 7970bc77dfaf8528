/* Which trials a simulation plays. */
#include "odds/sim/simulate.h"
#include "engine/base/sized.h"

#include <math.h>
#include <string.h>

#include "odds/sim/series.h"
#include "odds/sim/statistics.h"

enum { MAX_TRIALS = 1000000000, MAX_THREADS = 1024 };
static const double FINEST_PRECISION = 0.0001, COARSEST_PRECISION = 0.25;

/* A run to a precision looks at its results after FIRST_LOOK trials, and then at multiples of LOOK_EVERY. An
 * early estimate is rough, so it never multiplies its trials by more than MOST_GROWTH between looks. */
enum { FIRST_LOOK = 400, LOOK_EVERY = 100, MOST_GROWTH = 4 };

bool can_simulate(const fray_scenario *scenario, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return false;
    if (!scenario->start)
        return bad_input(error, "the scenario is not finished");
    if (scenario->saved.present)
        return bad_input(error, "this is a fight saved in progress, and a simulation needs a scenario");
    return true;
}

static bool has_players(const fray_sim_options *options)
{
    return options->players && *options->players;
}

static bool check_shard(const fray_sim_options *options, fray_error *error)
{
    if (has_players(options))
        return bad_input(error, "a shard cannot have a host's players");
    if (options->precision > 0)
        return bad_input(error, "a shard cannot stop at a precision; give the number of trials");
    if (options->shard < 1 || options->shard > options->shards)
        return bad_input(error, "of %d shards, there is no shard %d; they count from 1", options->shards,
                         options->shard);
    if ((uint64_t)options->shards > options->trials)
        return bad_input(error, "there are more shards than trials; use fewer shards");
    return true;
}

bool read_options_with_players(const fray_sim_options *given, fray_sim_options *options, fray_error *error)
{
    *options = (fray_sim_options)FRAY_SIM_OPTIONS_INIT;
    if (given)
        memcpy(options, given, given->size < sizeof *options ? given->size : sizeof *options);
    if (options->trials < 1 || options->trials > MAX_TRIALS)
        return bad_input(error, "the number of trials is from 1 to 1,000,000,000");
    if (options->threads < 0 || options->threads > MAX_THREADS)
        return bad_input(error, "the number of threads is at most %d", MAX_THREADS);
    if (options->precision != 0 &&
        !(options->precision >= FINEST_PRECISION && options->precision <= COARSEST_PRECISION))
        return bad_input(error, "the precision is from 0.0001 to 0.25, where 0.01 is one point either way");
    if (options->play > FRAY_PLAY_FULL)
        return bad_input(error, "there is no such kind of play");
    if (has_players(options))
        options->play = FRAY_PLAY_NONE;
    return !options->shards || check_shard(options, error);
}

bool read_sim_options(const fray_sim_options *given, fray_sim_options *options, fray_error *error)
{
    if (!read_options_with_players(given, options, error))
        return false;
    return !has_players(options) ||
           bad_input(error, "a host's players can be entered only in simulating or comparing scenarios");
}

static uint64_t trials_wanted(fray_chance win, uint64_t played, double precision)
{
    uint64_t wanted = trials_for_precision(win, precision);
    if (wanted < played)
        wanted = played;
    return (wanted / LOOK_EVERY + 1) * LOOK_EVERY;
}

/* It looks only at counts that follow from the results, so where it stops does not hang on the threads. */
static bool play_to_precision(fray_report *report, const fray_sim_options *options, fray_error *error)
{
    uint64_t played = 0;
    uint64_t wanted = FIRST_LOOK;
    while (played < options->trials && !report->cancelled) {
        if (wanted > options->trials)
            wanted = options->trials;
        TrialRange range = {.first = played, .end = wanted, .done_before = played, .total = wanted};
        if (played && range.end > MOST_GROWTH * played)
            range.end = MOST_GROWTH * played;
        if (!play_series(report, options, range, NULL, error))
            return false;
        played = report->totals->trials;
        fray_chance win = fray_report_win(report, 0);
        if (played == range.end && fmax(win.p - win.low, win.high - win.p) <= options->precision) {
            report->cancelled = false;
            break;
        }
        wanted = trials_wanted(win, played, options->precision);
    }
    return true;
}

/* All the trials, or one shard's. */
static bool play_share(fray_report *report, const fray_sim_options *options, fray_error *error)
{
    TrialRange range = {.end = options->trials};
    if (options->shards) {
        range.first = options->trials * (uint64_t)(options->shard - 1) / (uint64_t)options->shards;
        range.end = options->trials * (uint64_t)options->shard / (uint64_t)options->shards;
    }
    range.total = range.end - range.first;
    bool played = play_series(report, options, range, NULL, error);
    report->cancelled = report->totals->trials < range.total;
    return played;
}

fray_report *fray_simulate(const fray_scenario *scenario, const fray_sim_options *given, fray_error *error)
{
    fray_sim_options options;
    if (!can_simulate(scenario, error) || !read_options_with_players(given, &options, error))
        return NULL;
    fray_report *report = report_new(scenario, &options);
    if (!report) {
        out_of_memory(error);
        return NULL;
    }
    bool played = options.precision > 0 ? play_to_precision(report, &options, error)
                                        : play_share(report, &options, error);
    if (played && report_close(report, error))
        return report;
    fray_report_free(report);
    return NULL;
}

void fray_sim_options_init(fray_sim_options *options, size_t size)
{
    fray_sim_options usual = FRAY_SIM_OPTIONS_INIT;
    start_sized(options, size, &usual, sizeof usual);
}
