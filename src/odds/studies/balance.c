/* Finds the numbers of foes, and then the Hit Points, that meet a target, by bisection on one seed. */
#include <math.h>
#include <string.h>

#include "engine/base/names.h"
#include "odds/studies/answers.h"

enum {
    FIRST_TRIALS = 128,
    LEAST_HP_PERCENT = 20,
    MOST_HP_PERCENT = 500,
    PROGRESS_STEPS = 100,
    CONFIRMING_SEEDS = 1000003
};

static const struct {
    const char *name;
    double death;
} difficulties[] = {{"low", 0.01}, {"moderate", 0.05}, {"high", 0.2}};

bool read_goal(const fray_goal *given, fray_goal *goal, Target *target, fray_error *error)
{
    *goal = (fray_goal)FRAY_GOAL_INIT;
    memcpy(goal, given, given->size < sizeof *goal ? given->size : sizeof *goal);
    if ((goal->win != 0) + (goal->death != 0) + (goal->difficulty != NULL) != 1)
        return bad_input(error, "give one target: a chance to win, a chance of a death, or a difficulty");
    *target = (Target){goal->win == 0, goal->win + goal->death, 0.03};
    for (int i = 0; goal->difficulty && i < COUNT_OF(difficulties); i++)
        target->chance =
            same_name(goal->difficulty, difficulties[i].name) ? difficulties[i].death : target->chance;
    if (!(target->chance > 0 && target->chance < 1))
        return bad_input(error, goal->difficulty ? "the difficulty is low, moderate or high"
                                                 : "the target is a chance between 0 and 1");
    target->tolerance = fmin(target->tolerance, 0.005 + 0.4 * fmin(target->chance, 1 - target->chance));
    return true;
}

typedef struct {
    int added, hp;
    double excess; /* how much harder than the target it is, as a chance */
} Probe;

typedef struct {
    Foes foes;
    Target target;
    fray_sim_options options;
    const fray_sim_options *given;
    Probe best;
    uint64_t played;
    int step;
    fray_error error;
} Search;

static bool pass_on_progress(void *context, uint64_t finished, uint64_t total)
{
    const Search *search = context;
    return search->given->progress(search->given->context,
                                   (uint64_t)min_of(search->step * 6, PROGRESS_STEPS - 5), PROGRESS_STEPS);
}

static fray_chance measured(const Search *search, const fray_report *report)
{
    return wilson(search->target.of_death ? report->sides[0].any_death : report->sides[0].wins,
                  report->totals->trials);
}

/* Plays more trials only while the target may be near. Returns NULL on failure. */
static fray_report *estimate(Search *search, const fray_scenario *scenario, bool in_full)
{
    fray_report *report = report_new(scenario, &search->options);
    bool sound = report || out_of_memory(&search->error);
    for (uint64_t played = 0, end = FIRST_TRIALS; sound && played < search->options.trials;
         played = end, end *= 2) {
        end = end < search->options.trials && !in_full ? end : search->options.trials;
        sound =
            play_series(report, &search->options, (TrialRange){played, end, 0, end}, NULL, &search->error) &&
            (!report->cancelled || fail_as_cancelled(&search->error));
        search->played += end - played;
        fray_chance chance = measured(search, report);
        if (fabs(chance.p - search->target.chance) > 0.7 * (chance.high - chance.low))
            break;
    }
    search->step++;
    if (sound)
        return report;
    fray_report_free(report);
    return NULL;
}

/* A scenario that cannot be set up, as when its map is full, counts as too far in that direction. */
static Probe probe(Search *search, int added, int hp)
{
    fray_error problem;
    Probe found = {added, hp, added < 0 ? -2 : 2};
    json_t *source = search->error.status ? NULL : changed_source(&search->foes, added, hp, NULL);
    fray_scenario *scenario = source ? scenario_from_json("balance", source, &problem) : NULL;
    fray_report *report = scenario ? estimate(search, scenario, false) : NULL;
    if (report)
        found.excess =
            (measured(search, report).p - search->target.chance) * (search->target.of_death ? 1 : -1);
    else if (!search->error.status && (!source || problem.status == FRAY_FAILED))
        out_of_memory(&search->error);
    if (fabs(found.excess) < fabs(search->best.excess))
        search->best = found;
    fray_report_free(report);
    fray_scenario_free(scenario);
    json_decref(source);
    return found;
}

static bool is_settled(const Search *search)
{
    return search->error.status || fabs(search->best.excess) <= search->target.tolerance / 4;
}

/* Moves one value from `start` toward `limit` in growing strides until the target is passed, then bisects. */
static void walk(Search *search, Probe start, bool of_hp, int limit)
{
    int near = of_hp ? foes_hp(&search->foes, start.added) : start.added, far = limit,
        way = sign_of(limit - near);
    bool passed = false;
    for (int stride = of_hp ? max_of(1, near / 8) : 1; abs(far - near) > passed && !is_settled(search);
         stride *= 2) {
        int value = passed ? near + (far - near) / 2 : near + way * min_of(stride, abs(far - near));
        Probe found = of_hp ? probe(search, start.added, value) : probe(search, value, 0);
        bool beyond = (found.excess > 0) != (start.excess > 0);
        *(beyond ? &far : &near) = value;
        passed |= beyond;
        stride = min_of(stride, INT32_MAX / 4);
    }
}

static void find_best(Search *search)
{
    int fewest, most;
    range_of_numbers(&search->foes, &fewest, &most);
    Probe start = probe(search, 0, 0);
    walk(search, start, false, start.excess > 0 ? fewest : most);
    start = search->best;
    int64_t usual = foes_hp(&search->foes, start.added);
    walk(search, start, true,
         max_of(1, (int)(usual * (start.excess > 0 ? LEAST_HP_PERCENT : MOST_HP_PERCENT) / 100)));
}

static json_t *confirmed_json(Search *search)
{
    json_t *changes = json_array(),
           *source = changed_source(&search->foes, search->best.added, search->best.hp, &changes),
           *json = NULL;
    fray_scenario *scenario = scenario_from_json("balance", source, &search->error);
    search->options.seed += CONFIRMING_SEEDS;
    fray_report *report = scenario ? estimate(search, scenario, true) : NULL;
    if (report && report_close(report, &search->error)) {
        fray_chance chance = measured(search, report);
        json = json_pack("{s{ss sf sf} sb so sO sO so so}", "target", "of",
                         search->target.of_death ? "any_death" : "win", "p", search->target.chance,
                         "tolerance", search->target.tolerance, "met",
                         fabs(chance.p - search->target.chance) <= search->target.tolerance, "confirmed",
                         interval_json(chance), "changes", changes, "scenario", source, "fights_played",
                         count_json(search->played), "report", report_json(report));
    }
    fray_report_free(report);
    fray_scenario_free(scenario);
    json_decref(changes);
    json_decref(source);
    return json;
}

json_t *balanced_json(const fray_scenario *scenario, Target target, const fray_sim_options *options,
                      fray_error *error)
{
    Search search = {.target = target, .options = *options, .given = options, .best.excess = 3};
    search.options.play = FRAY_PLAY_NONE;
    search.options.progress = options->progress ? pass_on_progress : NULL;
    search.options.context = &search;
    if (foes_init(&search.foes, scenario) || out_of_memory(&search.error))
        find_best(&search);
    json_t *json = search.error.status ? NULL : confirmed_json(&search);
    if (!json && !search.error.status)
        out_of_memory(&search.error);
    if (!json && error)
        *error = search.error;
    foes_free(&search.foes);
    return json;
}

char *fray_balance_json(const fray_scenario *scenario, const fray_goal *given,
                        const fray_sim_options *given_options, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return NULL;
    fray_goal goal;
    Target target;
    fray_sim_options options;
    bool sound = can_simulate(scenario, error) && read_goal(given, &goal, &target, error) &&
                 read_sim_options(given_options, &options, error);
    json_t *json = sound ? balanced_json(scenario, target, &options, error) : NULL;
    return finish_answer(json, json != NULL, error);
}
