/* A generated spread of close fights, and how well one side's weights play them. */
#ifndef TUNE_SPREAD_H
#define TUNE_SPREAD_H

#include "engine/tactics/assess/weights.h"
#include "odds/sim/trial.h"

typedef struct {
    fray_scenario *scenario;
    Runner runner;
} Bout;

typedef struct {
    int count;
    Bout *bouts;
} Spread;

/* Parties of every class and many levels against monsters of every kind, on three grounds. The first side is
 * the one that is judged: usually the party, and sometimes the monsters. A third of its opponents play
 * `simple`. */
Spread make_spread(uint64_t seed, int count);
void free_spread(Spread *spread);

typedef struct {
    double win;
    double score; /* the win, and how much is left of each side, which tells more in fewer fights */
} BoutResult;

/* The opponents play by `smart_weights`. */
BoutResult play_bout(Bout *bout, const Weights *weights, uint64_t trial);

#endif
