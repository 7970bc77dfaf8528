/* A set of squares at one height, as rows of bits. */
#ifndef BOARD_SQUARES_H
#define BOARD_SQUARES_H

#include "engine/board/board.h"

enum { WIDEST_SQUARES = 64 };

/* Bit 0 of row 0 is the north-west square of the extent. Nothing outside the extent is in the set. */
typedef struct {
    Extent extent;
    uint64_t rows[WIDEST_SQUARES];
} Squares;

/* Makes it an empty set over that extent, or returns false if the extent is too large for one. */
static inline bool start_squares(Squares *squares, Extent extent)
{
    if (extent.east - extent.west >= WIDEST_SQUARES || extent.south - extent.north >= WIDEST_SQUARES)
        return false;
    squares->extent = extent;
    for (int row = 0; row <= extent.south - extent.north; row++)
        squares->rows[row] = 0;
    return true;
}

/* 64 squares of a row, from `x` eastward. */
static inline uint64_t squares_in_row(const Squares *squares, int x, int y)
{
    int shift = x - squares->extent.west;
    if (y < squares->extent.north || y > squares->extent.south || abs(shift) >= WIDEST_SQUARES)
        return 0;
    uint64_t row = squares->rows[y - squares->extent.north];
    return shift >= 0 ? row >> shift : row << -shift;
}

static inline bool squares_hold(const Squares *squares, int x, int y)
{
    return squares_in_row(squares, x, y) & 1;
}

/* The places of a row, from `x` eastward, where a body `span` squares across would cover one of the squares.
 */
static inline uint64_t places_meeting(const Squares *squares, int x, int y, int span)
{
    uint64_t places = 0;
    for (int down = 0; down < span; down++) {
        for (int across = 0; across < span; across++)
            places |= squares_in_row(squares, x + across, y + down);
    }
    return places;
}

/* The places where it would cover nothing else. */
static inline uint64_t places_within(const Squares *squares, int x, int y, int span)
{
    uint64_t places = ~UINT64_C(0);
    for (int down = 0; down < span; down++) {
        for (int across = 0; across < span; across++)
            places &= squares_in_row(squares, x + across, y + down);
    }
    return places;
}

/* Adds those of `others` that lie in its extent. */
static inline void add_squares(Squares *squares, const Squares *others)
{
    Extent extent = squares->extent;
    if (!extents_meet(extent, others->extent))
        return;
    uint64_t columns = ~UINT64_C(0) >> (WIDEST_SQUARES - 1 - (extent.east - extent.west));
    for (int y = max_of(extent.north, others->extent.north); y <= min_of(extent.south, others->extent.south);
         y++)
        squares->rows[y - extent.north] |= squares_in_row(others, extent.west, y) & columns;
}

/* Adds the marked squares in its extent, which must lie on the board. */
static inline void add_marked_squares(Squares *squares, const Board *board, Marks marks)
{
    Extent extent = squares->extent;
    uint64_t columns = ~UINT64_C(0) >> (WIDEST_SQUARES - 1 - (extent.east - extent.west));
    for (int y = extent.north; y <= extent.south; y++)
        squares->rows[y - extent.north] |= marks_in_row(board, marks, extent.west, y) & columns;
}

#endif
