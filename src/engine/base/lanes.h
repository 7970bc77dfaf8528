/* Four floats at a time, in the vector types that gcc and clang have on every processor. */
#ifndef BASE_LANES_H
#define BASE_LANES_H

#include <stdbool.h>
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

static inline Lanes lanes_between(Lanes value, float low, float high)
{
    return lanes_greater(lanes_of(low), lanes_lesser(value, lanes_of(high)));
}

static inline Lanes lanes_abs(Lanes value)
{
    return (Lanes)((LaneMask)value & INT32_MAX);
}

/* A bit for each lane where it holds. */
static inline int bits_of_lanes(LaneMask mask)
{
#ifdef __SSE2__
    return _mm_movemask_ps((Lanes)mask);
#else
    return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
#endif
}

#endif
