/* 95% intervals. */
#ifndef SIM_STATISTICS_H
#define SIM_STATISTICS_H

#include "fray/sim.h"

/* How many standard errors a 95% interval reaches either way. */
#define Z_95 1.959963984540054

/* Wilson's interval. With no trials it is the whole range. */
fray_chance wilson(uint64_t count, uint64_t trials);

/* How many trials in all would make the interval reach no more than `precision` either way. */
uint64_t trials_for_precision(fray_chance so_far, double precision);

/* The change in a chance over the same trials, of which so many turned each way. */
fray_chance paired_change(uint64_t gained, uint64_t lost, uint64_t trials);

#endif
