#include "engine/rules/path/flood_map.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"

static uint64_t columns_from(int first, int last)
{
    return (UINT64_C(2) << last) - (UINT64_C(1) << first);
}

/* Marks where the mover would be within `margin` squares of `box`, and returns whether it could be. */
static bool mark_near(const Window *window, uint64_t *rows, Box box, int margin)
{
    Box own = window->mover->self->box;
    int before = own.span - 1 + margin, after = box.span - 1 + margin;
    int first = CENTRE + max_of(-window->radius, box.x - own.x - before),
        last = CENTRE + min_of(window->radius, box.x - own.x + after);
    int top = max_of(window->top, CENTRE + box.y - own.y - before),
        bottom = first > last ? -1 : min_of(window->bottom, CENTRE + box.y - own.y + after);
    for (int row = top; row <= bottom; row++)
        rows[row] |= columns_from(first, last);
    return top <= bottom;
}

/* Where a body so many squares across would cover a marked square of this row and the next ones. */
static uint64_t covering(const uint64_t *rows, int across, int down)
{
    uint64_t any = 0, covered = 0;
    for (int i = 0; i < down; i++)
        any |= rows[i];
    for (int i = 0; i < across; i++)
        covered |= any >> i;
    return covered;
}

/* Is there an opening here that the mover could squeeze through? */
static bool has_narrows(const uint64_t *walls, int narrow)
{
    uint64_t upright = covering(walls, 1, narrow);
    return ((upright << 1 & upright >> narrow) |
            (covering(walls - 1, narrow, 1) & covering(walls + narrow, narrow, 1))) &
           ~covering(walls, narrow, narrow);
}

static uint64_t walls_in_row(const Mover *mover, int x, int y)
{
    const Ground *ground = &mover->ground;
    uint64_t doors = mover->solid & CELL_DOOR ? marks_in_row(ground->board, MARKS_DOORS, x, y) : 0;
    for (const Point *door = ground->open_doors; doors && door < ground->open_doors + ground->open_door_count;
         door++)
        doors &= door->y == y && door->x >= x && door->x < x + ROWS ? ~(UINT64_C(1) << (door->x - x))
                                                                    : ~UINT64_C(0);
    return marks_in_row(ground->board, MARKS_WALLS, x, y) | doors;
}

static bool mark_terrain(Window *window)
{
    const Mover *mover = window->mover;
    const Board *board = mover->ground.board;
    Box own = mover->self->box;
    uint64_t walls[ROWS] = {0}, rough[ROWS] = {0}, odd = 0;
    for (int row = window->top - 1; row <= window->bottom + own.span; row++) {
        int x = own.x - CENTRE, y = own.y + row - CENTRE;
        if (y < 0 || y >= board->height)
            continue;
        walls[row] = walls_in_row(mover, x, y);
        rough[row] = marks_in_row(board, MARKS_ROUGH, x, y);
        odd |= marks_in_row(board, MARKS_ODD, x, y);
    }
    if (odd & columns_from(CENTRE - window->radius, CENTRE + window->radius + own.span))
        return false;
    for (int row = window->top; own.span > 1 && row <= window->bottom + 1; row++) {
        if (has_narrows(walls + row, own.span - 1))
            return false;
    }
    for (int row = window->top; row <= window->bottom; row++) {
        window->fits[row] &= ~covering(walls + row, own.span, own.span);
        window->rough[row] = covering(rough + row, own.span, own.span);
    }
    window->uneven = true;
    return window->fits[CENTRE] >> CENTRE & 1;
}

static void mark_creature(Window *window, CreatureId id)
{
    const Mover *mover = window->mover;
    const Creature *other = creature(mover->fight, id);
    if (other->box.z < 0)
        return;
    Crowd crowd = other->box.z < mover->self->box.span ? crowding_by(mover, id) : (Crowd){0};
    if (crowd.blocks)
        mark_near(window, window->open, other->box, 0);
    else if (crowd.difficult)
        window->uneven |= mark_near(window, window->rough, other->box, 0);
    if (crowd.taken)
        mark_near(window, window->taken, other->box, 0);
    int reach = other->derived.reach / FEET_PER_SQUARE;
    if (other->box.z < mover->self->box.span + reach && is_fresh_threat(mover, id))
        mark_near(window, window->watched, other->box, reach);
}

/* Among ordinary creatures, foes block each other and allies pass. Returns those that it has marked. */
static uint64_t mark_ordinary(Window *window, CreatureId base)
{
    const Mover *mover = window->mover;
    const World *world = mover->fight->world;
    if (!(creatures_in_group(world, mover->id, GROUP_ORDINARY) & bit_of(mover->id)))
        return 0;
    const RosterPage *page = roster_page_of(world, base);
    Box own = mover->self->box;
    uint64_t near = creatures_over(world, base, extent_around(own, window->radius + 1)) &
                    page->groups[GROUP_ORDINARY],
             foes = near & ~creatures_on_side(world, base, mover->self->side);
    int row_shift = CENTRE - own.y, column_shift = CENTRE - own.x;
    for (uint64_t left = near ^ foes; left; left &= left - 1) {
        unsigned at = (unsigned)__builtin_ctzll(left);
        window->taken[page->north[at] + row_shift] |= UINT64_C(1) << (page->west[at] + column_shift);
    }
    for (uint64_t left = foes; left; left &= left - 1) {
        unsigned at = (unsigned)__builtin_ctzll(left);
        uint64_t place = UINT64_C(1) << (page->west[at] + column_shift);
        window->foes[page->north[at] + row_shift] |= place;
        if (!(world->creatures[(unsigned)base + at].paid & BIT(COST_REACTION)))
            window->alert[page->north[at] + row_shift] |= place;
    }
    return near;
}

static void mark_wanted(Window *window, Box box, int feet)
{
    Box own = window->mover->self->box;
    if (abs(box_offset(own, box).z) * FEET_PER_SQUARE <= feet)
        mark_near(window, window->wanted, box, feet / FEET_PER_SQUARE);
}

static void mark_creatures(Window *window, const Goal *goal, bool beside_any)
{
    const Mover *mover = window->mover;
    const World *world = mover->fight->world;
    int squares =
        window->radius + max_of(world->longest_reach, goal->any_foe ? goal->feet : 0) / FEET_PER_SQUARE;
    Extent around = extent_around(mover->self->box, squares);
    FOR_ROSTER_PAGES (base, world) {
        uint64_t marked = mark_ordinary(window, base), left = creatures_in_group(world, base, GROUP_PRESENT) &
                                                              ~(goal->any_foe && !beside_any ? 0 : marked);
        for (left &= left ? creatures_over(world, base, around) : 0; left; left &= left - 1) {
            CreatureId id = base + __builtin_ctzll(left);
            if (!(marked & bit_of(id)))
                mark_creature(window, id);
            if (goal->any_foe && is_open_foe(mover->fight, mover->id, id))
                mark_wanted(window, world->creatures[id].box, goal->feet);
        }
    }
    for (int row = CENTRE - 1; row <= CENTRE + 1; row++) /* those beside it strike whichever way it goes */
        window->alert[row] &= ~columns_from(CENTRE - 1, CENTRE + 1);
}

bool open_window(Window *window, const Mover *mover, const Goal *goal, int radius)
{
    const Board *board = mover->ground.board;
    Box own = mover->self->box;
    window->mover = mover;
    window->radius = radius;
    window->top = CENTRE - min_of(radius, own.y);
    window->bottom = CENTRE + min_of(radius, board->height - own.span - own.y);
    window->uneven = false;
    uint64_t columns = columns_from(CENTRE - min_of(radius, own.x),
                                    CENTRE + min_of(radius, board->width - own.span - own.x));
    clear_window(window);
    for (int row = window->top, bottom = window->bottom; row <= bottom; row++)
        window->fits[row] = columns;
    if (!mover->plain && !mark_terrain(window))
        return false;
    bool beside_any = goal->any_foe && goal->feet / FEET_PER_SQUARE == 1;
    mark_creatures(window, goal, beside_any);
    if (goal->exact)
        window->wanted[CENTRE + goal->box.y - own.y] = UINT64_C(1) << (CENTRE + goal->box.x - own.x);
    else if (!goal->any_foe)
        mark_wanted(window, goal->box, goal->feet);
    finish_window(window, beside_any);
    return !window->uneven || !(mover->extra_feet || has_rule(mover->self, RULE_IGNORES_DIFFICULT));
}
