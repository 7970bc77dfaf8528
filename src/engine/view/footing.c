#include "engine/view/footing.h"

#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/zone_summary.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/reach.h"
#include "engine/rules/path/volume.h"
#include "engine/rules/path/way.h"
#include "engine/rules/senses/senses.h"
#include "engine/world/effectors.h"

const Board *view_board(const View *view)
{
    return view->fight->board;
}

int view_feet_between(const View *view, Box a, Box b)
{
    return feet_between(view->fight, a, b);
}

bool view_has_line(const View *view, Box a, Box b)
{
    return has_line_to(view->fight, a, b);
}

Cover view_cover(const View *view, Box from, Box target)
{
    Ground ground = ground_of(view->fight);
    if (is_barred(view->fight, BIT(BARS_EFFECTS), view->self, from, target, 0))
        return COVER_TOTAL;
    return view->fight->board->kinds & CELL_TERRAIN ? terrain_cover(&ground, from, target) : COVER_NONE;
}

bool view_could_stand(const View *view, Box box)
{
    return on_board(view->fight->board, box) &&
           check_standing_room(view->fight, view->self, box, view->self) == ACCEPTED;
}

bool view_is_underfoot(const View *view)
{
    const Creature *self = view_self(view);
    return !self->mount &&
           check_standing_room(view->fight, view->self, self->box, view->self) == REFUSED_occupied;
}

bool view_region_reaches(const View *view, const Region *region, Box box)
{
    Ground ground = ground_of(view->fight);
    return region_reaches(&ground, region, box);
}

int view_count_solid_around(const View *view, Box box)
{
    const Board *board = view->fight->board;
    int side = box.span + 2, count = 0;
    int columns_off = (box.x == 0) + (box.x + box.span == board->width);
    for (int y = box.y - 1; y <= box.y + box.span; y++) {
        if (y < 0 || y >= board->height)
            count += side;
        else if (board->kinds & CELL_WALL)
            count += columns_off + __builtin_popcountll(marks_in_row(board, MARKS_WALLS, box.x - 1, y) &
                                                        ((UINT64_C(1) << side) - 1));
        else
            count += columns_off;
    }
    return count;
}

bool view_is_obstacle(const View *view, int x, int y)
{
    Ground ground = ground_of(view->fight);
    return cell_at(&ground, x, y) & (CELL_LOW | CELL_SOLID);
}

bool view_could_have_cover(const View *view)
{
    return (view->fight->board->kinds & (CELL_SOLID | CELL_THIN_WALLS | CELL_LOW)) ||
           any_zone_blocks(view->fight, BIT(BARS_EFFECTS));
}

int view_list_obstacles(const View *view, Box box, int squares, Point *list, int most)
{
    enum { MOST_IN_A_ROW = 2 };
    const Board *board = view->fight->board;
    int count = 0;
    squares = min_of(squares, WIDEST_RADIUS);
    for (int i = 0; i <= 2 * squares && count < most; i++) {
        int y = box.y + (i % 2 ? (i + 1) / 2 : -i / 2), west = box.x - squares;
        if (y < 0 || y >= board->height)
            continue;
        uint64_t row =
            marks_in_row(board, MARKS_OBSTACLES, west, y) & ((UINT64_C(1) << (2 * squares + 1)) - 1);
        for (int taken = 0; row && taken < MOST_IN_A_ROW && count < most; taken++, row &= row - 1)
            list[count++] = (Point){west + __builtin_ctzll(row), y, 0};
    }
    return count;
}

bool view_has_a_zone_near(const View *view, int feet)
{
    const Fight *fight = view->fight;
    if (!fight->world->zone_count)
        return false;
    Extent near = extent_around(view_self(view)->box, feet / FEET_PER_SQUARE);
    for (const Effect *zone = NULL; (zone = view_next_effect(view, NOBODY, zone));) {
        const Lasting *lasting = lasting_of(fight, zone);
        if (!lasting->triggers && !lasting->conditions)
            continue;
        Region region = zone_region(fight, zone);
        if (extents_meet(region_extent(&region), near) && zone_picks(fight, zone, view->self))
            return true;
    }
    return false;
}

CreatureId view_legs_id(const View *view, const Question *question)
{
    CreatureId mount = view_self(view)->mount;
    return question->kind == ASK_TURN && creature(view->fight, mount)->controlled ? mount : view->self;
}

const Creature *view_legs(const View *view, const Question *question)
{
    return creature(view->fight, view_legs_id(view, question));
}

int view_feet_left(const View *view, const Question *question)
{
    const Creature *legs = view_legs(view, question);
    if (legs->mount)
        return 0;
    return question->kind == ASK_TURN ? movement_left(legs) : question->feet;
}

/* A barrier that it could cross, but not cross back, is slow to plan round. It goes unheeded where no other
 * of its kind is in the way. Returns whether that leaves none. */
static bool overlook_one_way_barriers(Mover *mover)
{
    const Fight *fight = mover->fight;
    int binding = 0, one_way = 0;
    if (!fight->world->zone_count)
        return true;
    FOR_EFFECTS (zone, fight->world) {
        int blocks = is_zone(zone) ? lasting_of(fight, zone)->blocks & mover->barring : 0;
        if (!blocks || !zone_picks(fight, zone, mover->id))
            continue;
        Region region = zone_region(fight, zone);
        int binds = blocks & BIT(region_overlaps(&region, mover->self->box) ? BARS_EXIT : BARS_ENTRY);
        binding |= binds;
        one_way |= binds ? 0 : blocks;
    }
    mover->barring &= ~one_way | binding;
    return !(one_way & binding);
}

/* A plan needs only some of the places that could be reached, and to find them all is slow where a step's
 * cost hangs on the speed that makes it. So it plans by one speed, and round walls; and where even that is
 * uneven going, only a short way. Returns how far. */
static int simplify_going(Mover *mover, int feet, int height)
{
    enum { FEET_OF_UNEVEN_GOING = 15, WALLS = CELL_SOLID | CELL_THIN_WALLS };
    Box own = mover->self->box;
    if (RARELY(mover->solid != WALLS) && box_fits(&mover->ground, own, WALLS))
        mover->solid = WALLS;
    bool has_plain_barriers = overlook_one_way_barriers(mover);
    bool keeps_to_the_floor = own.z == 0 && height == 0;
    if (is_earthbound(mover))
        return keeps_to_the_floor ? feet : min_of(feet, FEET_OF_UNEVEN_GOING);
    if (!has_plain_barriers)
        return min_of(feet, FEET_OF_UNEVEN_GOING);
    bool is_uneven_everywhere = mover->fight->settings.long_diagonals || mover->ground.board->flooded;
    if (is_uneven_everywhere || own.z == UNDERGROUND || even_going_feet(mover) >= 0)
        return feet;
    if (keeps_to_the_floor && mover->feet_left[MODE_WALK] > 0) {
        mover->feet_left[MODE_FLY] = -1;
        return min_of(feet, mover->feet_left[MODE_WALK]);
    }
    bool flies_evenly = mover->feet_left[MODE_FLY] > 0 && !mover->afraid;
    return min_of(feet, flies_evenly ? mover->feet_left[MODE_FLY] : FEET_OF_UNEVEN_GOING);
}

void view_find_reach(const View *view, const Question *question, int feet, int height, Reach *reach)
{
    Mover mover;
    start_mover(&mover, view->fight, question, view_legs_id(view, question));
    mover.wary = true;
    if (feet > view_feet_left(view, question))
        add_dash(&mover);
    feet = simplify_going(&mover, feet, height);
    find_reach(&mover, feet, height, reach);
}

View view_from(const View *view, Box box, Elsewhere *room)
{
    if (!room->is_current) {
        if (!room->fight)
            room->fight = allocate(sizeof *room->fight);
        room->failed |= !room->fight || !world_assign(&room->world, view->fight->world);
        if (room->failed)
            return *view;
        *room->fight = *view->fight;
        room->fight->world = room->world;
        room->is_current = true;
    }
    const Creature *self = view_self(view);
    Mode mode = box.z > 0 && self->stats.speeds[MODE_FLY] ? MODE_FLY : (Mode)self->mode;
    apply_event(room->world,
                &(Event){.kind = EVENT_moves,
                         .who = view->self,
                         .moves = {.to = corner_of(box), .how = MOTION_CARRIED, .mode = (int)mode}});
    return (View){room->fight, view->self};
}

void free_elsewhere(Elsewhere *room)
{
    deallocate(room->fight);
    deallocate(room->world);
}
