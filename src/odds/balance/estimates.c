#include "odds/balance/estimates.h"

#include <math.h>

enum { FIRST_TRIALS = 32, FRESH_SEED_OFFSET = 1000003 };

/* Further from the target than any chance can be. */
static const double OUT_OF_THE_QUESTION = 2;

void estimator_free(Estimator *estimator)
{
    deallocate(estimator->estimates.items);
}

/* A bad end is a death or else anything but a win, so that its chance grows with the foes. */
static double aim_of(Target target)
{
    return target.is_of_death ? target.chance : 1 - target.chance;
}

static double excess_in(const Estimator *estimator, Reading reading)
{
    return reading.chance - aim_of(estimator->target);
}

/* How far from the target it would be, were it wrong by so many standard errors. */
static double distance_of(const Estimator *estimator, Reading reading, double errors)
{
    if (reading.trials == 0)
        return OUT_OF_THE_QUESTION;
    return fabs(excess_in(estimator, reading)) + errors * standard_error(estimator->target, reading.trials);
}

/* The search asks for less than the whole tolerance, to leave room for the luck of the fresh seeds. */
static bool is_near(const Estimator *estimator, Reading reading, double errors)
{
    static const double SHARE_OF_THE_TOLERANCE = 0.6;
    return distance_of(estimator, reading, errors) <= SHARE_OF_THE_TOLERANCE * estimator->target.tolerance;
}

static bool has_enough_trials(const Estimator *estimator, Reading reading)
{
    enum { ENOUGH = 600 };
    return reading.trials >= fmin(ENOUGH, (double)estimator->options->trials);
}

static bool is_on_target(const Estimator *estimator, Reading reading)
{
    return has_enough_trials(estimator, reading) && is_near(estimator, reading, 0);
}

/* How long the search will take is not known, so its progress only tends toward the end. */
static bool pass_on_progress(void *context, uint64_t finished, uint64_t total)
{
    enum { STEPS = 100, FIGHTS_AT_HALFWAY = 700 };
    const fray_sim_options *options = ((const Estimator *)context)->options;
    return options->progress(options->context, STEPS * finished / (finished + FIGHTS_AT_HALFWAY), STEPS);
}

bool play_range(Estimator *estimator, Playtest *playtest, uint64_t first, uint64_t trials)
{
    fray_sim_options options = *estimator->options;
    options.progress = options.progress ? pass_on_progress : NULL;
    options.context = estimator;
    TrialRange range = {.first = first,
                        .end = first + (trials < options.trials ? trials : options.trials),
                        .done_before = estimator->fights_played};
    uint64_t fights_before = playtest_fights(playtest);
    if (!playtest_play(playtest, options, range, &estimator->error))
        return false;
    estimator->fights_played += playtest_fights(playtest) - fights_before;
    return true;
}

static Reading read_at(const Estimator *estimator, const Estimate *estimate, int hp_percent)
{
    Adjustment adjustment = estimate->adjustment;
    adjustment.hp_percent = hp_percent;
    return curve_read(&estimate->curve, share_of_usual_hp(estimator->opposition, adjustment));
}

static Sample sample_from(const Estimator *estimator, Adjustment adjustment, const Playtest *playtest)
{
    uint64_t trials = playtest_trials(playtest), count = playtest_count(playtest, estimator->target);
    return (Sample){.hp = share_of_usual_hp(estimator->opposition, adjustment),
                    .trials = trials,
                    .bad_ends = estimator->target.is_of_death ? count : trials - count};
}

/* Each batch is a quarter of all before it, so that little is played past what was needed. Returns whether it
 * was played. */
static bool play_batch(Estimator *estimator, Estimate *estimate)
{
    enum { LARGEST_BATCH = 96 };
    if (estimator->error.status != FRAY_OK)
        return false;
    int trials = clamp((int)(estimate->next_trial / 4), FIRST_TRIALS, LARGEST_BATCH);
    fray_error problem;
    Playtest playtest;
    bool played = false;
    if (playtest_open(&playtest, estimator->opposition, estimate->adjustment, estimator->options, &problem))
        played = play_range(estimator, &playtest, estimate->next_trial, (uint64_t)trials);
    else if (problem.status == FRAY_FAILED)
        estimator->error = problem;
    if (played) {
        estimate->next_trial += playtest_trials(&playtest);
        curve_add(&estimate->curve, sample_from(estimator, estimate->adjustment, &playtest));
        estimate->reading = read_at(estimator, estimate, estimate->adjustment.hp_percent);
    }
    playtest_free(&playtest);
    return played;
}

/* Which side of the target it is on matters little once it is close, since Hit Points do the rest. A rare end
 * needs trials enough to come a few times. */
static bool is_roughly_known(const Estimator *estimator, Reading reading)
{
    enum { ROUGH_TRIALS = 64, RARE_ENDS = 3 };
    double rarer = fmin(estimator->target.chance, 1 - estimator->target.chance);
    return distance_of(estimator, reading, -2) > 0 || has_enough_trials(estimator, reading) ||
           reading.trials >= fmax(ROUGH_TRIALS, RARE_ENDS / rarer);
}

/* It lasts until the next is made. NULL if memory ran out. */
static Estimate *estimate_of(Estimator *estimator, Adjustment adjustment)
{
    for (int i = 0; i < estimator->estimates.count; i++) {
        Estimate *known = &estimator->estimates.items[i];
        if (known->adjustment.added == adjustment.added && known->adjustment.minions == adjustment.minions)
            return known;
    }
    adjustment.hp_percent = USUAL_HP_PERCENT;
    Estimate estimate = {.adjustment = adjustment, .curve.aim = aim_of(estimator->target)};
    bool goes_on = true;
    while (goes_on)
        goes_on = play_batch(estimator, &estimate) && !is_roughly_known(estimator, estimate.reading);
    if (!list_add(&estimator->estimates, estimate)) {
        out_of_memory(&estimator->error);
        return NULL;
    }
    return &estimator->estimates.items[estimator->estimates.count - 1];
}

double excess_of(Estimator *estimator, Adjustment adjustment)
{
    const Estimate *estimate = estimate_of(estimator, adjustment);
    if (!estimate || !estimate->curve.count)
        return adjustment.added < 0 ? -OUT_OF_THE_QUESTION : OUT_OF_THE_QUESTION;
    return excess_in(estimator, read_at(estimator, estimate, USUAL_HP_PERCENT));
}

/* The usual Hit Points are kept if they are near enough. Otherwise they move toward the target until it is
 * passed, or they can go no further. */
static void choose_hp(const Estimator *estimator, Estimate *estimate)
{
    Reading latest = read_at(estimator, estimate, USUAL_HP_PERCENT);
    estimate->adjustment.hp_percent = USUAL_HP_PERCENT;
    estimate->reading = latest;
    if (is_near(estimator, latest, 0))
        return;
    bool is_too_hard = excess_in(estimator, latest) > 0;
    int last = is_too_hard ? estimator->least_hp_percent : estimator->most_hp_percent;
    for (int percent = USUAL_HP_PERCENT;
         percent != last && is_too_hard == (excess_in(estimator, latest) > 0);) {
        percent += is_too_hard ? -1 : 1;
        latest = read_at(estimator, estimate, percent);
        if (fabs(excess_in(estimator, latest)) < fabs(excess_in(estimator, estimate->reading))) {
            estimate->adjustment.hp_percent = percent;
            estimate->reading = latest;
        }
    }
}

static bool has_played_its_choice(const Estimator *estimator, const Estimate *estimate)
{
    double hp = share_of_usual_hp(estimator->opposition, estimate->adjustment);
    for (int i = 0; i < estimate->curve.count; i++) {
        if (estimate->curve.samples[i].hp == hp)
            return true;
    }
    return false;
}

/* It gives up once the best Hit Points are further off than so many standard errors would explain. A guess
 * from far away is no ground for that. */
static bool is_worth_playing(const Estimator *estimator, const Estimate *estimate, double errors)
{
    if (has_enough_trials(estimator, estimate->reading))
        return false;
    return is_near(estimator, estimate->reading, -errors) || !has_played_its_choice(estimator, estimate);
}

static void home_in(Estimator *estimator, Estimate *estimate, double errors)
{
    choose_hp(estimator, estimate);
    while (is_worth_playing(estimator, estimate, errors) && play_batch(estimator, estimate))
        choose_hp(estimator, estimate);
}

bool tune_hp(Estimator *estimator, Adjustment adjustment)
{
    Estimate *estimate = is_finished(estimator) ? NULL : estimate_of(estimator, adjustment);
    if (!estimate || !estimate->curve.count)
        return false;
    home_in(estimator, estimate, 1);
    return excess_in(estimator, read_at(estimator, estimate, estimator->least_hp_percent)) <= 0 &&
           excess_in(estimator, read_at(estimator, estimate, estimator->most_hp_percent)) >= 0;
}

/* Of equals it takes the latest, which has gone furthest toward a target that is out of reach. */
static Estimate *nearest_estimate(const Estimator *estimator)
{
    Estimate *nearest = estimator->estimates.items;
    for (int i = 0; i < estimator->estimates.count; i++) {
        Estimate *estimate = &estimator->estimates.items[i];
        if (is_on_target(estimator, estimate->reading))
            return estimate;
        if (distance_of(estimator, estimate->reading, 0) <= distance_of(estimator, nearest->reading, 0))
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
    return estimator->error.status != FRAY_OK ||
           is_on_target(estimator, nearest_estimate(estimator)->reading);
}

void refine_nearest(Estimator *estimator)
{
    if (!is_finished(estimator) && nearest_estimate(estimator)->curve.count)
        home_in(estimator, nearest_estimate(estimator), 2);
}

/* Enough for a 95% interval about as wide as the tolerance either way. */
static uint64_t confirming_trials(const Estimator *estimator)
{
    enum { FEWEST = 500, MOST = 1000, ROUNDED_TO = 100 };
    static const double ERRORS_FOR_19_IN_20 = 1.96;
    double root = ERRORS_FOR_19_IN_20 * standard_error(estimator->target, 1) / estimator->target.tolerance;
    uint64_t trials = (uint64_t)clamp(ROUNDED_TO * (int)ceil(root * root / ROUNDED_TO), FEWEST, MOST);
    return trials < estimator->options->trials ? trials : estimator->options->trials;
}

static Reading reading_from(Sample sample)
{
    return (Reading){.chance = (double)sample.bad_ends / (double)sample.trials,
                     .trials = (double)sample.trials};
}

/* To stop as soon as it looked good would flatter the result, so only a plain miss ends it early. */
bool confirm(Estimator *estimator, Adjustment adjustment, Playtest *playtest)
{
    enum { FIRST_LOOK = 250, ERRORS_FOR_A_PLAIN_MISS = 3 };
    fray_sim_options fresh = *estimator->options;
    fresh.seed += FRESH_SEED_OFFSET * ++estimator->fresh_seeds_used;
    if (!playtest_open(playtest, estimator->opposition, adjustment, &fresh, &estimator->error) ||
        !play_range(estimator, playtest, 0, FIRST_LOOK))
        return false;
    Sample first = sample_from(estimator, adjustment, playtest);
    uint64_t trials = confirming_trials(estimator);
    if (first.trials >= trials ||
        distance_of(estimator, reading_from(first), -ERRORS_FOR_A_PLAIN_MISS) > estimator->target.tolerance)
        return true;
    return play_range(estimator, playtest, first.trials, trials - first.trials);
}

bool reconsider(Estimator *estimator, const Playtest *confirming)
{
    Estimate *nearest = nearest_estimate(estimator);
    if (distance_of(estimator, nearest->reading, 0) > estimator->target.tolerance)
        return false;
    curve_add(&nearest->curve, sample_from(estimator, nearest->adjustment, confirming));
    choose_hp(estimator, nearest);
    return true;
}
