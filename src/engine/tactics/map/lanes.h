/* Four floats at a time, in the vector types that gcc and clang have on every processor. */
#ifndef TACTICS_MAP_LANES_H
#define TACTICS_MAP_LANES_H

#include "engine/tactics/assess/weights.h"

#include <stdint.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LANES = 4 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));

/* What a comparison gives: all ones in each lane where it holds. */
typedef int32_t LaneMask __attribute__((vector_size(LANES * sizeof(int32_t))));

static inline Lanes lanes_of(float value)
{
    return (Lanes){value, value, value, value};
}

/* 0 in the other lanes. */
static inline Lanes only_where(LaneMask mask, Lanes value)
{
    return (Lanes)(mask & (LaneMask)value);
}

static inline Lanes either(LaneMask mask, Lanes where_set, Lanes elsewhere)
{
    return (Lanes)((mask & (LaneMask)where_set) | (~mask & (LaneMask)elsewhere));
}

static inline Lanes lanes_greater(Lanes a, Lanes b)
{
#ifdef __SSE2__
    return _mm_max_ps(a, b);
#else
    return either(a > b, a, b);
#endif
}

static inline Lanes lanes_lesser(Lanes a, Lanes b)
{
#ifdef __SSE2__
    return _mm_min_ps(a, b);
#else
    return either(a < b, a, b);
#endif
}

static inline float sum_of_lanes(Lanes value)
{
    return (value[0] + value[2]) + (value[1] + value[3]);
}

static inline float least_of_lanes(Lanes value)
{
    return lesser(lesser(value[0], value[2]), lesser(value[1], value[3]));
}

#endif
