/* SplitMix64. Inline, because the simulator draws a die every few nanoseconds. */
#ifndef DICE_RNG_H
#define DICE_RNG_H

#include "fray/dice.h"

static inline uint64_t rng_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t rng_next(fray_rng *rng)
{
    return rng_mix(rng->state += 0x9e3779b97f4a7c15U);
}

/* Lemire's method: the few draws that would favour some faces are drawn again. */
static inline int rng_roll(fray_rng *rng, int sides)
{
    uint32_t range = (uint32_t)sides;
    uint64_t scaled;
    do {
        scaled = (rng_next(rng) >> 32) * range;
    } while ((uint32_t)scaled < range && (uint32_t)scaled < (0U - range) % range);
    return 1 + (int)(scaled >> 32);
}

/* Streams are apart so that a change of tactics does not shift the dice. */
typedef enum { STREAM_DICE, STREAM_TACTICS, STREAM_TIES, STREAM_GUESSES, STREAM_PLAYERS } Stream;

static inline fray_rng rng_for_trial(uint64_t seed, uint64_t trial, Stream stream)
{
    fray_rng by_seed = {seed};
    fray_rng by_trial = {rng_next(&by_seed) + trial};
    fray_rng by_stream = {rng_next(&by_trial) + (uint64_t)stream};
    return (fray_rng){rng_next(&by_stream)};
}

#endif
