#include "odds/balance/playtest.h"

#include "odds/day/day_report.h"
#include "odds/day/day_source.h"
#include "odds/studies/answer.h"
#include "odds/studies/source.h"

bool playtest_open(Playtest *playtest, const Opposition *opposition, Adjustment adjustment,
                   const fray_sim_options *options, fray_error *error)
{
    *playtest = (Playtest){.source = opposition_source(opposition, adjustment), .seed = options->seed};
    if (!playtest->source)
        return out_of_memory(error);
    if (opposition->day) {
        playtest->day = day_from_json("balance", playtest->source, error);
        return playtest->day != NULL;
    }
    playtest->scenario = scenario_from_json("balance", playtest->source, error);
    if (!playtest->scenario)
        return false;
    fray_sim_options plain = {.seed = options->seed, .trials = options->trials, .play = FRAY_PLAY_NONE};
    playtest->report = report_new(playtest->scenario, &plain);
    return playtest->report || out_of_memory(error);
}

void playtest_free(Playtest *playtest)
{
    fray_report_free(playtest->report);
    fray_scenario_free(playtest->scenario);
    fray_day_free(playtest->day);
    json_decref(playtest->source);
}

bool playtest_play(Playtest *playtest, fray_sim_options options, TrialRange range, fray_error *error)
{
    options.seed = playtest->seed;
    options.play = FRAY_PLAY_NONE;
    if (playtest->day)
        return play_days(playtest->day, &options, range, &playtest->days, NULL, error);
    if (!play_series(playtest->report, &options, range, NULL, error))
        return false;
    return !playtest->report->cancelled || fail_as_cancelled(error);
}

uint64_t playtest_trials(const Playtest *playtest)
{
    return playtest->day ? playtest->days.trials : playtest->report->totals->trials;
}

uint64_t playtest_fights(const Playtest *playtest)
{
    if (!playtest->day)
        return playtest_trials(playtest);
    uint64_t fights = 0;
    for (int i = 0; i < playtest->day->fight_count; i++)
        fights += playtest->days.fights[i].reached;
    return fights;
}

uint64_t playtest_count(const Playtest *playtest, Target target)
{
    if (playtest->day)
        return target.is_of_death ? playtest->days.any_death : playtest->days.completed;
    const SideCounts *side = &playtest->report->sides[0];
    return target.is_of_death ? side->any_death : side->wins;
}

json_t *playtest_report(Playtest *playtest)
{
    if (playtest->day)
        return days_json(playtest->day, playtest->seed, &playtest->days);
    return report_close(playtest->report, NULL) ? report_json(playtest->report) : NULL;
}
