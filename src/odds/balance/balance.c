#include "odds/balance/balance.h"

#include <math.h>

#include "odds/balance/changes.h"
#include "odds/balance/climax.h"
#include "odds/sim/simulate.h"
#include "odds/sim/statistics.h"
#include "odds/stalemate/walls.h"
#include "odds/studies/answer.h"

/* One number of an Adjustment, which starts at 0. More of either makes the fight harder. */
typedef struct {
    bool is_of_minions;
    int least, most;
} Knob;

static Adjustment turned(Adjustment adjustment, Knob knob, int value)
{
    if (knob.is_of_minions)
        adjustment.minions = value;
    else
        adjustment.added = value;
    return adjustment;
}

/* The neighbouring values between which the target lies. If it lies beyond the knob's range, both are the end
 * of that range. */
typedef struct {
    int easy, hard;
} Bracket;

/* Turns the knob toward the target in growing strides until that is passed, and then bisects. */
static Bracket find_bracket(Estimator *estimator, Adjustment base, Knob knob)
{
    bool starts_hard = excess_of(estimator, turned(base, knob, 0)) > 0;
    int near = 0;
    int far = starts_hard ? knob.least : knob.most;
    int stride = 1;
    bool passed = false;
    while (abs(far - near) > (passed ? 1 : 0) && !is_finished(estimator)) {
        int distance = passed ? abs(far - near) / 2 : min_of(stride, abs(far - near));
        int value = near + sign_of(far - near) * distance;
        bool is_hard = excess_of(estimator, turned(base, knob, value)) > 0;
        if (is_hard == starts_hard) {
            near = value;
        } else {
            far = value;
            passed = true;
        }
        stride *= 2;
    }
    return (Bracket){.easy = min_of(near, far), .hard = max_of(near, far)};
}

/* Whether to tune the easier end of the bracket first. Hit Points that may only rise cannot help the harder
 * one, nor the reverse, so that comes first only if it may do as it is. */
static bool starts_with_fewer(Estimator *estimator, Adjustment easy, Adjustment hard)
{
    double below = fabs(excess_of(estimator, easy)), above = fabs(excess_of(estimator, hard));
    if (estimator->least_hp_percent == USUAL_HP_PERCENT && above > estimator->target.tolerance)
        return true;
    if (estimator->most_hp_percent == USUAL_HP_PERCENT && below > estimator->target.tolerance)
        return false;
    return below <= above;
}

/* Finds the number of foes, and then their Hit Points. Where one Hit Point each is too coarse a step, a few
 * more foes or a few fewer may land nearer. */
static Bracket tune_numbers(Estimator *estimator, Adjustment base, Knob knob)
{
    enum { FURTHEST_FROM_THE_BRACKET = 3 };
    Bracket bracket = find_bracket(estimator, base, knob);
    if (is_finished(estimator))
        return bracket;
    typedef struct {
        int value, step;
        bool is_worth_trying;
    } Way;
    Way fewer = {.value = bracket.easy, .step = -1, .is_worth_trying = true};
    Way more = {.value = bracket.hard, .step = 1, .is_worth_trying = true};
    bool fewer_first =
        starts_with_fewer(estimator, turned(base, knob, fewer.value), turned(base, knob, more.value));
    Way ways[] = {fewer_first ? fewer : more, fewer_first ? more : fewer};
    for (int distance = 0; distance <= FURTHEST_FROM_THE_BRACKET; distance++) {
        for (Way *way = ways; way < ways + COUNT_OF(ways); way++) {
            if (way->is_worth_trying && way->value >= knob.least && way->value <= knob.most)
                way->is_worth_trying = tune_hp(estimator, turned(base, knob, way->value));
            way->value += way->step;
        }
    }
    return bracket;
}

static bool keeps_any_foe(const Foes *foes)
{
    for (int i = 0; i < foes->groups.count; i++) {
        if (foes->groups.items[i].is_kept)
            return true;
    }
    return false;
}

static void search_once(Estimator *estimator)
{
    const Opposition *foes = estimator->opposition;
    Adjustment base = {.hp_percent = USUAL_HP_PERCENT};
    Knob numbers = {.least = foes->fewest_added, .most = foes->most_added};
    Knob minions = {.is_of_minions = true, .most = foes->most_minions};

    /* A boss is not weakened to make room for more foes, nor strengthened to make up for fewer. In a day the
     * knobs reach different fights, so turning any of them backward would move a fight the wrong way. */
    bool must_get_harder = excess_of(estimator, base) <= 0;
    bool is_one_way = foes->day || keeps_any_foe(foes->fights);
    estimator->least_hp_percent = is_one_way && must_get_harder ? USUAL_HP_PERCENT : LEAST_HP_PERCENT;
    estimator->most_hp_percent = is_one_way && !must_get_harder ? USUAL_HP_PERCENT : MOST_HP_PERCENT;
    if (foes->day && must_get_harder)
        numbers.least = 0;
    else if (foes->day)
        numbers.most = 0;
    find_boss_lead(estimator, must_get_harder);

    base.added = tune_numbers(estimator, base, numbers).easy;
    if (!is_finished(estimator) && excess_of(estimator, base) < 0)
        tune_numbers(estimator, base, minions);
    refine_nearest(estimator);
}

/* A rough estimate can send a search the wrong way. The next pass knows better, and replays nothing. */
static void search(Estimator *estimator)
{
    enum { MOST_PASSES = 4 };
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        uint64_t played = estimator->fights_played;
        search_once(estimator);
        if (is_finished(estimator) || estimator->fights_played == played)
            return;
    }
}

static json_t *result_json(const Estimator *estimator, Adjustment adjustment, Playtest *playtest,
                           bool is_a_proposal)
{
    const Opposition *opposition = estimator->opposition;
    Target target = estimator->target;
    fray_chance chance = wilson(playtest_count(playtest, target), playtest_trials(playtest));
    json_t *json = json_pack("{s{ss sf sf}}", "target", "of", target.is_of_death ? "any_death" : "win", "p",
                             target.chance, "tolerance", target.tolerance);
    put(&json, "met", json_boolean(fabs(chance.p - target.chance) <= target.tolerance));
    put(&json, "confirmed", interval_json(chance));
    json_t *summary = is_a_proposal ? lineup_sentences(opposition->fights, adjustment)
                                    : opposition_sentences(opposition, adjustment);
    warn_of_anticlimax(&summary, opposition, playtest);
    put(&json, "summary", summary);
    put(&json, "changes", opposition_changes(opposition, adjustment));
    put(&json, opposition->day ? "day" : "scenario", json_incref(playtest->source));
    put(&json, "report", playtest_report(playtest));
    return json;
}

static bool is_met(const json_t *result)
{
    return json_is_true(json_object_get(result, "met"));
}

/* Sets `*is_doubted` if the fresh seeds tell against what the search had found. */
static json_t *confirmed_json(Estimator *estimator, bool is_a_proposal, bool *is_doubted)
{
    Adjustment adjustment = nearest_adjustment(estimator);
    Playtest playtest;
    json_t *json = NULL;
    if (confirm(estimator, adjustment, &playtest))
        json = result_json(estimator, adjustment, &playtest, is_a_proposal);
    if (!json && estimator->error.status == FRAY_OK)
        out_of_memory(&estimator->error);
    *is_doubted = json && !is_met(json) && reconsider(estimator, &playtest);
    playtest_free(&playtest);
    return json;
}

/* A later search goes on from what the earlier ones know. */
static json_t *search_and_confirm(Estimator *estimator, bool is_a_proposal)
{
    enum { MOST_SEARCHES = 3 };
    json_t *result = NULL;
    bool is_doubted = true;
    for (int i = 0; i < MOST_SEARCHES && is_doubted; i++) {
        json_decref(result);
        search(estimator);
        if (estimator->error.status != FRAY_OK)
            return NULL;
        result = confirmed_json(estimator, is_a_proposal, &is_doubted);
    }
    put(&result, "fights_played", count_json(estimator->fights_played));
    if (!result && estimator->error.status == FRAY_OK)
        out_of_memory(&estimator->error);
    return result;
}

/* Give a day or else a scenario. */
static json_t *balance_foes(const Day *day, const fray_scenario *scenario, Target target, FoeLimits limits,
                            const fray_sim_options *options, fray_error *error)
{
    Opposition opposition;
    Estimator estimator = {.opposition = &opposition, .target = target, .options = options};
    json_t *json = NULL;
    if (opposition_read(&opposition, day, scenario, limits, &estimator.error))
        json = search_and_confirm(&estimator, limits.keeps_the_lineup);
    if (!json && error)
        *error = estimator.error;
    estimator_free(&estimator);
    opposition_free(&opposition);
    return json;
}

json_t *balanced_json(const fray_scenario *scenario, Target target, FoeLimits limits,
                      const fray_sim_options *options, fray_error *error)
{
    return balance_foes(NULL, scenario, target, limits, options, error);
}

static bool can_meet(const fray_scenario *scenario, fray_error *error)
{
    bool walled_off;
    if (!prove_walled_off(scenario, &walled_off))
        return out_of_memory(error);
    return !walled_off ||
           bad_input(error, "the sides cannot reach each other, so there is nothing to balance; add "
                            "a door or a gap, or start them in the same room");
}

char *fray_balance_json(const fray_scenario *scenario, const fray_goal *given,
                        const fray_sim_options *given_options, fray_error *error)
{
    fray_goal goal;
    Target target;
    fray_sim_options options;
    if (!can_simulate(scenario, error) || !read_goal(given, &goal, &target, error) ||
        !read_sim_options(given_options, &options, error) || !can_meet(scenario, error))
        return NULL;
    FoeLimits limits = {.keep = goal.keep, .multiplies_lone_foe = goal.multiply};
    json_t *json = balanced_json(scenario, target, limits, &options, error);
    return json ? answer_text(json, error) : NULL;
}

char *fray_day_balance_json(const fray_day *day, const fray_goal *given,
                            const fray_sim_options *given_options, fray_error *error)
{
    fray_goal goal;
    Target target;
    fray_sim_options options;
    if (IS_MISSING(day, error) || !read_goal(given, &goal, &target, error) ||
        !read_sim_options(given_options, &options, error))
        return NULL;
    for (int i = 0; i < day->fight_count; i++) {
        if (!can_meet(day->fights[i], error))
            return NULL;
    }
    FoeLimits limits = {.keep = goal.keep, .multiplies_lone_foe = goal.multiply};
    json_t *json = balance_foes(day, NULL, target, limits, &options, error);
    return json ? answer_text(json, error) : NULL;
}
