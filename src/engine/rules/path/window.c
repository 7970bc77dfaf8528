/* Marks creatures and zones in a window. */
#include "engine/rules/path/window.h"

#include <string.h>

#include "engine/rules/actions/reactions.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/hindrances.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"

int even_going_feet(const Mover *mover)
{
    const int *feet_left = mover->feet_left;
    if (mover->afraid || mover->fight->settings.long_diagonals || mover->self->box.z == UNDERGROUND)
        return -1;
    if (is_earthbound(mover))
        return feet_left[MODE_WALK];
    if (has_rule(mover->self, RULE_SLOW_VERTICALLY))
        return -1;
    if (!mover->ground.board->flooded) {
        int unwinged = max_of(feet_left[MODE_WALK], max_of(feet_left[MODE_SWIM], feet_left[MODE_CLIMB]));
        return feet_left[MODE_FLY] >= unwinged ? feet_left[MODE_FLY] : -1;
    }
    if (feet_left[MODE_SWIM] >= 0)
        return feet_left[MODE_SWIM] >= feet_left[MODE_WALK] ? feet_left[MODE_SWIM] : -1;
    return feet_left[MODE_BURROW] < 0 ? feet_left[MODE_WALK] : -1;
}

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
            window->rows[row].open &= ~patch.columns;
        if (is_rough)
            window->rows[row].rough |= patch.columns;
        if (crowd.taken)
            window->rows[row].taken |= patch.columns;
    }
    window->has_rough |= is_rough;
    window->is_bare &= !crowd.blocks && !is_rough;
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
        Exits *exits = &window->rows[row].exits;
        exits->west |= west;
        exits->east |= east;
        if (is_highest)
            exits->up |= patch.columns;
        if (is_lowest)
            exits->down |= patch.columns;
    }
    /* Where the window's own edge cuts the patch short, there is no step to take. */
    window->rows[patch.top].exits.north |= patch.columns;
    window->rows[patch.bottom].exits.south |= patch.columns;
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

/* `foes` has a bit for each foe that fills one square and reaches one square. */
static void mark_ordinary_reaches(Window *window, const Goal *goal, uint64_t *foes)
{
    Box own = window->mover->self->box;
    for (int row = WINDOW_CENTRE - 1; goal && row <= WINDOW_CENTRE + 1;
         row++) { /* as must_leave_reach does */
        uint64_t left_behind = widened(column_bit(WINDOW_CENTRE));
        if (goal->exact && abs(WINDOW_CENTRE + goal->box.y - own.y - row) <= 1)
            left_behind &= ~widened(column_bit(WINDOW_CENTRE + goal->box.x - own.x));
        foes[row] &= ~left_behind;
    }
    for (int row = window->top, bottom = window->bottom; row <= bottom; row++) {
        uint64_t near = foes[row - 1] | foes[row] | foes[row + 1];
        if (!near)
            continue;
        Exits *exits = &window->rows[row].exits;
        exits->west |= near >> 1;
        exits->east |= near << 1;
        exits->north |= widened(foes[row + 1]);
        exits->south |= widened(foes[row - 1]);
        window->has_threats = true;
    }
}

/* Among ordinary creatures on foot, foes block each other and allies pass, so a crowd takes a few operations
 * for each. */
static void mark_ordinary(Window *window, CreatureId base, uint64_t near, uint64_t *threats)
{
    const Mover *mover = window->mover;
    const Fight *fight = mover->fight;
    const RosterPage *page = roster_page_of(fight->world, base);
    int row_shift = WINDOW_CENTRE - mover->self->box.y, column_shift = WINDOW_CENTRE - mover->self->box.x;
    uint64_t foes = near & ~creatures_on_side(fight->world, base, mover->self->side);
    for (uint64_t left = near ^ foes; left; left &= left - 1) {
        int at = __builtin_ctzll(left);
        window->rows[page->north[at] + row_shift].taken |= UINT64_C(1) << (page->west[at] + column_shift);
    }
    for (uint64_t left = foes; left; left &= left - 1) {
        int at = __builtin_ctzll(left), row = page->north[at] + row_shift;
        uint64_t place = UINT64_C(1) << (page->west[at] + column_shift);
        const Creature *foe = creature(fight, base + at);
        window->rows[row].open &= ~place;
        if (!(foe->paid & BIT(COST_REACTION)) || can_take_opportunity(foe))
            threats[row] |= place;
    }
}

static void mark_creatures(Window *window, const Goal *goal)
{
    const Mover *mover = window->mover;
    const World *world = mover->fight->world;
    bool is_ordinary =
        (creatures_in_group(world, mover->id, GROUP_ORDINARY) & bit_of(mover->id)) && is_earthbound(mover);
    uint64_t threats[WINDOW_ROWS];
    memset(threats + window->top - 1, 0, (size_t)(window->bottom - window->top + 3) * sizeof *threats);
    Extent within = extent_around(mover->self->box, window->radius + 1);
    Extent around = extent_around(mover->self->box, window->radius + world->longest_reach / FEET_PER_SQUARE);
    FOR_ROSTER_PAGES (base, world) {
        uint64_t others = creatures_in_group(world, base, GROUP_PRESENT) & ~only_creature(mover->id, base);
        if (is_ordinary) {
            uint64_t ordinary = others & creatures_in_group(world, base, GROUP_ORDINARY);
            mark_ordinary(window, base, ordinary & creatures_over(world, base, within), threats);
            others &= ~ordinary;
        }
        if (others)
            others &= creatures_over(world, base, around);
        for (; others; others &= others - 1)
            mark_creature(window, goal, base + __builtin_ctzll(others));
    }
    if (is_ordinary && mover->provokes)
        mark_ordinary_reaches(window, goal, threats);
}

/* A barrier that the mover is outside of keeps it out, and one that it is inside keeps it in. Any other lets
 * it cross one way only, which rows of bits do not tell. */
static bool mark_barrier(Window *window, const Effect *zone, Patch patch)
{
    const Mover *mover = window->mover;
    int blocks = lasting_of(mover->fight, zone)->blocks;
    if (!(blocks & (BIT(BARS_ENTRY) | BIT(BARS_EXIT))) || !zone_picks(mover->fight, zone, mover->id))
        return true;
    Region region = zone_region(mover->fight, zone);
    bool kept_in = (blocks & BIT(BARS_EXIT)) && region_encloses(&region, mover->self->box);
    bool kept_out = (blocks & BIT(BARS_ENTRY)) && !region_overlaps(&region, mover->self->box);
    if (!kept_in && !kept_out)
        return false;
    for (int row = window->top; row <= window->bottom; row++) {
        uint64_t inside = 0, left = row >= patch.top && row <= patch.bottom ? patch.columns : 0;
        for (; left; left &= left - 1) {
            Box body = body_at(mover, square_in_window(window, __builtin_ctzll(left), row));
            if (kept_in ? region_encloses(&region, body) : region_overlaps(&region, body))
                inside |= left & -left;
        }
        window->rows[row].open &= kept_in ? inside : ~inside;
    }
    window->is_bare = false;
    return true;
}

static bool mark_zone(Window *window, const Effect *zone, Patch patch)
{
    const Mover *mover = window->mover;
    const Lasting *lasting = lasting_of(mover->fight, zone);
    if (is_flagged(lasting, LASTING_CLEARS))
        return false;
    Hindrance hindrance = hindrance_of(mover, zone);
    bool flies = !is_earthbound(mover) && !mover->ground.board->flooded;
    bool is_rough =
        (hindrance.tight || (hindrance.rough && !flies)) && !has_rule(mover->self, RULE_IGNORES_DIFFICULT);
    bool is_odd = hindrance.headwind || hindrance.least_squares > 1;
    if (!is_rough && !is_odd && !hindrance.hazardous)
        return true;
    for (int row = patch.top; row <= patch.bottom; row++) {
        Point west_end = square_in_window(window, 0, row);
        uint64_t places = zone_affects_along(mover->fight, zone, mover->id, body_at(mover, west_end),
                                             patch.columns & window->columns);
        if (!places)
            continue;
        if (is_odd)
            return false;
        if (is_rough)
            window->rows[row].rough |= places;
        if (hindrance.hazardous)
            window->rows[row].hazard |= places;
        window->has_rough |= is_rough;
        window->has_hazards |= hindrance.hazardous;
        window->is_bare = false;
    }
    return true;
}

static bool mark_zones(Window *window)
{
    const Fight *fight = window->mover->fight;
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone) || !may_hinder(fight, zone))
            continue;
        Patch patch = patch_over(window, zone_extent(fight, zone));
        if (patch.top <= patch.bottom &&
            !(mark_barrier(window, zone, patch) && mark_zone(window, zone, patch)))
            return false;
    }
    return true;
}

bool open_window(Window *window, const Mover *mover, const Goal *goal, int height, int radius)
{
    const Board *board = mover->ground.board;
    Box own = mover->self->box;
    int top = WINDOW_CENTRE - min_of(radius, own.y);
    int bottom = WINDOW_CENTRE + min_of(radius, board->height - own.span - own.y);
    uint64_t columns = columns_from(WINDOW_CENTRE - min_of(radius, own.x),
                                    WINDOW_CENTRE + min_of(radius, board->width - own.span - own.x));
    window->mover = mover;
    window->height = height;
    window->radius = radius;
    window->top = top;
    window->bottom = bottom;
    window->columns = columns;
    window->is_walled = window->has_water = window->has_rough = false;
    window->has_hazards = window->has_threats = false;
    window->is_bare = true;
    memset(window->rows + top - 1, 0, (size_t)(bottom - top + 3) * sizeof *window->rows);
    for (int row = top; row <= bottom; row++)
        window->rows[row].open = columns;

    if ((board->kinds & CELL_TERRAIN) && !mark_terrain(window))
        return false;
    mark_creatures(window, goal);
    if (mover->hindered && !mark_zones(window))
        return false;
    if ((board->kinds & CELL_WATER) && !mark_water(window))
        return false;
    return !window->has_rough || mover->step_feet == FEET_PER_SQUARE;
}
