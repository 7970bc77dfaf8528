/* Areas of effect on the grid. A square is in when its centre is. docs/rulings.md draws each shape. */
#ifndef BOARD_AREA_H
#define BOARD_AREA_H

#include "engine/board/board.h"
#include "engine/board/squares.h"

typedef enum {
    SHAPE_CONE,
    SHAPE_CUBE,
    SHAPE_CYLINDER,
    SHAPE_EMANATION,
    SHAPE_LINE,
    SHAPE_SPHERE,
    SHAPE_SQUARE,
    SHAPE_WALL,
    SHAPE_RING,
    SHAPE_PATCH
} Shape;

/* In feet. A patch is a rectangle of ground, `size` from west to east and `width` from north to south. */
typedef struct {
    int32_t shape, size, width, height;
    int32_t margin;  /* of a wall or a ring: the feet beside it that are in too */
    int16_t roofed;  /* a ring is closed by one more layer of squares on top */
    int16_t or_less; /* its caster can make it smaller, as is so of any wall or ring */
    int32_t upcast;  /* the feet that `size` grows by for each slot level */
} Area;

static inline bool can_be_smaller(const Area *area)
{
    return area->or_less || area->shape == SHAPE_WALL || area->shape == SHAPE_RING;
}

/* An area put down on the board. */
typedef struct {
    Area area;
    Box origin; /* where lines of effect start */
    Point aim;
    bool from_creature; /* else it is centred on `aim` */
    Point facing;       /* a wall's `width` extends this way, along one axis */
    bool long_diagonals;
    int32_t gaps; /* a bit for each piece that is gone */
} Region;

/* An area that starts at a creature's edge and is aimed through `aim`. */
Region region_from(Area area, Box creature, Point aim);
Region region_at(const Ground *ground, Area area, Point centre);

/* Pieces can be broken out: each 10 feet of a wall, each side of a ring in two halves, its roof, and each
 * square of a small cube or square. Returns -1 where there is none. */
enum { ROOF_PIECE = 8, MAX_PIECES = 19 };
ASSERT_FITS(MAX_PIECES, int32_t);
int piece_at(const Region *region, Point square);

/* The height of a ring's roof, in squares. */
static inline int roof_level(const Region *region)
{
    return region->aim.z + region->area.height / FEET_PER_SQUARE;
}

/* By shape alone. */
bool region_holds(const Region *region, Point square);

/* Does it hold any of the lowest squares of `box`, and does it hold them all? */
bool region_overlaps(const Region *region, Box box);
bool region_encloses(const Region *region, Box box);

/* Takes in all that it holds, as seen from above, and perhaps a little more. */
Extent region_extent(const Region *region);

/* Is any square of `box` in the shape, with a line of effect from the origin? */
bool region_reaches(const Ground *ground, const Region *region, Box box);

/* The squares of the board at one height that it holds, and those that it reaches. Each returns false if the
 * region is too large for a set of squares. */
bool region_squares(const Board *board, const Region *region, int height, Squares *squares);
bool region_squares_reached(const Ground *ground, const Region *region, int height, Squares *squares);

#endif
