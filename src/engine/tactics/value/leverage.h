/* What conditions and modifiers do to a creature's part in the fight. */
#ifndef TACTICS_VALUE_LEVERAGE_H
#define TACTICS_VALUE_LEVERAGE_H

#include "engine/tactics/value/estimate.h"

/* Each is a factor, and 1 for no change. */
typedef struct {
    float offense;  /* on what it does in a round; negative if it changes sides */
    float exposure; /* on the damage that it takes */
    float mobility;
    bool is_away; /* nothing can touch it */
    bool flies, never_provokes;
} Leverage;

/* For the estimate's target, of the conditions that it lacks now or, with `running`, of all. */
Leverage leverage_of(const Estimate *estimate, WordSet conditions, NodeRef modifiers, bool running);

/* How long something lasts: in turns of its bearer, and in rounds of others' attacks on it. */
typedef struct {
    float turns, rounds;
} Duration;

float worth_of_leverage(const Estimate *estimate, Leverage leverage, Duration duration);

#endif
