#include "odds/sim/series.h"

#include "engine/rules/interrupt.h"
#include "odds/sim/players.h"
#include "odds/sim/shifts.h"

typedef struct {
    const fray_scenario *scenario;
    const fray_sim_options *options;
    Shifts shifts;
    Seating seating;
    Result *results;
    uint64_t first;
} Series;

/* What one thread plays with. */
typedef struct {
    Runner own, in_a_room;
    Table table;
} Runners;

static void free_runners(void *state)
{
    Runners *runners = state;
    runner_free(&runners->own);
    runner_free(&runners->in_a_room);
    table_free(&runners->table);
    deallocate(runners);
}

static void *new_runners(void *context, Interrupt *interrupt)
{
    const Series *series = context;
    const fray_scenario *room = series->shifts.room;
    Runners *runners = allocate_zeroed(1, sizeof *runners);
    if (!runners)
        return NULL;
    if (runner_init(&runners->own, series->scenario, interrupt) &&
        (!room || runner_init(&runners->in_a_room, room, interrupt)))
        return runners;
    free_runners(runners);
    return NULL;
}

static void *new_report(void *context)
{
    const Series *series = context;
    return report_new(series->scenario, series->options);
}

static void add_report(void *into, const void *from)
{
    report_merge(into, from);
}

static void free_report(void *report)
{
    fray_report_free(report);
}

static bool play_true_fight(const Series *series, Runners *runners, uint64_t trial, fray_error *error)
{
    uint64_t seed = series->options->seed;
    if (series->seating.count)
        return play_seated_trial(&series->seating, &runners->table, &runners->own, seed, trial, error);
    return play_trial(&runners->own, seed, trial, error);
}

/* The true fight is played last, so that nothing is counted until nothing more can be interrupted. */
static bool play_one(void *context, void *state, uint64_t trial, void *report, fray_error *error)
{
    const Series *series = context;
    Runners *runners = state;
    Runner *runner = &runners->own;
    uint64_t seed = series->options->seed;
    ShiftedResults shifted;
    if (!play_shifts(&series->shifts, runner, &runners->in_a_room, seed, trial, &shifted, error) ||
        !play_true_fight(series, runners, trial, error))
        return false;
    Result result = report_add(report, runner, trial);
    count_shifts(report, &shifted, result.win);
    if (series->results)
        series->results[trial - series->first] = result;
    return true;
}

bool play_series(fray_report *report, const fray_sim_options *options, TrialRange range, Result *results,
                 fray_error *error)
{
    Series series = {
        .scenario = report->scenario, .options = options, .results = results, .first = range.first};
    Job job = {.context = &series,
               .new_state = new_runners,
               .free_state = free_runners,
               .play = play_one,
               .new_tally = new_report,
               .add_tally = add_report,
               .free_tally = free_report};
    if (!seat_players(&series.seating, report->scenario, options->players, error))
        return false;
    if (!name_players(report, &series.seating))
        return out_of_memory(error);
    bool played;
    if (shifts_init(&series.shifts, report->scenario, options))
        played = share_out(&job, options, range, report, &report->cancelled, error);
    else
        played = out_of_memory(error);
    shifts_free(&series.shifts);
    return played;
}
