/* The curve is logistic, and is fitted anew around each total that is read, since a real one has steps in it.
 */
#include "odds/balance/curve.h"

#include <math.h>

static double chance_from(double log_odds)
{
    return 1 / (1 + exp(-log_odds));
}

/* One more trial, which ends as the aim would have it, keeps a run of wins from counting as a certainty. */
static double bad_share(const Curve *curve, const Sample *sample)
{
    return ((double)sample->bad_ends + curve->aim) / ((double)sample->trials + 1);
}

/* The log odds at `hp` that make the weighted samples come out right on average. */
static double fit_level(const Curve *curve, double slope, double hp, const double *weights)
{
    enum { HALVINGS = 24, FURTHEST = 64 };
    double low = -FURTHEST, high = FURTHEST;
    for (int i = 0; i < HALVINGS; i++) {
        double level = (low + high) / 2, surplus = 0;
        for (int k = 0; k < curve->count; k++) {
            const Sample *sample = &curve->samples[k];
            surplus +=
                weights[k] * (chance_from(level + slope * (sample->hp - hp)) - bad_share(curve, sample));
        }
        if (surplus > 0)
            high = level;
        else
            low = level;
    }
    return (low + high) / 2;
}

static double log_likelihood(const Curve *curve, double slope)
{
    double trials[COUNT_OF(curve->samples)] = {0}, sum = 0;
    for (int k = 0; k < curve->count; k++)
        trials[k] = (double)curve->samples[k].trials;
    double level = fit_level(curve, slope, 1, trials);
    for (int k = 0; k < curve->count; k++) {
        const Sample *sample = &curve->samples[k];
        double log_odds = level + slope * (sample->hp - 1);
        sum += trials[k] * (bad_share(curve, sample) * log_odds - log1p(exp(log_odds)));
    }
    return sum;
}

/* Few samples say little about the slope, so one near that of most fights is preferred. */
static double fit_slope(const Curve *curve)
{
    enum { STEPS_EACH_WAY = 7 };
    static const double USUAL_SLOPE = 7, STEP = 0.25;
    double best = USUAL_SLOPE, best_score = -INFINITY;
    for (int step = -STEPS_EACH_WAY; step <= STEPS_EACH_WAY; step++) {
        double away = step * STEP;
        double slope = USUAL_SLOPE * exp(away);
        double score = log_likelihood(curve, slope) - away * away;
        if (score > best_score) {
            best = slope;
            best_score = score;
        }
    }
    return best;
}

void curve_add(Curve *curve, Sample sample)
{
    Sample *kept = curve->samples;
    while (kept < curve->samples + curve->count && kept->hp != sample.hp)
        kept++;
    if (kept == curve->samples + curve->count)
        curve->samples[curve->count++] = (Sample){.hp = sample.hp};
    kept->trials += sample.trials;
    kept->bad_ends += sample.bad_ends;
    curve->slope = fit_slope(curve);
}

/* The rise from a sample to `hp` may be a third out, so the further off it is, the fewer trials it is worth.
 */
Reading curve_read(const Curve *curve, double hp)
{
    double weights[COUNT_OF(curve->samples)] = {0};
    Reading reading = {0};
    for (int k = 0; k < curve->count; k++) {
        const Sample *sample = &curve->samples[k];
        double doubt = curve->slope * (sample->hp - hp) / 3;
        double trials = (double)sample->trials;
        weights[k] = trials / (1 + trials * doubt * doubt * curve->aim * (1 - curve->aim));
        reading.trials += weights[k];
    }
    reading.chance = chance_from(fit_level(curve, curve->slope, hp, weights));
    return reading;
}
