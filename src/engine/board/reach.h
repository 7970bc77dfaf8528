/* Everywhere that one `move to` could take a creature, at one height. The rules fill it in, for planning a
 * turn:
 *
 *     for (int row = reach.top; row <= reach.bottom; row++) {
 *         for (uint64_t left = reach.safe[row]; left; left &= left - 1) {
 *             Point at = reach_square(&reach, __builtin_ctzll(left), row);
 *             weigh(at, reach_feet(&reach, at));
 *         }
 *     }
 */
#ifndef BOARD_REACH_H
#define BOARD_REACH_H

#include "engine/board/space.h"

/* A window of rows of bits has a creature at its centre. The margin leaves room for the largest body. */
enum { WINDOW_ROWS = 64, WINDOW_CENTRE = 31, WIDEST_RADIUS = 27 };

enum { FARTHEST_REACH_FEET = WIDEST_RADIUS * FEET_PER_SQUARE, OUT_OF_REACH = -1 };

/* A bit is a place for the mover's north-west square. Only the rows from `top` to `bottom` are filled in. */
typedef struct {
    Point corner; /* the square of bit 0 of row 0 */
    int top, bottom;
    uint64_t stops[WINDOW_ROWS]; /* where it can end a move; its own place counts, at no cost */
    uint64_t
        safe[WINDOW_ROWS]; /* the stops whose way enters no known hazard and leaves no known foe's reach */

    /* Read these through the functions below. A stop's first layer says what it costs. */
    int layer_feet, last_layer;
    uint64_t layers[WIDEST_RADIUS + 1][WINDOW_ROWS];
} Reach;

static inline Point reach_square(const Reach *reach, int column, int row)
{
    return (Point){reach->corner.x + column, reach->corner.y + row, reach->corner.z};
}

/* `rows` is the reach's `stops` or `safe`. */
static inline bool reach_holds(const Reach *reach, const uint64_t *rows, Point at)
{
    Point spot = point_minus(at, reach->corner);
    return spot.z == 0 && spot.y >= reach->top && spot.y <= reach->bottom && spot.x >= 0 &&
           spot.x < WINDOW_ROWS && (rows[spot.y] >> spot.x & 1);
}

/* The stops of a row that cost `feet` or fewer. */
static inline uint64_t reach_within(const Reach *reach, int feet, int row)
{
    int layer = min_of(feet / reach->layer_feet, reach->last_layer);
    return feet >= 0 ? reach->layers[layer][row] & reach->stops[row] : 0;
}

/* What the move there costs, or OUT_OF_REACH. */
static inline int reach_feet(const Reach *reach, Point at)
{
    if (!reach_holds(reach, reach->stops, at))
        return OUT_OF_REACH;
    int column = at.x - reach->corner.x, row = at.y - reach->corner.y;
    int layer = max_of(abs(column - WINDOW_CENTRE), abs(row - WINDOW_CENTRE));
    while (!(reach->layers[layer][row] >> column & 1))
        layer++;
    return layer * reach->layer_feet;
}

#endif
