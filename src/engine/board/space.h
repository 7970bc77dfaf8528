/* Squares, and the cubes of squares that creatures fill. x runs east, y south and z up. */
#ifndef BOARD_SPACE_H
#define BOARD_SPACE_H

#include <stdlib.h>

#include "engine/base/util.h"

enum { FEET_PER_SQUARE = 5, UNDERGROUND = -1 };

typedef struct {
    int32_t x, y, z;
} Point;

/* `span` squares a side, from its north-west bottom square. A burrower lies flat in the one layer below. */
typedef struct {
    int32_t x, y, z, span;
} Box;

static inline Box box_at(Point at, int span)
{
    return (Box){at.x, at.y, at.z, span};
}

static inline Point corner_of(Box box)
{
    return (Point){box.x, box.y, box.z};
}

static inline Point point_plus(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Point point_minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline bool same_point(Point a, Point b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline int box_height(Box box)
{
    return box.z == UNDERGROUND ? 1 : box.span;
}

/* Squares from one run to another along an axis: 0 if they overlap, negative if `to` comes first. */
static inline int axis_offset(int from, int from_span, int to, int to_span)
{
    return max_of(0, to - (from + from_span - 1)) + min_of(0, to + to_span - 1 - from);
}

static inline Point box_offset(Box from, Box to)
{
    return (Point){axis_offset(from.x, from.span, to.x, to.span),
                   axis_offset(from.y, from.span, to.y, to.span),
                   axis_offset(from.z, box_height(from), to.z, box_height(to))};
}

static inline int longest_axis(Point offset)
{
    return max_of(max_of(abs(offset.x), abs(offset.y)), abs(offset.z));
}

/* As seen from above. */
static inline int squares_across(Box a, Box b)
{
    int east_west = max_of(b.x - a.x - a.span, a.x - b.x - b.span),
        north_south = max_of(b.y - a.y - a.span, a.y - b.y - b.span);
    return max_of(-1, max_of(east_west, north_south)) + 1;
}

/* 0 when they overlap and 1 when they touch; a diagonal counts as one square. */
static inline int squares_between(Box a, Box b)
{
    int level = squares_across(a, b);
    return !RARELY(a.z != b.z) ? level
                               : max_of(level, abs(axis_offset(a.z, box_height(a), b.z, box_height(b))));
}

static inline bool boxes_overlap(Box a, Box b)
{
    return a.x < b.x + b.span && b.x < a.x + a.span && a.y < b.y + b.span && b.y < a.y + a.span &&
           a.z < b.z + box_height(b) && b.z < a.z + box_height(a);
}

/* Squares of the ground, edges included. */
typedef struct {
    int west, north, east, south;
} Extent;

static inline Extent extent_around(Box box, int squares)
{
    return (Extent){box.x - squares, box.y - squares, box.x + box.span - 1 + squares,
                    box.y + box.span - 1 + squares};
}

static inline Extent extent_between(Box a, Box b, int squares)
{
    return (Extent){min_of(a.x, b.x) - squares, min_of(a.y, b.y) - squares,
                    max_of(a.x + a.span, b.x + b.span) - 1 + squares,
                    max_of(a.y + a.span, b.y + b.span) - 1 + squares};
}

static inline bool extents_meet(Extent a, Extent b)
{
    return a.west <= b.east && b.west <= a.east && a.north <= b.south && b.north <= a.south;
}

/* How many of the steps along `offset` are diagonal at the least. */
static inline int diagonal_steps(Point offset)
{
    int x = abs(offset.x), y = abs(offset.y), z = abs(offset.z);
    return x + y + z - longest_axis(offset) - min_of(min_of(x, y), z);
}

static inline int feet_on_grid(Box a, Box b, bool long_diagonals)
{
    return (squares_between(a, b) + (RARELY(long_diagonals) ? diagonal_steps(box_offset(a, b)) / 2 : 0)) *
           FEET_PER_SQUARE;
}

/* The square so many steps from `from` on the straight line along `direction`. */
static inline Point square_along(Point from, Point direction, int steps)
{
    int whole = longest_axis(direction), parts[] = {direction.x, direction.y, direction.z};
    for (int i = 0; i < COUNT_OF(parts); i++)
        parts[i] = sign_of(parts[i]) * ((2 * abs(parts[i]) * steps + whole) / (2 * max_of(whole, 1)));
    return point_plus(from, (Point){parts[0], parts[1], parts[2]});
}

/* The square of `box` that is nearest to `toward`. */
static inline Point nearest_square(Box box, Point toward)
{
    return (Point){clamp(toward.x, box.x, box.x + box.span - 1), clamp(toward.y, box.y, box.y + box.span - 1),
                   clamp(toward.z, box.z, box.z + box_height(box) - 1)};
}

#endif
