/* The ground round a mover, at one height, as rows of bits. A bit is a place for the mover's north-west
 * square, and the mover is at the centre. */
#ifndef RULES_WINDOW_H
#define RULES_WINDOW_H

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/bands.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"

/* The places from which a step in each direction leaves a foe's reach. A diagonal step does if any of its
 * parts would. */
typedef struct {
    Rows west, east, north, south, up, down;
} Exits;

/* Only the rows of its bands, and one more at each end, are filled in. */
typedef struct Window {
    const Mover *mover;
    int height, radius;
    int top, bottom;  /* the rows that are both within the radius and on the board */
    uint64_t columns; /* likewise */
    Bands bands;
    bool has_water, has_rough, has_hazards, has_threats;
    bool is_bare;       /* no creature, reach, zone or rough ground is in it */
    bool is_channelled; /* walls or fear forbid some steps between open places */
    bool has_crowd;     /* the mover is ordinary, and so the ordinary foes are in `foes` */

    Rows open;   /* it may step there */
    Rows rough;  /* for a square's worth more */
    Rows taken;  /* but may not stop */
    Rows hazard; /* into a known hazard */
    Rows foes;
    Exits exits;

    /* If it is channelled: the places that it may step from, by 1 + the move south and 1 + the move east. */
    Rows may_step[MOVES_ON_AN_AXIS][MOVES_ON_AN_AXIS];
} Window;

/* Returns false if the ground has something that rows of bits do not tell. `goal` may be NULL. */
bool open_window(Window *window, const Mover *mover, const Goal *goal, int height, int radius);

/* The parts of that, in the order in which they are marked. */
bool mark_terrain(Window *window);                     /* window_terrain.c */
void mark_creatures(Window *window, const Goal *goal); /* window_creatures.c */
void mark_fears(Window *window);                       /* window_creatures.c */
bool mark_zones(Window *window);                       /* window_zones.c */
bool mark_water(Window *window);                       /* window_terrain.c */

/* Makes it channelled, with every step allowed, unless it is already. */
void channel_window(Window *window);

static inline uint64_t columns_from(int first, int last)
{
    return (UINT64_C(2) << last) - (UINT64_C(1) << first);
}

static inline Point square_in_window(const Window *window, int column, int row)
{
    Box own = window->mover->self->box;
    return (Point){own.x + column - WINDOW_CENTRE, own.y + row - WINDOW_CENTRE, window->height};
}

/* Rows and columns of a window, ends included. It is empty if `top` is past `bottom`. */
typedef struct {
    int top, bottom;
    uint64_t columns;
} Patch;

/* The places of the window where the mover would be on or over `squares`. */
static inline Patch patch_over(const Window *window, Extent squares)
{
    Box own = window->mover->self->box;
    int west = max_of(-window->radius, squares.west - own.span + 1 - own.x);
    int east = min_of(window->radius, squares.east - own.x);
    if (west > east)
        return (Patch){.top = 1, .bottom = 0};
    return (Patch){.top = max_of(window->top, WINDOW_CENTRE + squares.north - own.span + 1 - own.y),
                   .bottom = min_of(window->bottom, WINDOW_CENTRE + squares.south - own.y),
                   .columns = columns_from(WINDOW_CENTRE + west, WINDOW_CENTRE + east)};
}

/* Which steps a flood takes. Constants here leave little of the functions below. */
typedef struct {
    bool is_channelled; /* as its window is */
    bool careful;       /* it takes none that provokes */
} Stepping;

/* Drops from a band the places from which that step is not to be taken. */
static ALWAYS_INLINE void keep_able_to_step(Band *places, const Window *window, int row, int east, int south,
                                            Stepping stepping)
{
    if (stepping.is_channelled)
        *places &= BAND(window->may_step[1 + south][1 + east], row);
    if (stepping.careful && east)
        *places &= ~BAND(east > 0 ? window->exits.east : window->exits.west, row);
    if (stepping.careful && south)
        *places &= ~BAND(south > 0 ? window->exits.south : window->exits.north, row);
}

static ALWAYS_INLINE void add_after_row(Band *near, const Window *window, const uint64_t *from, int row,
                                        int south, Stepping stepping)
{
    Band straight = BAND(from, row - south), eastward = straight, westward = straight;
    keep_able_to_step(&straight, window, row - south, 0, south, stepping);
    keep_able_to_step(&eastward, window, row - south, 1, south, stepping);
    keep_able_to_step(&westward, window, row - south, -1, south, stepping);
    *near |= straight | eastward << 1 | westward >> 1;
}

static ALWAYS_INLINE void add_before_row(Band *near, const Window *window, const uint64_t *to, int row,
                                         int south, Stepping stepping)
{
    Band straight = BAND(to, row + south), eastward = straight >> 1, westward = straight << 1;
    keep_able_to_step(&straight, window, row, 0, south, stepping);
    keep_able_to_step(&eastward, window, row, 1, south, stepping);
    keep_able_to_step(&westward, window, row, -1, south, stepping);
    *near |= straight | eastward | westward;
}

static ALWAYS_INLINE void add_places_beside(Band *near, const uint64_t *places, int row)
{
    Band upright = BAND(places, row - 1) | BAND(places, row) | BAND(places, row + 1);
    *near |= WIDENED(upright);
}

/* Adds to the band at `row` the places that are at most a step after those of `from`, open or not. */
static ALWAYS_INLINE void add_places_after(Band *near, const Window *window, const uint64_t *from, int row,
                                           Stepping stepping)
{
    if (!stepping.is_channelled && !stepping.careful) {
        add_places_beside(near, from, row);
        return;
    }
    add_after_row(near, window, from, row, -1, stepping);
    add_after_row(near, window, from, row, 0, stepping);
    add_after_row(near, window, from, row, 1, stepping);
}

/* The same for the places that are at most a step before those of `to`. */
static ALWAYS_INLINE void add_places_before(Band *near, const Window *window, const uint64_t *to, int row,
                                            Stepping stepping)
{
    if (!stepping.is_channelled && !stepping.careful) {
        add_places_beside(near, to, row);
        return;
    }
    add_before_row(near, window, to, row, -1, stepping);
    add_before_row(near, window, to, row, 0, stepping);
    add_before_row(near, window, to, row, 1, stepping);
}

#endif
