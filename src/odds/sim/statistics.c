/* 95% intervals. */
#include <math.h>

#include "odds/sim/report.h"

static const double Z = 1.959963984540054;

fray_chance wilson(uint64_t count, uint64_t trials)
{
    if (!trials)
        return (fray_chance){0, 0, 1};
    const double n = (double)trials, p = (double)count / n;
    double centre = p + Z * Z / (2 * n), margin = Z * sqrt(p * (1 - p) / n + Z * Z / (4 * n * n)),
           scale = 1 + Z * Z / n;
    return (fray_chance){p, count ? (centre - margin) / scale : 0,
                         count < trials ? (centre + margin) / scale : 1};
}

/* By Wilson's interval, whose bound on the side of one half is the further one. */
uint64_t trials_for_precision(fray_chance so_far, double precision)
{
    double bound = fmin(so_far.p, 1 - so_far.p) + precision;
    return (uint64_t)fmin(1e18, ceil(Z * Z * fmax(0, bound * (1 - bound)) / (precision * precision)));
}

/* Bonett and Price's interval, which keeps its coverage when few trials turn, or none. */
fray_chance paired_change(uint64_t gained, uint64_t lost, uint64_t trials)
{
    double n = (double)trials + 2, up = ((double)gained + 1) / n, down = ((double)lost + 1) / n;
    double margin = Z * sqrt((up + down - (up - down) * (up - down)) / n);
    return (fray_chance){((double)gained - (double)lost) / (double)trials, fmax(-1, up - down - margin),
                         fmin(1, up - down + margin)};
}
