/* The fixed terrain of a fight, shared by all its copies. */
#ifndef BOARD_BOARD_H
#define BOARD_BOARD_H

#include "engine/board/space.h"

enum { MAX_BOARD_SIDE = 256, OPEN_SKY_SQUARES = 200 };

enum {
    CELL_WALL = 1 << 0,
    CELL_DOOR = 1 << 1,
    CELL_DIFFICULT = 1 << 2,
    CELL_WATER = 1 << 3,
    CELL_LOW = 1 << 4,       /* Half Cover */
    CELL_SLIT = 1 << 5,      /* Three-Quarters Cover, and no way through */
    CELL_WALL_WEST = 1 << 6, /* a thin wall along the square's edge */
    CELL_WALL_NORTH = 1 << 7,
    CELL_HAZE = 1 << 8, /* Lightly Obscured */
    CELL_FOG = 1 << 9,  /* Heavily Obscured */
    CELL_LIGHT_SHIFT = 10,
    CELL_LIGHT = 3 << CELL_LIGHT_SHIFT,
    CELL_THIN_WALLS = CELL_WALL_WEST | CELL_WALL_NORTH,
    CELL_OPAQUE = CELL_WALL | CELL_DOOR | CELL_THIN_WALLS,
    CELL_OPENABLE = CELL_WALL | CELL_THIN_WALLS, /* what a hole takes away */
    CELL_SOLID = CELL_WALL | CELL_DOOR | CELL_SLIT,
    CELL_TERRAIN = CELL_SOLID | CELL_THIN_WALLS | CELL_DIFFICULT | CELL_WATER | CELL_LOW,
};

typedef enum { LIGHT_BRIGHT, LIGHT_DIM, LIGHT_DARK, LIGHT_SUN } Light;

/* A lever, an altar or anything else that a creature can Utilize. */
typedef struct {
    Point at;
    int32_t name; /* in the scenario's texts */
} MapObject;

/* Kinds of square that are also kept as rows of bits. */
typedef enum {
    MARKS_WALLS,
    MARKS_DOORS,
    MARKS_ROUGH,
    MARKS_WATER,
    MARKS_WEST_WALLS,
    MARKS_NORTH_WALLS,
    MARKS_TERRAIN,
    MARKS_OPAQUE,
    MARKS_OBSTACLES,
    MARKS_FOG,
    MARKS
} Marks;

/* With a blank word at each end. */
typedef uint64_t MarkedRow[MARKS][MAX_BOARD_SIDE / 64 + 2];

typedef struct {
    int width, height;
    int ceiling;  /* in squares */
    bool roofed;  /* the ceiling is a surface, not the top of the sky */
    bool flooded; /* water from floor to ceiling */
    Light light;  /* where no region says otherwise */
    int kinds;    /* every cell bit in use, so that an open field skips the terrain rules */
    uint16_t *cells;
    MarkedRow *rows;
    LIST_OF(MapObject) objects;
} Board;

/* Answers about lines, kept by one thread from fight to fight. Those about the fixed walls lie in tiles, each
 * from one space to a block of squares, since one space is mostly asked about with many that lie together. */
enum { TILE_SIDE = 8, TILE_BITS = 12, SCREENED_LINE_BITS = 15 };
typedef struct {
    uint8_t tiles[1 << TILE_BITS][TILE_SIDE * TILE_SIDE];
    uint64_t tile_keys[1 << TILE_BITS];
    uint64_t screened_lines[1 << SCREENED_LINE_BITS];
} LineMemo;

/* A board with the doors that stand open in one fight. A hole in a wall is listed among them. */
typedef struct {
    const Board *board;
    const Point *open_doors;
    int open_door_count;
    LineMemo *memo; /* may be NULL */
} Ground;

bool board_init(Board *board, int width, int height, Light light);
void board_paint(Board *board, int x, int y, int clear, int set);
void board_free(Board *board);

/* 64 squares of a row on the board, from `x` eastward. `x` may be up to 64 short of the board. */
static inline uint64_t marks_in_row(const Board *board, Marks marks, int x, int y)
{
    const uint64_t *words = board->rows[y][marks] + (unsigned)(x + 64) / 64;
    unsigned shift = (unsigned)(x + 64) % 64;
    return words[0] >> shift | words[1] << 1 << (63 - shift);
}

/* The part of an extent that lies on the board. */
static inline Extent on_the_board(const Board *board, Extent extent)
{
    return (Extent){max_of(extent.west, 0), max_of(extent.north, 0), min_of(extent.east, board->width - 1),
                    min_of(extent.south, board->height - 1)};
}

bool any_marked(const Board *board, Marks marks, Extent squares);

const MapObject *object_at(const Board *board, int x, int y); /* or NULL */

/* The cell bits of a character of `rows`, or -1. */
int cell_of_symbol(char symbol);
char symbol_of_cell(int cell);

static inline bool on_board(const Board *board, Box box)
{
    return box.x >= 0 && box.y >= 0 && box.x + box.span <= board->width &&
           box.y + box.span <= board->height && box.z >= UNDERGROUND &&
           (box.z <= 0 || box.z + box.span <= board->ceiling);
}

bool door_is_open(const Ground *ground, int x, int y);

/* Nothing lies outside the board, and an open door or a hole in a wall is bare floor. */
static inline int cell_at(const Ground *ground, int x, int y)
{
    const Board *board = ground->board;
    if (x < 0 || y < 0 || x >= board->width || y >= board->height)
        return 0;
    int cell = board->cells[y * board->width + x];
    if (!ground->open_door_count || !(cell & CELL_OPAQUE) || !door_is_open(ground, x, y))
        return cell;
    return cell & CELL_DOOR ? cell & ~CELL_DOOR : cell & ~CELL_OPENABLE;
}

/* The bits that any square under `box` has, and whether every square has `bit`. */
int cells_under(const Ground *ground, Box box);
bool all_cells_have(const Ground *ground, Box box, int bit);

/* Is there a thin wall between a square and the one a step away along one axis? */
bool thin_wall_between(const Ground *ground, int x, int y, int dx, int dy);

/* `solid` is the cell bits that stop this mover. */
bool box_fits(const Ground *ground, Box box, int solid);

/* One step in any direction, without cutting a corner. */
bool box_can_step(const Ground *ground, Box from, Point step, int solid);

/* The same step for a creature that narrows itself to `narrow_span` in an opening too small for it. */
bool box_can_squeeze(const Ground *ground, Box from, Point step, int solid, int narrow_span);

bool box_touches_wall(const Ground *ground, Box box);

#endif
