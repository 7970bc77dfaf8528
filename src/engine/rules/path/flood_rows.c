/* The loops over a window's rows, a band at a time. Each is compiled twice from the same source: for any
 * processor, and for one with AVX2, which holds a band in one register. */
#include "engine/rules/path/flood_map.h"

typedef uint64_t Band
    __attribute__((vector_size(BAND * sizeof(uint64_t)), aligned(sizeof(uint64_t)), may_alias));

#define BAND_AT(rows, row) (*(Band *)((rows) + (row)))
#define BESIDE(band) ((band) << 1 | (band) >> 1)
#define ANY_IN(band) ((band)[0] | (band)[1] | (band)[2] | (band)[3])

#ifdef __x86_64__
#define WIDE __attribute__((target("avx2")))
#define RUNS_WIDE(window) (__builtin_cpu_supports("avx2") && !(window)->mover->fight->portable)
#else
#define WIDE
#define RUNS_WIDE(window) false
#endif

static int band_of(int row)
{
    return row & -BAND;
}

static ALWAYS_INLINE void clear_rows(Window *window)
{
    for (int row = band_of(window->top) - BAND, last = window->bottom + BAND; row <= last; row += BAND)
        BAND_AT(window->fits, row) = BAND_AT(window->open, row) = BAND_AT(window->rough, row) =
            BAND_AT(window->taken, row) = BAND_AT(window->watched, row) = BAND_AT(window->wanted, row) =
                BAND_AT(window->foes, row) = BAND_AT(window->alert, row) = (Band){0};
}

static ALWAYS_INLINE void finish_rows(Window *window, bool wants_any_foe)
{
    Band room = {0};
    for (int row = band_of(window->top), last = window->bottom; row <= last; row += BAND) {
        Band foes = BAND_AT(window->foes, row),
             near = foes | BAND_AT(window->foes, row - 1) | BAND_AT(window->foes, row + 1),
             alert = BAND_AT(window->alert, row) | BAND_AT(window->alert, row - 1) |
                     BAND_AT(window->alert, row + 1);
        if (wants_any_foe)
            BAND_AT(window->wanted, row) |= near | BESIDE(near);
        BAND_AT(window->watched, row) |= alert | BESIDE(alert);
        BAND_AT(window->open, row) = BAND_AT(window->fits, row) & ~(BAND_AT(window->open, row) | foes);
        room |= BAND_AT(window->wanted, row) &= BAND_AT(window->open, row) & ~BAND_AT(window->taken, row);
    }
    window->has_room = ANY_IN(room);
}

/* The next layer reads a band and a row past each end of this one. */
static ALWAYS_INLINE void clear_around(uint64_t *rows, int first_band, int last_band)
{
    BAND_AT(rows, first_band - BAND) = BAND_AT(rows, last_band + BAND) = (Band){0};
    rows[max_of(0, first_band - BAND - 1)] = rows[min_of(ROWS - 1, last_band + 2 * BAND)] = 0;
}

/* A diagonal step needs both the places at its corner to be clear of walls. */
static ALWAYS_INLINE int spread_over(Flood *flood, int layer, int most, bool uneven, bool careful)
{
    const Window *window = flood->window;
    for (; layer <= most; layer++) {
        uint64_t *before = flood->layers[layer - 1], *after = flood->layers[layer];
        int first = band_of(top_of(flood, layer)), last = band_of(bottom_of(flood, layer));
        Band added = {0}, wanted = {0};
        for (int row = first; row <= last; row += BAND) {
            Band above = BAND_AT(before, row - 1), here = BAND_AT(before, row),
                 below = BAND_AT(before, row + 1);
            if (careful) {
                above &= ~BAND_AT(window->watched, row - 1);
                here &= ~BAND_AT(window->watched, row);
                below &= ~BAND_AT(window->watched, row + 1);
            }
            Band near = above | here | below, fits = BAND_AT(window->fits, row);
            near |= uneven ? BESIDE(here) | (BESIDE(above & fits) & BAND_AT(window->fits, row - 1)) |
                                 (BESIDE(below & fits) & BAND_AT(window->fits, row + 1))
                           : BESIDE(near);
            near &= BAND_AT(window->open, row) & ~BAND_AT(before, row);
            added |= near;
            if (uneven) {
                Band rough = near & BAND_AT(window->rough, row);
                near = (near ^ rough) | BAND_AT(flood->wading, row);
                BAND_AT(flood->wading, row) = rough;
            }
            wanted |= near & BAND_AT(window->wanted, row);
            BAND_AT(after, row) = BAND_AT(before, row) | near;
        }
        clear_around(after, first, last);
        if (ANY_IN(wanted))
            return layer;
        if (!ANY_IN(added))
            return -1;
    }
    return most + 1;
}

static ALWAYS_INLINE int spread_rows(Flood *flood, int first, int most)
{
    const Window *window = flood->window;
    if (first == 1) {
        BAND_AT(flood->layers[0], band_of(CENTRE)) = (Band){0};
        clear_around(flood->layers[0], band_of(CENTRE), band_of(CENTRE));
        flood->layers[0][CENTRE] = UINT64_C(1) << CENTRE;
        for (int row = band_of(window->top); window->uneven && row <= window->bottom; row += BAND)
            BAND_AT(flood->wading, row) = (Band){0};
    }
    return window->uneven   ? spread_over(flood, first, most, true, flood->careful)
           : flood->careful ? spread_over(flood, first, most, false, true)
                            : spread_over(flood, first, most, false, false);
}

WIDE static void clear_rows_wide(Window *window)
{
    clear_rows(window);
}

WIDE static void finish_rows_wide(Window *window, bool wants_any_foe)
{
    finish_rows(window, wants_any_foe);
}

WIDE static int spread_rows_wide(Flood *flood, int first, int most)
{
    return spread_rows(flood, first, most);
}

void clear_window(Window *window)
{
    RUNS_WIDE(window) ? clear_rows_wide(window) : clear_rows(window);
}

void finish_window(Window *window, bool wants_any_foe)
{
    RUNS_WIDE(window) ? finish_rows_wide(window, wants_any_foe) : finish_rows(window, wants_any_foe);
}

int spread(Flood *flood, int first, int most)
{
    return RUNS_WIDE(flood->window) ? spread_rows_wide(flood, first, most) : spread_rows(flood, first, most);
}
