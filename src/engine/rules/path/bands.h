/* Rows of a window, four at a time. A loop over bands is written once, as an inline function, and compiled
 * twice: for any processor, and for one with AVX2, which holds a band in one register. */
#ifndef RULES_BANDS_H
#define RULES_BANDS_H

#include "engine/board/reach.h"

enum { BAND_ROWS = 4 };

typedef uint64_t Rows[WINDOW_ROWS];
typedef uint64_t Band
    __attribute__((vector_size(BAND_ROWS * sizeof(uint64_t)), aligned(sizeof(uint64_t)), may_alias));

/* These are macros because processors differ in how they pass a band to a function. */
#define BAND(rows, row) (*(const Band *)&(rows)[row])
#define SET_BAND(rows, row, band) (*(Band *)&(rows)[row] = (band))
#define WIDENED(places) ((places) | (places) << 1 | (places) >> 1)
#define ANY_IN(band) ((band)[0] | (band)[1] | (band)[2] | (band)[3])

#if defined(__x86_64__) && defined(__SSE2__)
#define FOR_AVX2 __attribute__((target("avx2")))
#define HAS_AVX2 __builtin_cpu_supports("avx2")
#else
#define FOR_AVX2
#define HAS_AVX2 false
#endif

/* The first rows of the first and the last of a run of bands. */
typedef struct {
    int first, last;
} Bands;

static inline Bands bands_over(int top, int bottom)
{
    return (Bands){.first = top & -BAND_ROWS, .last = bottom & -BAND_ROWS};
}

/* A step reads one row past each end of a run. */
static ALWAYS_INLINE void clear_margins(uint64_t *rows, Bands bands)
{
    rows[bands.first - 1] = rows[bands.last + BAND_ROWS] = 0;
}

static ALWAYS_INLINE void clear_bands(uint64_t *rows, Bands bands)
{
    for (int row = bands.first; row <= bands.last; row += BAND_ROWS)
        SET_BAND(rows, row, (Band){0});
    clear_margins(rows, bands);
}

#endif
