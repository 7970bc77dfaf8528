/* How the chance of a bad end grows with the foes' Hit Points. Trials at one total tell about the totals near
 * it, so a search need not play each total for itself. */
#ifndef BALANCE_CURVE_H
#define BALANCE_CURVE_H

#include "odds/balance/foes.h"

typedef struct {
    double hp; /* as a share of the usual */
    uint64_t trials, bad_ends;
} Sample;

/* Start it with `aim`. */
typedef struct {
    double aim; /* the chance that is sought */
    double slope;
    int count;
    Sample samples[MOST_HP_PERCENT - LEAST_HP_PERCENT + 1];
} Curve;

/* A chance, and how many trials of that very fight would tell it as well. */
typedef struct {
    double chance, trials;
} Reading;

/* No two samples may have played the same trial. */
void curve_add(Curve *curve, Sample sample);

/* The curve must have a sample. */
Reading curve_read(const Curve *curve, double hp);

#endif
