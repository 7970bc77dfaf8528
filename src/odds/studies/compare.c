#include "odds/studies/compare.h"

#include <math.h>

#include "fray/answers.h"
#include "odds/sim/players.h"
#include "odds/sim/simulate.h"
#include "odds/sim/statistics.h"
#include "odds/studies/answer.h"

enum { MOST_TRIALS = 5000000 };

/* The chances come first, and then the means. */
typedef enum { WIN, ANY_DOWN, ANY_DEATH, ALL_DOWN, ROUNDS, HP_LOST, SWING, MEASURES } Measure;

static const char *const measure_keys[MEASURES] = {
    [WIN] = "win",       [ANY_DOWN] = "any_down", [ANY_DEATH] = "any_death", [ALL_DOWN] = "all_down",
    [ROUNDS] = "rounds", [HP_LOST] = "hp_lost",   [SWING] = "swing"};

static bool is_a_chance(Measure measure)
{
    return measure < ROUNDS;
}

/* Every trial of one case. */
typedef struct {
    Result *results;
    uint64_t trials;
    double mean_loss;
} Sample;

static double measure_of(const Sample *sample, uint64_t trial, Measure measure)
{
    const Result *result = &sample->results[trial];
    const double values[MEASURES] = {[WIN] = result->win,
                                     [ANY_DOWN] = result->any_down,
                                     [ANY_DEATH] = result->any_death,
                                     [ALL_DOWN] = result->all_down,
                                     [ROUNDS] = result->rounds,
                                     [HP_LOST] = result->hp_lost,
                                     [SWING] = fabs(result->hp_lost - sample->mean_loss)};
    return values[measure];
}

/* Of the measure itself if `base` is NULL, and otherwise of its change from that. */
static fray_chance interval_of(const Sample *sample, const Sample *base, Measure measure)
{
    double sum = 0, squares = 0;
    uint64_t above = 0, below = 0;
    for (uint64_t trial = 0; trial < sample->trials; trial++) {
        double value = measure_of(sample, trial, measure);
        if (base)
            value -= measure_of(base, trial, measure);
        sum += value;
        squares += value * value;
        above += value > 0;
        below += value < 0;
    }
    if (is_a_chance(measure))
        return base ? paired_change(above, below, sample->trials) : wilson(above, sample->trials);
    double count = (double)sample->trials;
    double mean = sum / count;
    double variance = fmax(0, squares - count * mean * mean) / fmax(1, count - 1);
    double margin = Z_95 * sqrt(variance / count);
    return (fray_chance){.p = mean, .low = mean - margin, .high = mean + margin};
}

static json_t *measures_json(const Sample *sample, const Sample *base)
{
    json_t *json = json_object();
    for (Measure measure = 0; measure < MEASURES; measure++) {
        fray_chance found = interval_of(sample, base, measure);
        const char *middle = is_a_chance(measure) ? "p" : "mean";
        put(&json, measure_keys[measure],
            json_pack("{sf sf sf}", middle, found.p, "low", found.low, "high", found.high));
    }
    return json;
}

typedef struct {
    PlayCase *play;
    const void *subjects;
    fray_sim_options options;
    int case_count;
    Sample base, other; /* the first case, and the latest of the rest */
    json_t *cases;
} Comparison;

static double mean_loss_in(const Sample *sample)
{
    double sum = 0;
    for (uint64_t trial = 0; trial < sample->trials; trial++)
        sum += sample->results[trial].hp_lost;
    return sum / (double)sample->trials;
}

static bool add_case(Comparison *comparison, int index, const char *label, fray_error *error)
{
    Sample *sample = index ? &comparison->other : &comparison->base;
    TrialRange range = {.end = sample->trials,
                        .done_before = (uint64_t)index * sample->trials,
                        .total = (uint64_t)comparison->case_count * sample->trials};
    json_t *notes =
        comparison->play(comparison->subjects, index, &comparison->options, range, sample->results, error);
    if (!notes)
        return false;
    sample->mean_loss = mean_loss_in(sample);
    json_t *json = measures_json(sample, NULL);
    put(&json, "label", json_string(label));
    put(&json, "change", index ? measures_json(sample, &comparison->base) : json_null());
    put(&json, "stalemate", json_incref(json_object_get(notes, "stalemate")));
    put(&json, "unmodelled", json_incref(json_object_get(notes, "unmodelled")));
    push(&comparison->cases, json);
    json_decref(notes);
    return true;
}

static bool check_comparison(int count, const fray_sim_options *options, fray_error *error)
{
    if (count < 2)
        return bad_input(error, "a comparison needs two or more cases");
    if (options->trials > MOST_TRIALS)
        return bad_input(error, "a comparison takes at most 5,000,000 trials");
    return check_cases_of_players(options->players, count, error);
}

char *comparison_text(PlayCase *play, const void *subjects, const char *const *labels, int count,
                      const fray_sim_options *given, fray_error *error)
{
    fray_sim_options options;
    if (!read_options_with_players(given, &options, error) || !check_comparison(count, &options, error))
        return NULL;
    options.play = FRAY_PLAY_NONE;
    Comparison comparison = {
        .play = play,
        .subjects = subjects,
        .options = options,
        .case_count = count,
        .base = {.results = allocate_zeroed(options.trials, sizeof(Result)), .trials = options.trials},
        .other = {.results = allocate_zeroed(options.trials, sizeof(Result)), .trials = options.trials},
        .cases = json_array()};
    bool played = (comparison.base.results && comparison.other.results) || out_of_memory(error);
    for (int i = 0; played && i < count; i++)
        played = add_case(&comparison, i, labels[i], error);
    deallocate(comparison.base.results);
    deallocate(comparison.other.results);
    if (!played) {
        json_decref(comparison.cases);
        return NULL;
    }
    return answer_text(json_pack("{ss so so so}", "version", fray_version(), "seed", seed_json(options.seed),
                                 "trials", count_json(options.trials), "cases", comparison.cases),
                       error);
}

static bool play_into(fray_report *report, const fray_sim_options *options, TrialRange range, Result *results,
                      fray_error *error)
{
    if (!report)
        return out_of_memory(error);
    if (!play_series(report, options, range, results, error))
        return false;
    return report->cancelled ? fail_as_cancelled(error) : report_close(report, error);
}

static json_t *play_scenario(const void *scenarios, int index, const fray_sim_options *options,
                             TrialRange range, Result *results, fray_error *error)
{
    const fray_scenario *scenario = ((const fray_scenario *const *)scenarios)[index];
    const fray_player *players[FRAY_MAX_PLAYERS + 1];
    if (!can_simulate(scenario, error) || !choose_players(options->players, index, players, error))
        return NULL;
    fray_sim_options own = *options;
    own.players = players;
    fray_report *report = report_new(scenario, &own);
    json_t *notes = NULL;
    if (play_into(report, &own, range, results, error)) {
        notes = json_pack("{so so}", "stalemate", stalemate_json(report), "unmodelled",
                          unmodelled_json(scenario));
        if (!notes)
            out_of_memory(error);
    }
    fray_report_free(report);
    return notes;
}

char *fray_compare_json(const fray_scenario *const *scenarios, const char *const *labels, int count,
                        const fray_sim_options *given, fray_error *error)
{
    for (int i = 0; i < count; i++) {
        const fray_scenario *scenario = scenarios[i];
        if (IS_MISSING(scenario, error))
            return NULL;
    }
    return comparison_text(play_scenario, (const void *)scenarios, labels, count, given, error);
}
