/* Marks walls, rough ground and water in a window. */
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/way.h"
#include "engine/rules/path/window.h"

/* The squares that stop a mover, in the rows and columns of its window. */
typedef struct {
    uint64_t solid[WINDOW_ROWS];
    uint64_t west_walls[WINDOW_ROWS], north_walls[WINDOW_ROWS]; /* thin ones, along those edges */
} Walls;

static uint64_t marks_in_window(const Window *window, Marks marks, int row)
{
    const Board *board = window->mover->ground.board;
    Point west_end = square_in_window(window, 0, row);
    return west_end.y >= 0 && west_end.y < board->height ? marks_in_row(board, marks, west_end.x, west_end.y)
                                                         : 0;
}

/* The open doors of a row, and the holes in its walls. */
static uint64_t opened_squares(const Window *window, int row)
{
    const Ground *ground = &window->mover->ground;
    Point west_end = square_in_window(window, 0, row);
    uint64_t opened = 0;
    for (int i = 0; i < ground->open_door_count; i++) {
        Point door = point_minus(ground->open_doors[i], west_end);
        if (door.y == 0 && door.x >= 0 && door.x < WINDOW_ROWS)
            opened |= UINT64_C(1) << door.x;
    }
    return opened;
}

/* The places where a rectangle of this size would cover a marked square of this row or the next ones. */
static ALWAYS_INLINE uint64_t covering(const uint64_t *rows, int across, int down)
{
    uint64_t any = 0, covered = 0;
    for (int i = 0; i < down; i++)
        any |= rows[i];
    for (int i = 0; i < across; i++)
        covered |= any >> i;
    return covered;
}

/* The places in a row where a rectangle has no wall in it. */
static ALWAYS_INLINE uint64_t clear_places(const Walls *walls, int row, int across, int down)
{
    return ~(covering(walls->solid + row, across, down) |
             covering(walls->west_walls + row, across - 1, down) >> 1 |
             covering(walls->north_walls + row + 1, across, down - 1));
}

/* The places in a row where a body `narrow` squares across would have a wall on each side. */
static uint64_t narrows(const Walls *walls, int row, int narrow)
{
    uint64_t upright = covering(walls->solid + row, 1, narrow),
             thin = covering(walls->west_walls + row, 1, narrow);
    uint64_t to_the_west = upright << 1 | thin, to_the_east = (upright | thin) >> narrow;
    uint64_t to_the_north =
        covering(walls->solid + row - 1, narrow, 1) | covering(walls->north_walls + row, narrow, 1);
    uint64_t to_the_south = covering(walls->solid + row + narrow, narrow, 1) |
                            covering(walls->north_walls + row + narrow, narrow, 1);
    return ((to_the_west & to_the_east) | (to_the_north & to_the_south)) &
           clear_places(walls, row, narrow, narrow);
}

/* The columns of all the squares that the mover could cover or touch. */
static uint64_t columns_touched(const Window *window)
{
    return columns_from(WINDOW_CENTRE - window->radius - 1,
                        WINDOW_CENTRE + window->radius + window->mover->self->box.span);
}

/* A step needs the whole rectangle that it sweeps to be clear, so that no corner is cut. */
static ALWAYS_INLINE void mark_steps_between_walls(Window *window, const Walls *walls, int span)
{
    enum { BACK, STILL, ON };
    channel_window(window);
    for (int row = window->top; row <= window->bottom; row++) {
        uint64_t across = clear_places(walls, row, span + 1, span),
                 down = clear_places(walls, row, span, span + 1);
        uint64_t diagonal = clear_places(walls, row, span + 1, span + 1);
        window->open[row] &= clear_places(walls, row, span, span);
        window->may_step[STILL][ON][row] = across;
        window->may_step[STILL][BACK][row] = across << 1;
        window->may_step[ON][STILL][row] = window->may_step[BACK][STILL][row + 1] = down;
        window->may_step[ON][ON][row] = window->may_step[BACK][ON][row + 1] = diagonal;
        window->may_step[ON][BACK][row] = window->may_step[BACK][BACK][row + 1] = diagonal << 1;
    }
}

static bool mark_walls(Window *window)
{
    const Mover *mover = window->mover;
    int kinds = mover->ground.board->kinds, span = mover->self->box.span;
    Walls walls;
    uint64_t any = 0, doors = 0;
    for (int row = window->top - 1; row <= window->bottom + span; row++) {
        uint64_t opened = mover->ground.open_door_count ? opened_squares(window, row) : 0;
        uint64_t doorways = kinds & CELL_DOOR ? marks_in_window(window, MARKS_DOORS, row) : 0;
        uint64_t shut = doorways & ~opened, holes = opened & ~doorways;
        walls.solid[row] = marks_in_window(window, MARKS_WALLS, row) | (mover->solid & CELL_DOOR ? shut : 0);
        walls.west_walls[row] = kinds & CELL_WALL_WEST ? marks_in_window(window, MARKS_WEST_WALLS, row) : 0;
        walls.north_walls[row] =
            kinds & CELL_WALL_NORTH ? marks_in_window(window, MARKS_NORTH_WALLS, row) : 0;
        walls.solid[row] &= ~holes;
        walls.west_walls[row] &= ~holes;
        walls.north_walls[row] &= ~holes;
        doors |= shut;
        any |= walls.solid[row] | walls.west_walls[row] | walls.north_walls[row] | shut;
    }
    if (!(any & columns_touched(window)))
        return true;
    bool passes_some_walls = !(mover->solid & CELL_SLIT);
    bool may_squeeze_by_a_door = span > 1 && !(mover->solid & CELL_DOOR) && (doors & columns_touched(window));
    if (passes_some_walls || may_squeeze_by_a_door)
        return false;
    for (int row = window->top; span > 1 && row <= window->bottom + 1; row++) {
        if (narrows(&walls, row, span - 1) & columns_touched(window))
            return false;
    }
    if (span == 1) /* This usual case is compiled apart, without its loops. */
        mark_steps_between_walls(window, &walls, 1);
    else
        mark_steps_between_walls(window, &walls, span);
    return true;
}

static void mark_rough_ground(Window *window)
{
    int span = window->mover->self->box.span;
    uint64_t squares[WINDOW_ROWS], any = 0;
    for (int row = window->top; row < window->bottom + span; row++)
        squares[row] = marks_in_window(window, MARKS_ROUGH, row);
    for (int row = window->top; row <= window->bottom; row++) {
        window->rough[row] = covering(squares + row, span, span) & window->columns;
        any |= window->rough[row];
    }
    window->has_rough = any;
    window->is_bare &= !any;
}

bool mark_terrain(Window *window)
{
    const Mover *mover = window->mover;
    const Board *board = mover->ground.board;
    bool feels_the_ground = window->height == 0 && (is_earthbound(mover) || board->flooded) &&
                            !has_rule(mover->self, RULE_IGNORES_DIFFICULT);
    if ((board->kinds & (CELL_DIFFICULT | CELL_LOW)) && feels_the_ground)
        mark_rough_ground(window);
    return !(board->kinds & (CELL_SOLID | CELL_THIN_WALLS)) || mark_walls(window);
}

/* Water costs one who cannot swim what rough ground does, but the two together cost more. */
bool mark_water(Window *window)
{
    const Mover *mover = window->mover;
    if (!is_earthbound(mover))
        return true;
    int span = mover->self->box.span, swim_feet = mover->feet_left[MODE_SWIM];
    bool wades = swim_feet < 0 && !has_rule(mover->self, RULE_WALKS_ON_WATER);
    uint64_t dry[WINDOW_ROWS];
    for (int row = window->top; row < window->bottom + span; row++)
        dry[row] = ~marks_in_window(window, MARKS_WATER, row);
    for (int row = window->top; row <= window->bottom; row++) {
        uint64_t water = ~covering(dry + row, span, span) & window->columns;
        if (!water)
            continue;
        window->has_water = true;
        if (wades && (water & window->rough[row]))
            return false;
        if (wades) {
            window->rough[row] |= water;
            window->has_rough = true;
        }
    }
    return !window->has_water || swim_feet < 0 || swim_feet == mover->feet_left[MODE_WALK];
}
