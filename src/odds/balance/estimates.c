#include "odds/balance/estimates.h"

#include <math.h>

#include "odds/sim/statistics.h"

enum { FIRST_TRIALS = 32, FRESH_SEED_OFFSET = 1000003 };

/* Further from the target than any chance can be. */
static const double OUT_OF_THE_QUESTION = 2;

void estimator_free(Estimator *estimator)
{
    deallocate(estimator->estimates.items);
}

static double excess_in(const Estimator *estimator, const Estimate *estimate)
{
    if (!estimate->trials)
        return estimate->adjustment.added < 0 ? -OUT_OF_THE_QUESTION : OUT_OF_THE_QUESTION;
    double above = (double)estimate->count / (double)estimate->trials - estimator->target.chance;
    return estimator->target.is_of_death ? above : -above;
}

/* How far from the target it would be, were it wrong by so many standard errors. */
static double distance_of(const Estimator *estimator, const Estimate *estimate, double errors)
{
    if (!estimate->trials)
        return OUT_OF_THE_QUESTION;
    return fabs(excess_in(estimator, estimate)) +
           errors * standard_error(estimator->target, estimate->trials);
}

/* Bad luck in the first few seeds would mislead every estimate alike, so those are trusted less. */
static bool is_clearly_off(const Estimator *estimator, const Estimate *estimate)
{
    enum { FEW_TRIALS = 256 };
    return distance_of(estimator, estimate, estimate->trials <= FEW_TRIALS ? -3 : -2) > 0;
}

static bool has_all_its_trials(const Estimator *estimator, const Estimate *estimate)
{
    return estimate->trials >= estimator->options->trials;
}

/* The search asks for less than the whole tolerance, to leave room for the luck of the fresh seeds. */
static const double SHARE_OF_THE_TOLERANCE = 0.8;

static bool is_on_target(const Estimator *estimator, const Estimate *estimate)
{
    static const double ERRORS_FOR_NINE_IN_TEN = 1.28;
    double tolerance = estimator->target.tolerance;
    if (has_all_its_trials(estimator, estimate) && distance_of(estimator, estimate, 0) <= tolerance / 2)
        return true;
    return distance_of(estimator, estimate, ERRORS_FOR_NINE_IN_TEN) <= SHARE_OF_THE_TOLERANCE * tolerance;
}

/* How long the search will take is not known, so its progress only tends toward the end. */
static bool pass_on_progress(void *context, uint64_t finished, uint64_t total)
{
    enum { STEPS = 100, FIGHTS_AT_HALFWAY = 2000 };
    const fray_sim_options *options = ((const Estimator *)context)->options;
    return options->progress(options->context, STEPS * finished / (finished + FIGHTS_AT_HALFWAY), STEPS);
}

static bool play_range(Estimator *estimator, Playtest *playtest, uint64_t first, uint64_t end)
{
    fray_sim_options options = *estimator->options;
    options.progress = options.progress ? pass_on_progress : NULL;
    options.context = estimator;
    TrialRange range = {.first = first,
                        .end = end < options.trials ? end : options.trials,
                        .done_before = estimator->fights_played};
    uint64_t fights_before = playtest_fights(playtest);
    if (!playtest_play(playtest, options, range, &estimator->error))
        return false;
    estimator->fights_played += playtest_fights(playtest) - fights_before;
    return true;
}

static Estimate estimate_from(const Estimator *estimator, const Playtest *playtest)
{
    return (Estimate){.trials = playtest_trials(playtest),
                      .count = playtest_count(playtest, estimator->target)};
}

/* Trials double while they are few. Later they grow by half, so that little is played past what was needed.
 */
static uint64_t next_look(uint64_t trials)
{
    enum { DOUBLING_UP_TO = 512 };
    if (!trials)
        return FIRST_TRIALS;
    return trials < DOUBLING_UP_TO ? 2 * trials : trials + trials / 2;
}

static void play_until_clear(Estimator *estimator, Estimate *estimate, Playtest *playtest)
{
    const Estimate before = *estimate;
    do {
        if (!play_range(estimator, playtest, estimate->trials, next_look(estimate->trials)))
            return;
        estimate->trials = before.trials + playtest_trials(playtest);
        estimate->count = before.count + playtest_count(playtest, estimator->target);
    } while (!is_clearly_off(estimator, estimate) && !is_on_target(estimator, estimate) &&
             !has_all_its_trials(estimator, estimate));
}

static void improve(Estimator *estimator, Estimate *estimate)
{
    fray_error problem;
    Playtest playtest;
    if (playtest_open(&playtest, estimator->opposition, estimate->adjustment, estimator->options, &problem))
        play_until_clear(estimator, estimate, &playtest);
    else if (problem.status == FRAY_FAILED)
        estimator->error = problem;
    playtest_free(&playtest);
}

double excess_of(Estimator *estimator, Adjustment adjustment)
{
    for (int i = 0; i < estimator->estimates.count; i++) {
        const Estimate *known = &estimator->estimates.items[i];
        if (make_the_same_foes(estimator->opposition, known->adjustment, adjustment))
            return excess_in(estimator, known);
    }
    Estimate estimate = {.adjustment = adjustment};
    if (estimator->error.status == FRAY_OK)
        improve(estimator, &estimate);
    if (!list_add(&estimator->estimates, estimate))
        out_of_memory(&estimator->error);
    return excess_in(estimator, &estimate);
}

/* Of equals it takes the latest, which has gone furthest toward a target that is out of reach. */
static Estimate *nearest_estimate(const Estimator *estimator)
{
    Estimate *nearest = estimator->estimates.items;
    for (int i = 0; i < estimator->estimates.count; i++) {
        Estimate *estimate = &estimator->estimates.items[i];
        if (is_on_target(estimator, estimate))
            return estimate;
        if (distance_of(estimator, estimate, 1) <= distance_of(estimator, nearest, 1))
            nearest = estimate;
    }
    return nearest;
}

Adjustment nearest_adjustment(const Estimator *estimator)
{
    return nearest_estimate(estimator)->adjustment;
}

bool is_finished(const Estimator *estimator)
{
    return estimator->error.status != FRAY_OK || is_on_target(estimator, nearest_estimate(estimator));
}

void refine_nearest(Estimator *estimator)
{
    while (!is_finished(estimator)) {
        Estimate *nearest = nearest_estimate(estimator);
        if (has_all_its_trials(estimator, nearest) ||
            distance_of(estimator, nearest, -1) > SHARE_OF_THE_TOLERANCE * estimator->target.tolerance)
            return;
        improve(estimator, nearest);
    }
}

/* The report is shown, so its interval must be no wider than the tolerance even when the answer is plain. A
 * chance at the very edge would never become plain, so precision is enough too. */
static bool is_confirmed_either_way(const Estimator *estimator, const Playtest *playtest)
{
    static const double ERRORS_FOR_19_IN_20 = 1.64, ERRORS_FOR_PRECISION = 3.5;
    Estimate estimate = estimate_from(estimator, playtest);
    double tolerance = estimator->target.tolerance;
    if (has_all_its_trials(estimator, &estimate))
        return true;
    fray_chance chance = wilson(estimate.count, estimate.trials);
    bool is_met = distance_of(estimator, &estimate, ERRORS_FOR_19_IN_20) <= tolerance;
    bool is_missed = distance_of(estimator, &estimate, -ERRORS_FOR_19_IN_20) > tolerance;
    bool is_precise = ERRORS_FOR_PRECISION * standard_error(estimator->target, estimate.trials) <= tolerance;
    return chance.high - chance.low <= 2 * tolerance && (is_met || is_missed || is_precise);
}

bool confirm(Estimator *estimator, Adjustment adjustment, Playtest *playtest)
{
    enum { TRIALS_BETWEEN_LOOKS = 250 };
    fray_sim_options fresh = *estimator->options;
    fresh.seed += FRESH_SEED_OFFSET * ++estimator->fresh_seeds_used;
    if (!playtest_open(playtest, estimator->opposition, adjustment, &fresh, &estimator->error))
        return false;
    do {
        uint64_t played = playtest_trials(playtest);
        if (!play_range(estimator, playtest, played, played + TRIALS_BETWEEN_LOOKS))
            return false;
    } while (!is_confirmed_either_way(estimator, playtest));
    return true;
}

bool reconsider(Estimator *estimator, const Playtest *confirming)
{
    Estimate *nearest = nearest_estimate(estimator);
    Estimate fresh = estimate_from(estimator, confirming);
    if (!is_on_target(estimator, nearest) ||
        distance_of(estimator, &fresh, 0) <= SHARE_OF_THE_TOLERANCE * estimator->target.tolerance)
        return false;
    nearest->trials += fresh.trials;
    nearest->count += fresh.count;
    return !is_on_target(estimator, nearest);
}
