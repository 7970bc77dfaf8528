#include "engine/rules/path/window.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/bands.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"

static ALWAYS_INLINE void clear_window(Window *window)
{
    Exits *exits = &window->exits;
    Bands bands = window->bands;
    Band none = {0}, first_rows = {0, 1, 2, 3};
    uint64_t top = (uint64_t)window->top, bottom = (uint64_t)window->bottom, columns = window->columns;
    for (int row = bands.first; row <= bands.last; row += BAND_ROWS) {
        /* The top bit of a difference is set in a row that lies outside. */
        Band rows = first_rows + (uint64_t)row, outside = ((rows - top) | (bottom - rows)) >> 63;
        SET_BAND(window->open, row, (outside - 1) & columns);
        SET_BAND(window->rough, row, none);
        SET_BAND(window->taken, row, none);
        SET_BAND(window->hazard, row, none);
        SET_BAND(window->foes, row, none);
        SET_BAND(exits->west, row, none);
        SET_BAND(exits->east, row, none);
        SET_BAND(exits->north, row, none);
        SET_BAND(exits->south, row, none);
        SET_BAND(exits->up, row, none);
        SET_BAND(exits->down, row, none);
    }
    clear_margins(window->taken, bands);
    clear_margins(window->foes, bands);
    clear_margins(exits->west, bands);
    clear_margins(exits->east, bands);
    clear_margins(exits->north, bands);
    clear_margins(exits->south, bands);
}

FOR_AVX2 static void clear_window_with_avx2(Window *window)
{
    clear_window(window);
}

void channel_window(Window *window)
{
    if (window->is_channelled)
        return;
    window->is_channelled = true;
    for (int south = 0; south < MOVES_ON_AN_AXIS; south++) {
        for (int east = 0; east < MOVES_ON_AN_AXIS; east++) {
            for (int row = window->bands.first; row <= window->bands.last; row += BAND_ROWS)
                SET_BAND(window->may_step[south][east], row, ~(Band){0});
            clear_margins(window->may_step[south][east], window->bands);
        }
    }
}

bool open_window(Window *window, const Mover *mover, const Goal *goal, int height, int radius)
{
    const Board *board = mover->ground.board;
    Box own = mover->self->box;
    window->mover = mover;
    window->height = height;
    window->radius = radius;
    window->top = WINDOW_CENTRE - min_of(radius, own.y);
    window->bottom = WINDOW_CENTRE + min_of(radius, board->height - own.span - own.y);
    window->columns = columns_from(WINDOW_CENTRE - min_of(radius, own.x),
                                   WINDOW_CENTRE + min_of(radius, board->width - own.span - own.x));
    window->bands = bands_over(window->top, window->bottom);
    window->has_water = window->has_rough = window->has_hazards = window->has_threats = false;
    window->is_channelled = false;
    window->is_bare = true;
    if (HAS_AVX2)
        clear_window_with_avx2(window);
    else
        clear_window(window);

    if ((board->kinds & CELL_TERRAIN) && !mark_terrain(window))
        return false;
    mark_creatures(window, goal);
    if (mover->afraid)
        mark_fears(window);
    if (mover->hindered && !mark_zones(window))
        return false;
    if ((board->kinds & CELL_WATER) && !mark_water(window))
        return false;
    return !window->has_rough || mover->step_feet == FEET_PER_SQUARE;
}
