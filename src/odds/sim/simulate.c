/* Which trials a simulation plays. */
#include <math.h>
#include <string.h>

#include "odds/sim/trial.h"

enum { MAX_THREADS = 1024, FIRST_LOOK = 400, LOOK_EVERY = 100 };

bool can_simulate(const fray_scenario *scenario, fray_error *error)
{
    return (scenario->start || bad_input(error, "the scenario is not finished")) &&
           (!scenario->saved.present ||
            bad_input(error, "this is a fight saved in progress, and a simulation needs a scenario"));
}

bool read_sim_options(const fray_sim_options *given, fray_sim_options *options, fray_error *error)
{
    *options = (fray_sim_options)FRAY_SIM_OPTIONS_INIT;
    if (given)
        memcpy(options, given, given->size < sizeof *options ? given->size : sizeof *options);
    if (options->trials < 1 || options->trials > MAX_TRIALS)
        return bad_input(error, "the number of trials is from 1 to 1,000,000,000");
    if (options->threads < 0 || options->threads > MAX_THREADS)
        return bad_input(error, "the number of threads is at most %d", MAX_THREADS);
    if (options->precision != 0 && !(options->precision >= 0.0001 && options->precision <= 0.25))
        return bad_input(error, "the precision is from 0.0001 to 0.25, where 0.01 is one point either way");
    if (options->play > FRAY_PLAY_FULL)
        return bad_input(error, "there is no such kind of play");
    if (options->shards && options->precision > 0)
        return bad_input(error, "a shard cannot stop at a precision; give the number of trials");
    if (options->shards && (options->shard < 1 || options->shard > options->shards))
        return bad_input(error, "of %d shards, there is no shard %d; they count from 1", options->shards,
                         options->shard);
    return (uint64_t)options->shards <= options->trials ||
           bad_input(error, "there are more shards than trials; use fewer shards");
}

/* It looks only at counts that follow from the results, so where it stops does not hang on the threads. */
static bool play_to_precision(fray_report *report, const fray_sim_options *options, fray_error *error)
{
    for (uint64_t played = 0, wanted = FIRST_LOOK; played < options->trials && !report->cancelled;) {
        wanted = wanted < options->trials ? wanted : options->trials;
        uint64_t end = played && wanted > 4 * played ? 4 * played : wanted;
        if (!play_stretch(report, options, (Stretch){played, end, played, wanted}, NULL, error))
            return false;
        played = report->totals->trials;
        fray_chance win = fray_report_win(report, 0);
        if (fmax(win.p - win.low, win.high - win.p) <= options->precision) {
            report->cancelled = false;
            break;
        }
        wanted = trials_for_precision(win, options->precision);
        wanted = ((wanted > played ? wanted : played) / LOOK_EVERY + 1) * LOOK_EVERY;
    }
    return true;
}

static bool play_share(fray_report *report, const fray_sim_options *options, fray_error *error)
{
    uint64_t shards = (uint64_t)max_of(1, options->shards),
             shard = options->shards ? (uint64_t)options->shard : 1;
    uint64_t first = options->trials * (shard - 1) / shards, end = options->trials * shard / shards;
    bool played = play_stretch(report, options, (Stretch){first, end, 0, end - first}, NULL, error);
    report->cancelled = report->totals->trials < end - first;
    return played;
}

fray_report *fray_simulate(const fray_scenario *scenario, const fray_sim_options *given, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return NULL;
    fray_sim_options options;
    if (!can_simulate(scenario, error) || !read_sim_options(given, &options, error))
        return NULL;
    fray_report *report = report_new(scenario, &options);
    if ((report || out_of_memory(error)) &&
        (options.precision > 0 ? play_to_precision : play_share)(report, &options, error) &&
        report_close(report, error))
        return report;
    fray_report_free(report);
    return NULL;
}
