/* The same trials of several scenarios. Each trial is set beside its twin, which narrows the intervals. */
#include <math.h>

#include "odds/studies/answers.h"

enum { MOST_TRIALS = 5000000 };

typedef enum { WIN, ANY_DOWN, ANY_DEATH, ALL_DOWN, ROUNDS, HP_LOST, SWING, MEASURES } Measure;
static const char *const measure_keys[] = {"win",    "any_down", "any_death", "all_down",
                                           "rounds", "hp_lost",  "swing"};

typedef struct {
    Result *results;
    double mean_loss;
} Sample;

static double measure_of(const Sample *sample, uint64_t trial, Measure measure)
{
    const Result *result = &sample->results[trial];
    const double values[MEASURES] = {result->win,
                                     result->any_down,
                                     result->any_death,
                                     result->all_down,
                                     result->rounds,
                                     result->hp_lost,
                                     fabs(result->hp_lost - sample->mean_loss)};
    return values[measure];
}

/* Of the measure, or with `base`, of its change. */
static fray_chance interval_of(const Sample *sample, const Sample *base, uint64_t trials, Measure measure)
{
    double sum = 0, squares = 0, count = (double)trials;
    uint64_t gained = 0, lost = 0;
    for (uint64_t trial = 0; trial < trials; trial++) {
        double value = measure_of(sample, trial, measure) - (base ? measure_of(base, trial, measure) : 0);
        sum += value;
        squares += value * value;
        gained += value > 0;
        lost += value < 0;
    }
    if (measure < ROUNDS)
        return base ? paired_change(gained, lost, trials) : wilson(gained, trials);
    double mean = sum / count,
           margin = 1.959964 * sqrt(fmax(0, squares - count * mean * mean) / fmax(1, count - 1) / count);
    return (fray_chance){mean, mean - margin, mean + margin};
}

static json_t *measures_json(const Sample *sample, const Sample *base, uint64_t trials)
{
    json_t *json = json_object();
    for (int measure = 0; measure < MEASURES; measure++) {
        fray_chance found = interval_of(sample, base, trials, (Measure)measure);
        put(&json, measure_keys[measure],
            json_pack("{sf sf sf}", measure < ROUNDS ? "p" : "mean", found.p, "low", found.low, "high",
                      found.high));
    }
    return json;
}

static bool play_sample(const fray_scenario *scenario, const fray_sim_options *options, int index, int count,
                        Sample *sample, fray_error *error)
{
    fray_report *report = can_simulate(scenario, error) ? report_new(scenario, options) : NULL;
    Stretch stretch = {0, options->trials, (uint64_t)index * options->trials,
                       (uint64_t)count * options->trials};
    bool played = can_simulate(scenario, error) && (report || out_of_memory(error)) &&
                  play_stretch(report, options, stretch, sample->results, error) &&
                  (!report->cancelled || cancel(error));
    sample->mean_loss = played ? (double)report->sides[0].hp_lost / (double)options->trials : 0;
    fray_report_free(report);
    return played;
}

char *fray_compare_json(const fray_scenario *const *scenarios, const char *const *labels, int count,
                        const fray_sim_options *given, fray_error *error)
{
    for (int i = 0; i < count; i++) {
        const fray_scenario *scenario = scenarios[i];
        if (IS_MISSING(scenario, error))
            return NULL;
    }
    fray_sim_options options;
    if (!read_sim_options(given, &options, error) ||
        (count < 2 && !bad_input(error, "a comparison needs two or more cases")) ||
        (options.trials > MOST_TRIALS && !bad_input(error, "a comparison takes at most 5,000,000 trials")))
        return NULL;
    options.play = FRAY_PLAY_NONE;
    Sample base = {calloc(options.trials, sizeof(Result)), 0},
           other = {calloc(options.trials, sizeof(Result)), 0};
    json_t *cases = json_array();
    bool sound = (base.results && other.results) || out_of_memory(error);
    for (int i = 0; sound && i < count &&
                    (sound = play_sample(scenarios[i], &options, i, count, i ? &other : &base, error));
         i++) {
        json_t *json = measures_json(i ? &other : &base, NULL, options.trials);
        put(&json, "label", json_string(labels[i]));
        put(&json, "change", i ? measures_json(&other, &base, options.trials) : json_null());
        put(&json, "unmodelled", unmodelled_json(scenarios[i]));
        push(&cases, json);
    }
    free(base.results);
    free(other.results);
    return finish_answer(json_pack("{ss so so so}", "version", fray_version(), "seed",
                                   seed_json(options.seed), "trials", count_json(options.trials), "cases",
                                   cases),
                         sound, error);
}
