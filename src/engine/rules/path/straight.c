#include "engine/rules/path/straight.h"

#include "engine/rules/movement/hindrances.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"

/* Along one axis, a straight way moves a square with each step until it has gone its `length`. */
typedef struct {
    int from, sign, length;
} Leg;

typedef struct {
    int first, last;
} Steps;

static Leg leg_of(int from, int squares)
{
    return (Leg){.from = from, .sign = squares < 0 ? -1 : 1, .length = abs(squares)};
}

/* Narrows `steps` to those that end between `low` and `high`. */
static Steps steps_between(Steps steps, Leg leg, int low, int high)
{
    int near = leg.sign > 0 ? low - leg.from : leg.from - high;
    int far = near + high - low;
    steps.first = near > leg.length ? INT32_MAX : max_of(steps.first, near);
    if (far < leg.length)
        steps.last = min_of(steps.last, far);
    return steps;
}

/* Is the way clear of foes, of their reach before its last step, and of allies at its end? It marks the
 * strides that pass through an ally. */
static bool passes_the_crowd(const Mover *mover, Point way, Box end, Path *path)
{
    const World *world = mover->fight->world;
    Box own = mover->self->box;
    Leg across = leg_of(own.x, way.x), down = leg_of(own.y, way.y);
    Extent on_it = extent_between(own, end, 0);
    Extent beside_it = extent_between(own, end, world->longest_reach / FEET_PER_SQUARE);
    FOR_ROSTER_PAGES (base, world) {
        uint64_t allies = creatures_on_side(world, base, mover->self->side);
        uint64_t near =
            creatures_over(world, base, on_it) | (creatures_over(world, base, beside_it) & ~allies);
        for (near &= ~only_creature(mover->id, base); near; near &= near - 1) {
            CreatureId id = base + __builtin_ctzll(near);
            const Creature *other = &world->creatures[id];
            bool is_foe = other->side != mover->self->side;
            int reach = is_foe ? other->derived.reach / FEET_PER_SQUARE : 0;
            Extent held = extent_around(other->box, reach);
            Steps steps = {.first = 1, .last = path->length};
            steps = steps_between(steps, across, held.west - own.span + 1, held.east);
            steps = steps_between(steps, down, held.north - own.span + 1, held.south);
            if (steps.first > steps.last || other->box.z == UNDERGROUND || other->box.z >= own.span + reach)
                continue;
            if (is_foe) {
                if (steps.first < path->length || boxes_overlap(other->box, end))
                    return false;
            } else if (crowding_by(mover, id).taken) {
                if (steps.last == path->length)
                    return false;
                for (int step = steps.first; step <= steps.last; step++)
                    path->strides[step - 1].can_stop = false;
            }
        }
    }
    return true;
}

static Point step_toward(Point at, Point end)
{
    return (Point){sign_of(end.x - at.x), sign_of(end.y - at.y), sign_of(end.z - at.z)};
}

/* On bare floor only creatures can be in the way, so each of them is looked at instead of each step. */
static bool crosses_bare_floor(const Mover *mover, Point way, Box end, Path *path)
{
    if (path->length * mover->step_feet > mover->feet_left[MODE_WALK])
        return false;
    Stride stride = {
        .to = corner_of(mover->self->box), .feet = mover->step_feet, .mode = MODE_WALK, .can_stop = true};
    int east = sign_of(way.x), south = sign_of(way.y);
    for (int i = 0; i < path->length; i++) {
        stride.to.x += stride.to.x != end.x ? east : 0;
        stride.to.y += stride.to.y != end.y ? south : 0;
        path->strides[i] = stride;
    }
    path->on_foot = passes_the_crowd(mover, way, end, path);
    return path->on_foot;
}

static bool every_step_is_free(const Mover *mover, const Goal *goal, Point end, Path *path)
{
    Point at = corner_of(mover->self->box);
    int diagonals = mover->self->diagonals;
    for (int i = 0; i < path->length; i++) {
        Stride *stride = &path->strides[i];
        Point step = step_toward(at, end);
        if (check_stride(mover, at, step, i * mover->step_feet, diagonals, stride) != ACCEPTED ||
            stride->feet != mover->step_feet || stride->hazardous ||
            step_provokes(mover, goal, at, stride->to))
            return false;
        diagonals += diagonal_steps(step);
        at = stride->to;
    }
    return path->strides[path->length - 1].can_stop;
}

static bool walks_on_bare_floor(const Mover *mover, Box end)
{
    return is_earthbound(mover) && end.z == 0 && mover->self->size != SIZE_TINY && !mover->afraid &&
           !mover->fight->settings.long_diagonals &&
           (mover->plain || is_open_ground(mover, extent_between(mover->self->box, end, 0)));
}

bool find_straight_way(const Mover *mover, const Goal *goal, int steps, Path *path)
{
    Point start = corner_of(mover->self->box), way = squares_to_go(mover, goal, start);
    Box end = body_at(mover, point_plus(start, way));
    if (!steps || steps != longest_axis(way) || !on_board(mover->ground.board, end) ||
        !is_at_goal(mover, goal, corner_of(end)))
        return false;
    path->length = steps;
    if (walks_on_bare_floor(mover, end))
        return crosses_bare_floor(mover, way, end, path);
    return every_step_is_free(mover, goal, corner_of(end), path);
}
