#include "engine/board/lines.h"

#include <string.h>

#include "engine/base/lanes.h"
#include "engine/dice/rng.h"

/* Lines run between points an eighth of a square inside each corner, so none runs along a wall's face. */
enum { UNITS = 8, NEAR = 1, FAR = UNITS - 1 };

typedef struct {
    int x, y;
} Spot;

static Spot corner_spot(int x, int y, int corner)
{
    return (Spot){x * UNITS + (corner & 1 ? FAR : NEAR), y * UNITS + (corner & 2 ? FAR : NEAR)};
}

/* It rounds down, since an area's origin can lie beyond the map's north or west edge. */
static int square_of(int units)
{
    return (units - (units & (UNITS - 1))) / UNITS;
}

/* What stops a line: the walls and any screen, asked square by square; or `squares`, which holds them both.
 */
typedef struct {
    const Ground *ground;
    const Screen *screen;
    const Squares *squares;
} Obstacles;

enum { CORNERS = 4 };

static ALWAYS_INLINE bool square_stops(Obstacles obstacles, int x, int y)
{
    const Squares *squares = obstacles.squares;
    if (squares)
        return squares->rows[y - squares->extent.north] >> (x - squares->extent.west) & 1;
    return (cell_at(obstacles.ground, x, y) & (CELL_WALL | CELL_DOOR)) ||
           (obstacles.screen && obstacles.screen->stops(obstacles.screen->context, x, y));
}

static ALWAYS_INLINE bool can_cross(Obstacles obstacles, bool has_thin_walls, int x, int y, int dx, int dy)
{
    return !(has_thin_walls && thin_wall_between(obstacles.ground, x, y, dx, dy)) &&
           !square_stops(obstacles, x + dx, y + dy);
}

/* A line that meets a grid corner exactly gets by if either way round it is open. */
static ALWAYS_INLINE bool can_pass_corner(Obstacles obstacles, bool has_thin_walls, int x, int y, int dx,
                                          int dy)
{
    return (can_cross(obstacles, has_thin_walls, x, y, dx, 0) &&
            can_cross(obstacles, has_thin_walls, x + dx, y, 0, dy)) ||
           (can_cross(obstacles, has_thin_walls, x, y, 0, dy) &&
            can_cross(obstacles, has_thin_walls, x, y + dy, dx, 0));
}

static ALWAYS_INLINE bool line_is_clear(Obstacles obstacles, bool has_thin_walls, Spot from, Spot to)
{
    int x = square_of(from.x), y = square_of(from.y), end_x = square_of(to.x), end_y = square_of(to.y);
    int dx = sign_of(to.x - from.x), dy = sign_of(to.y - from.y);
    int across = abs(to.x - from.x), down = abs(to.y - from.y);

    /* Below 0 if the line meets the next column before the next row. */
    int lead = abs((x + (dx > 0)) * UNITS - from.x) * down - abs((y + (dy > 0)) * UNITS - from.y) * across;
    if (square_stops(obstacles, x, y))
        return false;
    while (x != end_x || y != end_y) {
        if (lead < 0) {
            if (!can_cross(obstacles, has_thin_walls, x, y, dx, 0))
                return false;
            x += dx;
            lead += UNITS * down;
        } else if (lead > 0) {
            if (!can_cross(obstacles, has_thin_walls, x, y, 0, dy))
                return false;
            y += dy;
            lead -= UNITS * across;
        } else {
            if (!can_pass_corner(obstacles, has_thin_walls, x, y, dx, dy))
                return false;
            x += dx;
            y += dy;
            lead += UNITS * (down - across);
        }
    }
    return true;
}

static ALWAYS_INLINE int count_lines_with(Obstacles obstacles, bool has_thin_walls, Box from, Box target,
                                          int enough)
{
    int most = 0;
    for (int origin = 0; origin < from.span * from.span * CORNERS; origin++) {
        int own = origin / CORNERS;
        Spot eye = corner_spot(from.x + own % from.span, from.y + own / from.span, origin % CORNERS);
        for (int square = 0; square < target.span * target.span; square++) {
            int x = target.x + square % target.span, y = target.y + square / target.span, clear = 0;
            for (int corner = 0; corner < CORNERS && clear + CORNERS - corner > most; corner++) {
                clear += line_is_clear(obstacles, has_thin_walls, eye, corner_spot(x, y, corner));
                if (clear >= enough)
                    return clear;
            }
            most = max_of(most, clear);
        }
    }
    return most;
}

/* The most corners of one square of `target` that one corner of a square of `from` has lines to. */
static int most_clear_lines(const Ground *ground, const Screen *screen, Box from, Box target, int enough)
{
    Obstacles obstacles = {.ground = ground, .screen = screen};
    return count_lines_with(obstacles, ground->board->kinds & CELL_THIN_WALLS, from, target, enough);
}

static uint64_t columns_of(const Squares *squares, int west, int count)
{
    return ~UINT64_C(0) >> (WIDEST_SQUARES - count) << (west - squares->extent.west);
}

/* Does a run of open squares that meet edge to edge, and never turns north, lead from one space to the other?
 */
static bool runs_south(const Squares *blocked, Box from, Box to)
{
    Extent extent = blocked->extent;
    uint64_t columns = columns_of(blocked, extent.west, extent.east - extent.west + 1), run = 0;
    for (int y = from.y; y < to.y + to.span; y++) {
        uint64_t open = ~blocked->rows[y - extent.north] & columns;
        if (y < from.y + from.span)
            run |= columns_of(blocked, from.x, from.span);
        run &= open;
        for (uint64_t before = 0; run != before;) {
            before = run;
            run = (run | run << 1 | run >> 1) & open;
        }
        if (y >= to.y && (run & columns_of(blocked, to.x, to.span)))
            return true;
    }
    return false;
}

/* The lines from the corners of one square to those of another: a vector for each corner of the first. For a
 * point (x, y), `across * y - down * x - offset` is 0 on a line, and grows with the distance from it. */
typedef struct {
    Lanes across[CORNERS], down[CORNERS], offset[CORNERS];
    LaneMask stopped[CORNERS];
} Sheaf;

static ALWAYS_INLINE void start_sheaf(Sheaf *sheaf, int east, int south)
{
    const Lanes to_x = (Lanes){NEAR, FAR, NEAR, FAR} + (float)(east * UNITS);
    const Lanes to_y = (Lanes){NEAR, NEAR, FAR, FAR} + (float)(south * UNITS);
#pragma GCC unroll 4
    for (int corner = 0; corner < CORNERS; corner++) {
        Spot eye = corner_spot(0, 0, corner);
        sheaf->across[corner] = to_x - (float)eye.x;
        sheaf->down[corner] = to_y - (float)eye.y;
        sheaf->offset[corner] = sheaf->across[corner] * (float)eye.y - sheaf->down[corner] * (float)eye.x;
        sheaf->stopped[corner] = (LaneMask){0};
    }
}

/* Stops the lines that pass through the inside of a square around a point, or with no `radius` through the
 * point itself. All the numbers are whole and small, so floats hold them exactly. */
static ALWAYS_INLINE void stop_lines(Sheaf *sheaf, int x, int y, float radius)
{
#pragma GCC unroll 4
    for (int corner = 0; corner < CORNERS; corner++) {
        Lanes across = sheaf->across[corner], down = sheaf->down[corner];
        Lanes apart = lanes_abs(across * (float)y - down * (float)x - sheaf->offset[corner]);
        sheaf->stopped[corner] |=
            apart < radius * (lanes_abs(across) + lanes_abs(down)) + (radius > 0 ? 0.0F : 1.0F);
    }
}

/* The most clear lines from one corner of the square `from` to the corners of the square `to`. Two squares
 * that meet only at a corner stop a line through that corner. */
static int most_lines_between(const Squares *blocked, Spot from, Spot to)
{
    enum { MIDDLE = UNITS / 2 };
    static const int8_t clear_by_stopped[] = {4, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 0};
    const int east = to.x - from.x, south = to.y - from.y, last_row = max_of(from.y, to.y);
    const uint64_t columns = columns_of(blocked, min_of(from.x, to.x), abs(east) + 1);
    Sheaf sheaf;
    start_sheaf(&sheaf, east, south);
    for (int row = min_of(from.y, to.y); row <= last_row; row++) {
        const uint64_t *squares = &blocked->rows[row - blocked->extent.north];
        for (uint64_t left = *squares & columns; left; left &= left - 1) {
            int x = blocked->extent.west + __builtin_ctzll(left) - from.x, y = row - from.y;
            if (abs(x * south - y * east) > abs(east) + abs(south))
                continue;
            uint64_t below = row < last_row ? squares[1] & columns : 0, square = left & -left;
            stop_lines(&sheaf, x * UNITS + MIDDLE, y * UNITS + MIDDLE, MIDDLE);
            if (below & square >> 1)
                stop_lines(&sheaf, x * UNITS, (y + 1) * UNITS, 0);
            if (below & square << 1)
                stop_lines(&sheaf, (x + 1) * UNITS, (y + 1) * UNITS, 0);
        }
    }
    int most = 0;
    for (int corner = 0; corner < CORNERS; corner++)
        most = max_of(most, clear_by_stopped[bits_of_lanes(sheaf.stopped[corner])]);
    return most;
}

/* The same count as most_clear_lines, where `blocked` holds all that stops a line but thin walls. */
static int most_lines_past(const Ground *ground, const Squares *blocked, Box from, Box target, int enough)
{
    bool has_thin_walls = ground->board->kinds & CELL_THIN_WALLS;

    /* Every line follows such a run, and it is much quicker to see that there is none than to trace many. */
    if ((has_thin_walls || from.span + target.span > 2) && !runs_south(blocked, from, target) &&
        !runs_south(blocked, target, from))
        return 0;
    if (has_thin_walls)
        return count_lines_with((Obstacles){.ground = ground, .squares = blocked}, true, from, target,
                                enough);
    int most = 0;
    for (int own = 0; own < from.span * from.span; own++) {
        Spot eye = {from.x + own % from.span, from.y + own / from.span};
        for (int square = 0; square < target.span * target.span; square++) {
            Spot mark = {target.x + square % target.span, target.y + square / target.span};
            most = max_of(most, most_lines_between(blocked, eye, mark));
            if (most >= enough)
                return enough;
        }
    }
    return most;
}

bool start_screen(Squares *screen, const Board *board, Box a, Box b)
{
    Extent between = extent_between(a, b, 0);
    return between.west >= 0 && between.north >= 0 && between.east < board->width &&
           between.south < board->height && start_squares(screen, between);
}

static void add_walls(const Ground *ground, Squares *squares)
{
    Extent extent = squares->extent;
    uint64_t columns = columns_of(squares, extent.west, extent.east - extent.west + 1);
    for (int y = extent.north; y <= extent.south; y++) {
        uint64_t left = marks_in_row(ground->board, MARKS_OPAQUE, extent.west, y) & columns;
        for (; left; left &= left - 1) {
            if (cell_at(ground, extent.west + __builtin_ctzll(left), y) & (CELL_WALL | CELL_DOOR))
                squares->rows[y - extent.north] |= left & -left;
        }
    }
}

static bool open_door_among(const Ground *ground, Box a, Box b)
{
    for (const Point *door = ground->open_doors; door < ground->open_doors + ground->open_door_count;
         door++) {
        if (door->x >= min_of(a.x, b.x) && door->x < max_of(a.x + a.span, b.x + b.span) &&
            door->y >= min_of(a.y, b.y) && door->y < max_of(a.y + a.span, b.y + b.span))
            return true;
    }
    return false;
}

static uint64_t key_of(Box box)
{
    return (uint64_t)(box.x & 0x3FF) << 14 | (uint64_t)(box.y & 0x3FF) << 4 | (uint64_t)box.span;
}

enum { MOST_LINES = 3 };

/* Visits each square of the board with those marks that lies between two spaces. These are three loops, so
 * `break` does not leave them. */
#define FOR_MARKED_BETWEEN(x, y, board, marks, a, b)                                                         \
    for (Extent rest = on_the_board(board, extent_between(a, b, 0)); rest.west <= rest.east;                 \
         rest.west += 64)                                                                                    \
        for (int x = 0, y = rest.north; y <= rest.south; y++)                                                \
            for (uint64_t left = marks_in_row(board, marks, rest.west, y) &                                  \
                                 ~UINT64_C(0) >> max_of(0, 63 - (rest.east - rest.west));                    \
                 left && (x = rest.west + __builtin_ctzll(left), true); left &= left - 1)

/* Is any opaque square so near the line between two spaces that a line between their corners might meet it?
 */
static bool has_walls_along(const Board *board, Box a, Box b)
{
    /* In half squares, between centres. */
    int from_x = 2 * a.x + a.span, from_y = 2 * a.y + a.span, across = 2 * b.x + b.span - from_x,
        down = 2 * b.y + b.span - from_y;
    int width = (max_of(a.span, b.span) + 1) * (abs(across) + abs(down));
    FOR_MARKED_BETWEEN (x, y, board, MARKS_OPAQUE, a, b) {
        if (abs((2 * x + 1 - from_x) * down - (2 * y + 1 - from_y) * across) <= width)
            return true;
    }
    return false;
}

static NEVER_INLINE int count_clear_lines(const Ground *ground, Box from, Box target, int enough)
{
    if (!has_walls_along(ground->board, from, target))
        return enough;
    Squares walls;
    if (!start_screen(&walls, ground->board, from, target))
        return most_clear_lines(ground, NULL, from, target, enough);
    add_walls(ground, &walls);
    return most_lines_past(ground, &walls, from, target, enough);
}

/* A remembered answer has two halves, each of which is 0 until it is worked out and then one more than its
 * value. */
enum { LINES_HALF = 0x0F, COVER_SHIFT = 4 };

static ALWAYS_INLINE uint8_t *remembered_answer(LineMemo *memo, Box from, Box target)
{
    Box block = {target.x & -TILE_SIDE, target.y & -TILE_SIDE, 0, target.span};
    uint64_t key = key_of(from) << 24 | key_of(block);
    size_t tile = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - TILE_BITS);
    if (RARELY(memo->tile_keys[tile] != key)) {
        memo->tile_keys[tile] = key;
        memset(memo->tiles[tile], 0, sizeof memo->tiles[tile]);
    }
    return &memo->tiles[tile][(target.y - block.y) * TILE_SIDE + target.x - block.x];
}

static bool can_remember(const Ground *ground, Box from, Box target)
{
    return ground->memo && !(RARELY(ground->open_door_count) && open_door_among(ground, from, target));
}

/* Past the walls alone, up to `enough`. */
static ALWAYS_INLINE int clear_lines(const Ground *ground, Box from, Box target, int enough)
{
    if (RARELY(!can_remember(ground, from, target)))
        return count_clear_lines(ground, from, target, enough);
    uint8_t *answer = remembered_answer(ground->memo, from, target);
    if (RARELY(!(*answer & LINES_HALF)))
        *answer |= (uint8_t)(1 + count_clear_lines(ground, from, target, MOST_LINES));
    return (*answer & LINES_HALF) - 1;
}

static bool earth_between(Box a, Box b)
{
    return (a.z == UNDERGROUND || b.z == UNDERGROUND) && (a.z != b.z || squares_between(a, b) > 1);
}

bool line_between(const Ground *ground, Box a, Box b, const Screen *screen)
{
    if (earth_between(a, b))
        return false;
    if (screen)
        return most_clear_lines(ground, screen, a, b, 1);
    return !(ground->board->kinds & CELL_OPAQUE) || clear_lines(ground, b, a, 1);
}

/* Its answer is remembered under a digest of the two spaces and of every square between them that stops a
 * line, so it serves until one of those changes. */
bool line_past(const Ground *ground, Box a, Box b, Squares *screen)
{
    int rows = screen->extent.south - screen->extent.north + 1;
    uint64_t any = 0;
    for (int row = 0; row < rows; row++)
        any |= screen->rows[row];
    if (!any || earth_between(a, b))
        return line_between(ground, a, b, NULL);
    if (ground->board->kinds & CELL_OPAQUE)
        add_walls(ground, screen);
    if (!ground->memo)
        return most_lines_past(ground, screen, a, b, 1);
    uint64_t digest = key_of(a) << 24 | key_of(b);
    for (int row = 0; row < rows; row++)
        digest = rng_mix(digest) + screen->rows[row];
    uint64_t key = rng_mix(digest) >> 2;
    uint64_t *entry = &ground->memo->screened_lines[key % COUNT_OF(ground->memo->screened_lines)];
    if (*entry >> 2 != key)
        *entry = key << 2 | (uint64_t)most_lines_past(ground, screen, a, b, 1);
    return *entry & MOST_LINES;
}

/* A fraction with a positive denominator, for exact comparison along a line. */
typedef struct {
    int top, bottom;
} Fraction;

static bool is_less(Fraction a, Fraction b)
{
    return a.top * b.bottom < b.top * a.bottom;
}

/* Narrows (enter, leave) to the part of the line that is strictly between `low` and `high` on one axis. */
static bool clip_axis(int from, int to, int low, int high, Fraction *enter, Fraction *leave)
{
    if (from == to)
        return from > low && from < high;
    int length = abs(to - from);
    Fraction first = {to > from ? low - from : from - high, length};
    Fraction last = {to > from ? high - from : from - low, length};
    if (is_less(*enter, first))
        *enter = first;
    if (is_less(last, *leave))
        *leave = last;
    return is_less(*enter, *leave);
}

bool box_is_between(Box from, Box to, Box between)
{
    /* Half squares keep every centre whole. Height is taken at the lowest layer, where bodies stand. */
    Fraction enter = {0, 1}, leave = {1, 1};
    return clip_axis(2 * from.x + from.span, 2 * to.x + to.span, 2 * between.x,
                     2 * (between.x + between.span), &enter, &leave) &&
           clip_axis(2 * from.y + from.span, 2 * to.y + to.span, 2 * between.y,
                     2 * (between.y + between.span), &enter, &leave) &&
           clip_axis(2 * from.z + 1, 2 * to.z + 1, 2 * between.z, 2 * (between.z + box_height(between)),
                     &enter, &leave) &&
           !boxes_overlap(between, from) && !boxes_overlap(between, to);
}

/* An obstacle shields the one who is not using it: beside the attacker alone, it is shot over or through. */
static Cover obstacle_cover(const Ground *ground, Box from, Box target)
{
    Cover best = COVER_NONE;
    FOR_MARKED_BETWEEN (x, y, ground->board, MARKS_OBSTACLES, from, target) {
        Box obstacle = {x, y, 0, 1};
        if (!box_is_between(from, target, obstacle) ||
            (squares_between(from, obstacle) == 1 && squares_between(target, obstacle) > 1))
            continue;
        if (cell_at(ground, x, y) & CELL_SLIT)
            return COVER_THREE_QUARTERS;
        best = COVER_HALF;
    }
    return best;
}

static NEVER_INLINE Cover work_out_cover(const Ground *ground, Box from, Box target)
{
    static const Cover by_clear_lines[] = {COVER_TOTAL, COVER_THREE_QUARTERS, COVER_HALF, COVER_NONE};
    Cover cover = COVER_NONE;
    if (ground->board->kinds & CELL_OPAQUE)
        cover = by_clear_lines[clear_lines(ground, from, target, MOST_LINES)];
    if (cover < COVER_THREE_QUARTERS && (ground->board->kinds & (CELL_LOW | CELL_SLIT))) {
        Cover obstacle = obstacle_cover(ground, from, target);
        return obstacle > cover ? obstacle : cover;
    }
    return cover;
}

/* It is remembered only between two spaces on the ground. */
Cover terrain_cover(const Ground *ground, Box from, Box target)
{
    if (RARELY((from.z | target.z) || !can_remember(ground, from, target)))
        return earth_between(from, target) ? COVER_TOTAL : work_out_cover(ground, from, target);
    uint8_t *answer = remembered_answer(ground->memo, from, target);
    if (RARELY(!(*answer >> COVER_SHIFT))) {
        Cover cover = work_out_cover(ground, from, target);
        *answer |= (uint8_t)((1 + cover) << COVER_SHIFT);
    }
    return (Cover)((*answer >> COVER_SHIFT) - 1);
}
