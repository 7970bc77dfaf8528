/* Marks in a window the spaces of other creatures, the edges of foes' reach, and the steps that fear forbids.
 */
#include "engine/rules/actions/reactions.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/bands.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"
#include "engine/rules/path/window.h"

static void mark_space(Window *window, CreatureId id)
{
    const Mover *mover = window->mover;
    const Creature *other = creature(mover->fight, id);
    Patch patch = patch_over(window, extent_around(other->box, 0));
    if (patch.top > patch.bottom)
        return;
    Crowd crowd = crowding_by(mover, id);
    if (crowd.taken && mover->self->size == SIZE_TINY && other->size == SIZE_TINY)
        crowd.taken = crowd_at(mover, other->box).taken; /* several fit in a square */
    bool is_rough = crowd.difficult && !crowd.blocks && !has_rule(mover->self, RULE_IGNORES_DIFFICULT);
    for (int row = patch.top; row <= patch.bottom; row++) {
        if (crowd.blocks)
            window->open[row] &= ~patch.columns;
        if (is_rough)
            window->rough[row] |= patch.columns;
        if (crowd.taken)
            window->taken[row] |= patch.columns;
    }
    window->has_rough |= is_rough;
    window->is_bare = false;
}

static uint64_t column_bit(int column)
{
    return (unsigned)column < WINDOW_ROWS ? UINT64_C(1) << column : 0;
}

/* Marks the edges of the places that are within a foe's reach. */
static void mark_reach(Window *window, Box foe, int reach)
{
    Box own = window->mover->self->box;
    Extent squares = extent_around(foe, reach);
    Patch patch = patch_over(window, squares);
    if (patch.top > patch.bottom)
        return;
    uint64_t west = column_bit(WINDOW_CENTRE + squares.west - own.span + 1 - own.x);
    uint64_t east = column_bit(WINDOW_CENTRE + squares.east - own.x);
    bool is_highest = window->height == foe.z + foe.span - 1 + reach;
    bool is_lowest = window->height == foe.z - own.span + 1 - reach;
    for (int row = patch.top; row <= patch.bottom; row++) {
        window->exits.west[row] |= west;
        window->exits.east[row] |= east;
        if (is_highest)
            window->exits.up[row] |= patch.columns;
        if (is_lowest)
            window->exits.down[row] |= patch.columns;
    }
    /* Where the window's own edge cuts the patch short, there is no step to take. */
    window->exits.north[patch.top] |= patch.columns;
    window->exits.south[patch.bottom] |= patch.columns;
    window->has_threats = true;
    window->is_bare = false;
}

static void mark_creature(Window *window, const Goal *goal, CreatureId id)
{
    const Mover *mover = window->mover;
    const Creature *other = creature(mover->fight, id);
    int reach = other->derived.reach / FEET_PER_SQUARE;
    int apart = abs(axis_offset(window->height, mover->self->box.span, other->box.z, box_height(other->box)));
    if (!apart)
        mark_space(window, id);
    if (apart <= reach && is_threat(mover, id) && !must_leave_reach(mover, goal, id))
        mark_reach(window, other->box, reach);
}

/* Among ordinary creatures on foot, foes block each other and allies pass, so each takes a few operations. */
static void mark_ordinary(Window *window, CreatureId base, uint64_t near, uint64_t *threats)
{
    const Creature *self = window->mover->self;
    const World *world = window->mover->fight->world;
    const RosterPage *page = roster_page_of(world, base);
    const Creature *creatures = &world->creatures[base];
    ptrdiff_t row_shift = WINDOW_CENTRE - self->box.y;
    int column_shift = WINDOW_CENTRE - self->box.x;
    uint64_t foes = near & ~creatures_on_side(world, base, self->side);
    for (uint64_t left = near ^ foes; left; left &= left - 1) {
        size_t at = (unsigned)__builtin_ctzll(left);
        window->taken[page->north[at] + row_shift] |= UINT64_C(1) << (page->west[at] + column_shift);
    }
    for (uint64_t left = foes; left; left &= left - 1) {
        size_t at = (unsigned)__builtin_ctzll(left);
        ptrdiff_t row = page->north[at] + row_shift;
        uint64_t place = UINT64_C(1) << (page->west[at] + column_shift);
        window->foes[row] |= place;
        if (!RARELY(creatures[at].paid & BIT(COST_REACTION)) || can_take_opportunity(&creatures[at]))
            threats[row] |= place;
    }
}

/* Does for ordinary foes what must_leave_reach does. */
static void drop_threats_left_behind(const Window *window, const Goal *goal, uint64_t *threats)
{
    Box own = window->mover->self->box;
    for (int row = WINDOW_CENTRE - 1; row <= WINDOW_CENTRE + 1; row++) {
        uint64_t left_behind = WIDENED(column_bit(WINDOW_CENTRE));
        if (goal->exact && abs(WINDOW_CENTRE + goal->box.y - own.y - row) <= 1)
            left_behind &= ~WIDENED(column_bit(WINDOW_CENTRE + goal->box.x - own.x));
        threats[row] &= ~left_behind;
    }
}

static ALWAYS_INLINE void mark_crowd_in_bands(Window *window, const uint64_t *threats)
{
    Exits *exits = &window->exits;
    Band any = {0};
    for (int row = window->bands.first, last = window->bands.last; row <= last; row += BAND_ROWS) {
        Band above = BAND(threats, row - 1), below = BAND(threats, row + 1),
             near = above | BAND(threats, row) | below;
        SET_BAND(window->open, row, BAND(window->open, row) & ~BAND(window->foes, row));
        SET_BAND(exits->west, row, BAND(exits->west, row) | near >> 1);
        SET_BAND(exits->east, row, BAND(exits->east, row) | near << 1);
        SET_BAND(exits->north, row, BAND(exits->north, row) | WIDENED(below));
        SET_BAND(exits->south, row, BAND(exits->south, row) | WIDENED(above));
        any |= near;
    }
    window->has_threats |= ANY_IN(any) != 0;
}

FOR_AVX2 static void mark_crowd_with_avx2(Window *window, const uint64_t *threats)
{
    mark_crowd_in_bands(window, threats);
}

void mark_creatures(Window *window, const Goal *goal)
{
    const Mover *mover = window->mover;
    const World *world = mover->fight->world;
    window->has_crowd = (creatures_in_group(world, mover->id, GROUP_ORDINARY) & bit_of(mover->id)) &&
                        is_earthbound(mover) && mover->provokes;
    Rows threats;
    clear_bands(threats, window->bands);
    Extent within = extent_around(mover->self->box, window->radius + 1);
    Extent around = extent_around(mover->self->box, window->radius + world->longest_reach / FEET_PER_SQUARE);
    FOR_ROSTER_PAGES (base, world) {
        uint64_t others = creatures_in_group(world, base, GROUP_PRESENT) & ~only_creature(mover->id, base);
        if (window->has_crowd) {
            uint64_t ordinary = others & creatures_in_group(world, base, GROUP_ORDINARY);
            mark_ordinary(window, base, ordinary & creatures_over(world, base, within), threats);
            others &= ~ordinary;
        }
        if (others)
            others &= creatures_over(world, base, around);
        for (; others; others &= others - 1)
            mark_creature(window, goal, base + __builtin_ctzll(others));
    }
    if (!window->has_crowd)
        return;
    if (goal)
        drop_threats_left_behind(window, goal, threats);
    if (HAS_AVX2)
        mark_crowd_with_avx2(window, threats);
    else
        mark_crowd_in_bands(window, threats);
}

/* The columns from `first` to `last`, either of which may lie outside the window. */
static uint64_t any_columns_from(int first, int last)
{
    first = max_of(first, 0);
    last = min_of(last, WINDOW_ROWS - 1);
    return first <= last ? columns_from(first, last) : 0;
}

/* The distance to the source is the longest of those along the three axes, so a step comes nearer if it ends
 * nearer than that along every axis. */
static void mark_fear(Window *window, Box source)
{
    Box own = window->mover->self->box;
    int west = WINDOW_CENTRE + source.x - own.span + 1 - own.x, east = west + own.span + source.span - 2;
    int up = abs(box_offset(own, source).z);
    uint64_t closing[MOVES_ON_AN_AXIS] = {any_columns_from(east + 1, WINDOW_ROWS), 0,
                                          any_columns_from(0, west - 1)};
    channel_window(window);
    for (int row = window->top; row <= window->bottom; row++) {
        int y = square_in_window(window, 0, row).y;
        int before = max_of(up, abs(axis_offset(y, own.span, source.y, source.span)));
        for (int south = -1; south <= 1; south++) {
            int after = max_of(up, abs(axis_offset(y + south, own.span, source.y, source.span)));
            uint64_t nearer_down =
                after < before ? ~UINT64_C(0) : ~any_columns_from(west - after, east + after);
            for (int step = -1; step <= 1; step++) {
                uint64_t nearer_across = closing[1 + step];
                if (before)
                    nearer_across |= any_columns_from(west - before + 1 - step, east + before - 1 - step);
                window->may_step[1 + south][1 + step][row] &= ~(nearer_across & nearer_down);
            }
        }
    }
}

void mark_fears(Window *window)
{
    const Mover *mover = window->mover;
    const Fight *fight = mover->fight;
    FOR_CREATURES (id, fight->world) {
        if (dreads(fight, mover->id, id) ||
            (mover->self->controlled && dreads(fight, mover->self->rider, id)))
            mark_fear(window, creature(fight, id)->box);
    }
}
