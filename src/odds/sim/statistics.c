#include "odds/sim/statistics.h"

#include <math.h>

static const double Z_SQUARED = Z_95 * Z_95;

fray_chance wilson(uint64_t count, uint64_t trials)
{
    if (!trials)
        return (fray_chance){.p = 0, .low = 0, .high = 1};
    double n = (double)trials;
    double p = (double)count / n;
    double centre = p + Z_SQUARED / (2 * n);
    double margin = Z_95 * sqrt(p * (1 - p) / n + Z_SQUARED / (4 * n * n));
    double scale = 1 + Z_SQUARED / n;
    return (fray_chance){.p = p,
                         .low = count ? (centre - margin) / scale : 0,
                         .high = count < trials ? (centre + margin) / scale : 1};
}

/* Of Wilson's two bounds, the one nearer to a half lies further from the estimate. */
uint64_t trials_for_precision(fray_chance so_far, double precision)
{
    double bound = fmin(so_far.p, 1 - so_far.p) + precision;
    return (uint64_t)ceil(Z_SQUARED * fmax(0, bound * (1 - bound)) / (precision * precision));
}

/* Bonett and Price's interval, which keeps its coverage when few trials turn, or none. */
fray_chance paired_change(uint64_t gained, uint64_t lost, uint64_t trials)
{
    double n = (double)trials + 2;
    double up = ((double)gained + 1) / n;
    double down = ((double)lost + 1) / n;
    double margin = Z_95 * sqrt((up + down - (up - down) * (up - down)) / n);
    return (fray_chance){.p = ((double)gained - (double)lost) / (double)trials,
                         .low = fmax(-1, up - down - margin),
                         .high = fmin(1, up - down + margin)};
}
