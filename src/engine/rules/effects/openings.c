#include "engine/rules/effects/openings.h"

#include "engine/rules/effects/breaches.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/effects/zone_shapes.h"
#include "engine/rules/effects/zone_summary.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"

static bool locks_or_unlocks(const Node *step)
{
    return step->kind == STEP_zone && (step->lasting.blocks & (BIT(BARS_DOORS) | BIT(BARS_LOCKS)));
}

bool works_on_a_surface(const Fight *fight, FeatureRef with)
{
    NodeRef steps = feature_at(fight, with)->steps;
    if (!steps)
        return false;
    const Node *first = node_at(fight, steps);
    return first->kind == STEP_work_door || first->kind == STEP_open_wall || first->kind == STEP_dispel ||
           locks_or_unlocks(first);
}

/* One square along the axis on which `to` lies farthest from `from`. */
static Point way_from(Box from, Box to)
{
    Point offset = box_offset(from, to);
    if (abs(offset.y) > abs(offset.x))
        return (Point){.y = sign_of(offset.y)};
    return (Point){.x = offset.x < 0 ? -1 : 1};
}

Box square_in_view(const Fight *fight, FeatureRef with, Box from, Box square)
{
    Ground ground = ground_of(fight);
    if (!(cell_at(&ground, square.x, square.y) & CELL_OPAQUE) || !works_on_a_surface(fight, with))
        return square;
    Point offset = box_offset(from, square), front = point_minus(corner_of(square), way_from(from, square));
    if (cell_at(&ground, front.x, front.y) & CELL_SOLID) { /* It is seen at a slant, along its wall. */
        front = corner_of(square);
        if (abs(offset.y) > abs(offset.x))
            front.x -= sign_of(offset.x);
        else
            front.y -= sign_of(offset.y);
    }
    return box_at(front, 1);
}

static bool is_walled(const Fight *fight, Point at)
{
    Ground ground = ground_of(fight);
    int cell = cell_at(&ground, at.x, at.y);
    return (cell & CELL_OPENABLE) && !(cell_at(&(Ground){.board = fight->board}, at.x, at.y) & CELL_DOOR) &&
           !(cell & CELL_SLIT);
}

Refusal check_wall(const Fight *fight, const Command *command)
{
    if (is_walled(fight, command->point.at) || has_section_at(fight, command->point.at))
        return ACCEPTED;
    return REFUSED_no_wall;
}

Refusal check_lock(const Fight *fight, const Command *command, const Node *step)
{
    Ground ground = ground_of(fight);
    Point at = command->point.at;
    if (locks_or_unlocks(step) && !(cell_at(&ground, at.x, at.y) & CELL_DOOR))
        return REFUSED_no_shut_door;
    return ACCEPTED;
}

bool is_locked(const Fight *fight, CreatureId who, Point door)
{
    if (!any_zone_blocks(fight, BIT(BARS_DOORS)))
        return false;
    bool locked = false;
    FOR_EFFECTS (zone, fight->world) {
        int blocks = is_zone(zone) ? lasting_of(fight, zone)->blocks : 0;
        if (!(blocks & (BIT(BARS_DOORS) | BIT(BARS_LOCKS))))
            continue;
        Region region = zone_region(fight, zone);
        if (!region_holds(&region, door))
            continue;
        if (blocks & BIT(BARS_LOCKS))
            return false;
        locked |= zone_picks(fight, zone, who);
    }
    return locked;
}

static bool open_square(Fight *fight, CreatureId who, Point at)
{
    if (!is_walled(fight, at))
        return false;
    EMIT(fight, door, .who = who, .door = {.at = {at.x, at.y, 0}, .open = true, .wall = true});
    return true;
}

/* The hole starts at the point, and runs on away from its maker until it is through. */
void run_open_wall(Fight *fight, Scope *scope, const Node *step)
{
    if (!scope->command || !scope->command->point.given)
        return;
    Point mouth = scope->command->point.at;
    Point way = way_from(creature(fight, scope->self)->box, box_at(mouth, 1));
    Point sideways = {abs(way.y), abs(way.x), 0};
    int depth = step->plain.value / FEET_PER_SQUARE, width = max_of(1, step->plain.flag / FEET_PER_SQUARE);
    break_sections_at(fight, mouth, step->plain.detail);
    for (int lane = 0; lane < width; lane++, mouth = point_plus(mouth, sideways)) {
        Point at = mouth;
        for (int i = 0; i < depth && open_square(fight, scope->self, at); i++)
            at = point_plus(at, way);
    }
}

/* It undoes a hole that begins where the running zone lies, and runs the way that the zone faces. */
void run_close_wall(Fight *fight, Scope *scope, const Node *step)
{
    const Effect *zone = zone_of(fight, scope);
    if (!zone)
        return;
    Point at = {zone->at.x, zone->at.y, 0}, way = zone->aim;
    for (int i = 0; i < step->value / FEET_PER_SQUARE; i++, at = point_plus(at, way)) {
        Ground ground = ground_of(fight);
        bool is_door = cell_at(&(Ground){.board = fight->board}, at.x, at.y) & CELL_DOOR;
        if (is_door || !door_is_open(&ground, at.x, at.y))
            break;
        EMIT(fight, door, .who = scope->self, .door = {.at = at, .open = false, .wall = true});
        FOR_CREATURES (id, fight->world) {
            Box box = creature(fight, id)->box;
            if (boxes_overlap(box, (Box){at.x, at.y, box.z, 1}))
                make_room(fight, id);
        }
    }
}

void run_tunnel(Fight *fight, Scope *scope, const Node *step)
{
    Box box = creature(fight, scope->target)->box;
    int side = min_of(box.span, step->value / FEET_PER_SQUARE);
    for (int y = box.y; y < box.y + side; y++) {
        for (int x = box.x; x < box.x + side; x++)
            open_square(fight, scope->target, (Point){x, y, 0});
    }
}
