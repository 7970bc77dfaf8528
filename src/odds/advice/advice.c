/* What to change: the same trials under each edit, set beside those of the fight as it is. */
#include <math.h>

#include "fray/answers.h"
#include "odds/advice/edits.h"
#include "odds/advice/turning_point.h"
#include "odds/advice/usage.h"
#include "odds/sim/series.h"
#include "odds/sim/simulate.h"
#include "odds/sim/statistics.h"
#include "odds/studies/answer.h"
#include "odds/studies/source.h"

enum { MOST_TRIALS = 1000000, LAST_EARLY_ROUND = 5 };

typedef struct {
    fray_sim_options options;
    Edits edits;
    Result *before, *after; /* each trial as it is, and under the latest edit */
    json_t *report;         /* of the fight as it is */
    json_t *ranked;
    uint64_t done, total; /* trials, for the progress */
} Advice;

/* Returns the report as JSON, or NULL on failure. */
static json_t *play_case(Advice *advice, const fray_scenario *scenario, Result *results, fray_error *error)
{
    fray_report *report = report_new(scenario, &advice->options);
    if (!report) {
        out_of_memory(error);
        return NULL;
    }
    TrialRange range = {.end = advice->options.trials, .done_before = advice->done, .total = advice->total};
    advice->done += advice->options.trials;
    bool played = play_series(report, &advice->options, range, results, error);
    if (played && report->cancelled)
        played = fail_as_cancelled(error);
    json_t *json = NULL;
    if (played && report_close(report, error)) {
        json = report_json(report);
        if (!json)
            out_of_memory(error);
    }
    fray_report_free(report);
    return json;
}

typedef struct {
    fray_chance win, death;
} Changes;

static Changes changes_of(const Advice *advice)
{
    uint64_t more_wins = 0, fewer_wins = 0, more_deaths = 0, fewer_deaths = 0;
    for (uint64_t trial = 0; trial < advice->options.trials; trial++) {
        Result before = advice->before[trial], after = advice->after[trial];
        more_wins += after.win && !before.win;
        fewer_wins += before.win && !after.win;
        more_deaths += after.any_death && !before.any_death;
        fewer_deaths += before.any_death && !after.any_death;
    }
    return (Changes){.win = paired_change(more_wins, fewer_wins, advice->options.trials),
                     .death = paired_change(more_deaths, fewer_deaths, advice->options.trials)};
}

/* A change whose interval holds zero counts for nothing. */
static double clear_part(fray_chance change)
{
    return change.low > 0 || change.high < 0 ? change.p : 0;
}

/* The larger of the two changes, above 0 where it is for the worse. */
static double added_risk(Changes changes)
{
    double by_deaths = clear_part(changes.death), by_wins = -clear_part(changes.win);
    return fabs(by_deaths) >= fabs(by_wins) ? by_deaths : by_wins;
}

static const char *effect_word(double risk)
{
    if (risk == 0)
        return "unclear";
    return risk > 0 ? "riskier" : "safer";
}

static json_t *odds_json(const json_t *report)
{
    return json_pack("{sO sO}", "win", at(report, "sides.0.win"), "any_death",
                     at(report, "sides.0.any_death"));
}

static void rank_edit(Advice *advice, json_t *edit, const json_t *report)
{
    Changes changes = changes_of(advice);
    double risk = added_risk(changes);
    json_t *change = json_object();
    put(&change, "win", interval_json(changes.win));
    put(&change, "any_death", interval_json(changes.death));
    json_t *measured = json_copy(edit);
    put(&measured, "effect", json_string(effect_word(risk)));
    put(&measured, "size", json_real(fabs(risk)));
    put(&measured, "odds", odds_json(report));
    put(&measured, "change", change);
    size_t place = json_array_size(advice->ranked);
    while (place > 0 && real_at(json_array_get(advice->ranked, place - 1), "size") < fabs(risk))
        place--;
    advice->edits.failed |= json_array_insert_new(advice->ranked, place, measured) != 0;
}

/* Tactics can only decline what they are asked about, so a forbidden feature may still have done harm. */
static bool is_still_used(const json_t *edit, const json_t *report)
{
    if (!at(edit, "feature"))
        return false;
    FOR_VALUES (row, at(report, "sides.0.harm")) {
        if (is_at(row, "creature", text_at(edit, "creature")) && is_at(row, "with", text_at(edit, "feature")))
            return true;
    }
    return false;
}

/* An edit that makes no sound scenario is no failure. It is listed with what the reader said of it. */
static bool try_edit(Advice *advice, json_t *edit, fray_error *error)
{
    json_t *source = json_copy(advice->edits.source);
    if (json_object_update(source, at(edit, "patch")) != 0) {
        json_decref(source);
        return out_of_memory(error);
    }
    fray_error problem = {0};
    fray_scenario *edited = scenario_from_json("it does not fit", source, &problem);
    json_decref(source);
    if (!edited && problem.status != FRAY_BAD_INPUT)
        return out_of_memory(error);
    if (!edited) {
        note_untried(&advice->edits, text_at(edit, "text"), problem.message);
        advice->done += advice->options.trials;
        return true;
    }
    json_t *report = play_case(advice, edited, advice->after, error);
    fray_scenario_free(edited);
    if (!report)
        return false;
    if (is_still_used(edit, report))
        note_untried(&advice->edits, text_at(edit, "text"), "its tactics cannot leave that out");
    else
        rank_edit(advice, edit, report);
    json_decref(report);
    return true;
}

/* Late in a lost fight everything goes badly, so only its first half can say what decided it. */
static int last_early_round(const Advice *advice)
{
    uint64_t fights = 0, rounds = 0;
    for (uint64_t trial = 0; trial < advice->options.trials; trial++) {
        if (advice->before[trial].all_down) {
            fights++;
            rounds += (uint64_t)advice->before[trial].rounds;
        }
    }
    if (!fights)
        return 1;
    return clamp((int)(rounds / fights / 2), 1, LAST_EARLY_ROUND);
}

static json_t *summary_json(const Advice *advice)
{
    if (!json_array_size(advice->ranked))
        return json_string("No edit could be tried.");
    if (is_at(advice->ranked, "0.effect", "unclear"))
        return json_string("No edit clearly moves the risk: every interval includes zero.");
    return json_sprintf("Of the %zu edits tried, this moves the risk most: %s.",
                        json_array_size(advice->ranked), text_at(advice->ranked, "0.text"));
}

/* Takes the reference to `moment`. */
static json_t *advice_json(const Advice *advice, json_t *moment)
{
    static const char *const from_report[] = {"version", "name", "seed", "trials", "verdict", "unmodelled"};
    json_t *json = json_object();
    for (int i = 0; i < COUNT_OF(from_report); i++)
        put(&json, from_report[i], json_incref(json_object_get(advice->report, from_report[i])));
    put(&json, "odds", odds_json(advice->report));
    put(&json, "summary", summary_json(advice));
    put(&json, "edits", json_incref(advice->ranked));
    put(&json, "untried", json_incref(advice->edits.untried));
    put(&json, "moment", moment);
    return json;
}

static bool list_features(Advice *advice, const fray_scenario *scenario, fray_error *error)
{
    enum { TRIALS = 50 };
    TrialRange range = {.end = advice->options.trials < TRIALS ? advice->options.trials : TRIALS,
                        .done_before = advice->done,
                        .total = advice->total};
    advice->done += range.end;
    Counter usage = {0};
    bool counted = count_usage(scenario, &advice->options, range, &usage, error);
    if (counted)
        list_boss_edits(&advice->edits, at(advice->report, "sides.0.harm"), &usage);
    deallocate(usage.slots);
    return counted;
}

static char *advise(Advice *advice, const fray_scenario *scenario, fray_error *error)
{
    enum { OTHER_CASES = 2 + MOST_FEATURE_EDITS }; /* also the fight as it is, and what the foes use in it */
    Edits *edits = &advice->edits;
    if (edits->failed || !advice->before || !advice->after || !advice->ranked)
        return answer_text(NULL, error);
    advice->total =
        (json_array_size(edits->list) + OTHER_CASES + TURNING_POINT_PASSES) * advice->options.trials;
    advice->report = play_case(advice, scenario, advice->before, error);
    if (!advice->report || !list_features(advice, scenario, error))
        return NULL;
    advice->total =
        advice->done + (json_array_size(edits->list) + TURNING_POINT_PASSES) * advice->options.trials;
    for (size_t i = 0; i < json_array_size(edits->list) && !edits->failed; i++) {
        if (!try_edit(advice, json_array_get(edits->list, i), error))
            return NULL;
    }
    if (edits->failed)
        return answer_text(NULL, error);
    MomentSearch search = {.scenario = scenario,
                           .options = &advice->options,
                           .last_round = last_early_round(advice),
                           .done_before = advice->done,
                           .total = advice->total};
    json_t *moment = turning_point_json(&search, error);
    return moment ? answer_text(advice_json(advice, moment), error) : NULL;
}

static bool can_advise(const fray_scenario *scenario, const fray_sim_options *options, fray_error *error)
{
    if (!scenario->source || scenario->story.extended)
        return bad_input(error,
                         "advice edits a scenario's text, so it needs one that is not built or extended "
                         "in code");
    if (options->trials > MOST_TRIALS)
        return bad_input(error, "advice takes at most 1,000,000 trials");
    return true;
}

char *fray_advise_json(const fray_scenario *scenario, const fray_sim_options *given, fray_error *error)
{
    fray_sim_options options;
    if (!can_simulate(scenario, error) || !read_sim_options(given, &options, error) ||
        !can_advise(scenario, &options, error))
        return NULL;
    options.play = FRAY_PLAY_NONE;
    Advice advice = {.options = options,
                     .edits = list_edits(scenario),
                     .before = allocate_zeroed(options.trials, sizeof(Result)),
                     .after = allocate_zeroed(options.trials, sizeof(Result)),
                     .ranked = json_array()};
    char *answer = advise(&advice, scenario, error);
    edits_free(&advice.edits);
    deallocate(advice.before);
    deallocate(advice.after);
    json_decref(advice.report);
    json_decref(advice.ranked);
    return answer;
}
