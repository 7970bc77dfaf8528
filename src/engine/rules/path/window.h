/* The ground round a mover, at one height, as rows of bits. A bit is a place for the mover's north-west
 * square, and the mover is at the centre. */
#ifndef RULES_WINDOW_H
#define RULES_WINDOW_H

#include "engine/board/reach.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"

/* The places from which a step in each direction leaves a foe's reach. A diagonal step does if either of its
 * parts would. */
typedef struct {
    uint64_t west, east, north, south, up, down;
} Exits;

typedef struct {
    uint64_t open;   /* it may step there */
    uint64_t rough;  /* for a square's worth more */
    uint64_t taken;  /* but may not stop */
    uint64_t hazard; /* into a known hazard */
    Exits exits;

    /* Only in a walled window: no wall parts a place from the next one east, from the next one south, or from
     * any of the square of four that it is the north-west corner of. */
    uint64_t joins_east, joins_south, joins_four;
} WindowRow;

typedef struct {
    const Mover *mover;
    int height, radius;
    int top, bottom;  /* the rows that are both within the radius and on the board */
    uint64_t columns; /* likewise */
    bool is_walled, has_water, has_rough, has_hazards, has_threats;
    bool is_bare;                /* no creature, reach, zone or rough ground is in it */
    WindowRow rows[WINDOW_ROWS]; /* good from the row above `top` to the row below `bottom` */
} Window;

/* The feet that it has for steps that all cost alike: on foot, on the wing, or under water. Returns -1 if its
 * speeds or its state make the cost of a step hang on more than the place that it enters. */
int even_going_feet(const Mover *mover);

/* Returns false if the ground has something that rows of bits do not tell. `goal` may be NULL. */
bool open_window(Window *window, const Mover *mover, const Goal *goal, int height, int radius);

static inline uint64_t columns_from(int first, int last)
{
    return (UINT64_C(2) << last) - (UINT64_C(1) << first);
}

static inline uint64_t widened(uint64_t places)
{
    return places | places << 1 | places >> 1;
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

/* window_terrain.c: the parts of open_window that read the board. Water is marked last. */
bool mark_terrain(Window *window);
bool mark_water(Window *window);

#endif
