/* Plays a run of trials into a report. */
#include "odds/sim/trial.h"

typedef struct {
    fray_report *report;
    const fray_sim_options *options;
    Shifts shifts;
    Result *results;
    uint64_t first;
} Series;

typedef struct {
    Player player;
    fray_report *report;
} Seat;

static void finish_seat(void *context, void *state)
{
    Seat *seat = state;
    report_merge(((Series *)context)->report, seat->report);
    fray_report_free(seat->report);
    player_free(&seat->player);
    free(seat);
}

static void *start_seat(void *context)
{
    const Series *series = context;
    Seat *seat = calloc(1, sizeof *seat);
    if (!seat || (player_init(&seat->player, series->report->scenario) &&
                  (seat->report = report_new(series->report->scenario, series->options))))
        return seat;
    player_free(&seat->player);
    free(seat);
    return NULL;
}

static bool play_one(void *context, void *state, uint64_t trial, fray_error *error)
{
    const Series *series = context;
    Seat *seat = state;
    if (!play_trial(&seat->player, series->options->seed, trial, error))
        return false;
    Result result = report_add(seat->report, &seat->player, trial);
    if (series->results)
        series->results[trial - series->first] = result;
    return play_shifts(&series->shifts, &seat->player, seat->report, trial, result.win, error);
}

bool play_stretch(fray_report *report, const fray_sim_options *options, Stretch stretch, Result *results,
                  fray_error *error)
{
    Series series = {.report = report, .options = options, .results = results, .first = stretch.first};
    bool played = shifts_init(&series.shifts, report->scenario, options)
                      ? share_out(&(Job){&series, start_seat, play_one, finish_seat}, options, stretch,
                                  &report->cancelled, error)
                      : out_of_memory(error);
    shifts_free(&series.shifts);
    return played;
}
