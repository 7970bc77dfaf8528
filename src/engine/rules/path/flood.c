#include "engine/rules/path/flood.h"

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/flood_map.h"
#include "engine/rules/path/path.h"

typedef struct {
    int column, row;
} Spot;

static bool has_spot(const uint64_t *rows, Spot spot)
{
    return rows[spot.row] >> spot.column & 1;
}

static Point square_of(const Mover *mover, Spot spot)
{
    return (Point){mover->self->box.x + spot.column - CENTRE, mover->self->box.y + spot.row - CENTRE, 0};
}

/* Of the goal's places that are new in a layer, the one most nearly straight ahead. */
static bool find_arrival(const Flood *flood, int layer, Spot *arrival)
{
    const Window *window = flood->window;
    const Mover *mover = window->mover;
    bool all_do = flood->goal->exact || (mover->plain && !mover->fight->world->zone_count);
    int least = INT32_MAX;
    for (int row = top_of(flood, layer); row <= bottom_of(flood, layer); row++) {
        uint64_t bits = flood->layers[layer][row] & window->wanted[row];
        for (bits &= ~flood->layers[layer - 1][row]; bits; bits &= bits - 1) {
            Spot spot = {__builtin_ctzll(bits), row};
            int detour = abs(spot.column - CENTRE) + abs(row - CENTRE);
            if (detour < least && (all_do || is_at_goal(mover, flood->goal, square_of(mover, spot)))) {
                least = detour;
                *arrival = spot;
            }
        }
    }
    return least != INT32_MAX;
}

/* Returns the cost in squares, -1 if every place that can be reached has been, or else `most` plus one. */
static int fill(Flood *flood, int most, Spot *arrival)
{
    int layer = 0;
    do
        layer = spread(flood, layer + 1, most);
    while (layer > 0 && layer <= most && !find_arrival(flood, layer, arrival));
    return layer;
}

/* Going back, it heads for the start where it can, which keeps a run straight. */
static ALWAYS_INLINE Spot step_back(const Flood *flood, int layer, Spot spot, bool careful, bool uneven)
{
    static const int tries[3][3] = {{-1, 0, 1}, {0, -1, 1}, {1, 0, -1}};
    const Window *window = flood->window;
    const int *across = tries[1 + sign_of(CENTRE - spot.column)],
              *down = tries[1 + sign_of(CENTRE - spot.row)];
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            Spot before = {spot.column + across[i], spot.row + down[j]};
            if (has_spot(flood->layers[layer], before) && !(careful && has_spot(window->watched, before)) &&
                (!uneven || (has_spot(window->fits, (Spot){before.column, spot.row}) &&
                             has_spot(window->fits, (Spot){spot.column, before.row}))))
                return before;
        }
    }
    return spot;
}

/* Returns whether the way goes on from within a foe's reach. */
static ALWAYS_INLINE bool trace_over(const Flood *flood, int cost, Spot spot, Path *path, bool careful,
                                     bool uneven)
{
    const Window *window = flood->window;
    Point corner = square_of(window->mover, (Spot){0, 0});
    int first = cost, extra_feet = window->mover->extra_feet;
    bool watched = false;
    for (int layer = cost; layer > 0;) {
        int squares = 1 + (uneven && has_spot(window->rough, spot));
        path->strides[--first] = (Stride){{corner.x + spot.column, corner.y + spot.row, 0},
                                          squares * FEET_PER_SQUARE + extra_feet,
                                          MODE_WALK,
                                          !has_spot(window->taken, spot),
                                          false};
        spot = step_back(flood, layer -= squares, spot, careful, uneven);
        watched |= !careful && has_spot(window->watched, spot);
    }
    path->length = cost - first;
    if (first)
        memmove(path->strides, path->strides + first, (size_t)path->length * sizeof *path->strides);
    return watched;
}

static bool trace_back(const Flood *flood, int cost, Spot spot, Path *path)
{
    return flood->careful || flood->window->uneven
               ? trace_over(flood, cost, spot, path, flood->careful, flood->window->uneven)
               : trace_over(flood, cost, spot, path, false, false);
}

static Flooded flood_window(const Mover *mover, const Goal *goal, int radius, Path *path)
{
    Window window;
    Flood flood;
    Spot arrival = {0};
    if (!open_window(&window, mover, goal, radius))
        return FLOOD_UNSURE;
    flood.window = &window;
    flood.goal = goal;
    flood.careful = false;
    int cost = window.has_room ? fill(&flood, radius, &arrival) : radius + 1;
    if (cost < 0 || cost > radius)
        return cost < 0 ? FLOOD_NO_WAY : FLOOD_TOO_FAR;
    if (!trace_back(&flood, cost, arrival, path))
        return FLOOD_FOUND;
    flood.careful = true;
    if (fill(&flood, cost, &arrival) != cost)
        return FLOOD_RISKY;
    trace_back(&flood, cost, arrival, path);
    return FLOOD_FOUND;
}

/* Along one axis, a straight way moves a square with each step until it has gone its `length`. */
typedef struct {
    int from, sign, length;
} Leg;

typedef struct {
    int first, last;
} Steps;

static Leg leg_of(int from, int offset, int spare)
{
    return (Leg){from, offset < 0 ? -1 : 1, max_of(0, abs(offset) - spare)};
}

static int place_after(Leg leg, int steps)
{
    return leg.from + leg.sign * min_of(steps, leg.length);
}

/* Narrows `steps` to those that end between `low` and `high`. */
static Steps steps_between(Steps steps, Leg leg, int low, int high)
{
    int near = leg.sign > 0 ? low - leg.from : leg.from - high, far = near + high - low;
    return (Steps){near > leg.length ? INT32_MAX : max_of(steps.first, near),
                   far < leg.length ? min_of(steps.last, far) : steps.last};
}

/* The straight way is a cheapest one if it meets no foe, and no foe's reach before its end. */
static bool is_straight_way_clear(const Mover *mover, Leg across, Leg down, Box end, Path *path)
{
    const Fight *fight = mover->fight;
    const World *world = fight->world;
    Extent way = extent_between(mover->self->box, end, 0),
           around = extent_between(mover->self->box, end, world->longest_reach / FEET_PER_SQUARE);
    FOR_CREATURE_SET (
        id, world,
        (creatures_over(world, id_base, way) |
         (creatures_over(world, id_base, around) & ~creatures_on_side(world, id_base, mover->self->side))) &
            ~only_creature(mover->id, id_base)) {
        const Creature *other = creature(fight, id);
        bool foe = other->side != mover->self->side;
        int reach = foe ? other->derived.reach / FEET_PER_SQUARE : 0;
        Extent near = extent_around(other->box, reach);
        Steps steps = steps_between((Steps){1, path->length}, across, near.west - end.span + 1, near.east);
        steps = steps_between(steps, down, near.north - end.span + 1, near.south);
        if (steps.first > steps.last || other->box.z >= end.span + reach ||
            !knows_of(fight, mover->knower, id))
            continue;
        if (foe ? steps.first < path->length || boxes_overlap(other->box, end) : steps.last == path->length)
            return false;
        for (int step = steps.first; !foe && step <= steps.last; step++)
            path->strides[step - 1].can_stop = false;
    }
    return true;
}

/* Its diagonal steps come first. */
static bool try_straight_way(const Mover *mover, const Goal *goal, int steps, Path *path)
{
    Box own = mover->self->box;
    int spare = goal->feet / FEET_PER_SQUARE;
    Leg across = leg_of(own.x,
                        goal->exact ? goal->box.x - own.x
                                    : axis_offset(own.x, own.span, goal->box.x, goal->box.span),
                        spare),
        down = leg_of(own.y,
                      goal->exact ? goal->box.y - own.y
                                  : axis_offset(own.y, own.span, goal->box.y, goal->box.span),
                      spare);
    Box end = {place_after(across, steps), place_after(down, steps), 0, own.span};
    if ((!mover->plain && any_marked(mover->ground.board, MARKS_TERRAIN, own, end)) ||
        ((!mover->plain || mover->fight->world->zone_count) && !is_at_goal(mover, goal, corner_of(end))))
        return false;
    path->length = steps;
    Stride stride = {corner_of(own), FEET_PER_SQUARE + mover->extra_feet, MODE_WALK, true, false};
    for (int i = 0; i < steps; i++) {
        stride.to.x += stride.to.x != end.x ? across.sign : 0;
        stride.to.y += stride.to.y != end.y ? down.sign : 0;
        path->strides[i] = stride;
    }
    return is_straight_way_clear(mover, across, down, end, path);
}

static bool is_simple(const Mover *mover, const Goal *goal)
{
    const Creature *self = mover->self;
    bool level = !self->box.z && goal->box.z >= 0 && mover->feet_left[MODE_FLY] < 0 &&
                 (!goal->box.z ||
                  (!goal->exact && box_offset(self->box, goal->box).z * FEET_PER_SQUARE <= goal->feet));
    return level && !mover->hindered && self->size != SIZE_TINY && !mover->fight->settings.long_diagonals &&
           (mover->plain || (mover->solid & CELL_SLIT)) && !has_rule(self, RULE_CANNOT_APPROACH_SOURCE) &&
           !has_rule(creature(mover->fight, self->rider), RULE_CANNOT_APPROACH_SOURCE) &&
           on_board(mover->ground.board, self->box);
}

Flooded flood_path(const Mover *mover, const Goal *goal, int least_feet, Path *path)
{
    int step_feet = FEET_PER_SQUARE + mover->extra_feet, least = least_feet / step_feet;
    int most = min_of(mover->most_feet, mover->feet_left[MODE_WALK]) / step_feet;
    if (!is_simple(mover, goal) || least > WIDEST_RADIUS ||
        (!mover->plain && mover->feet_left[MODE_WALK] < mover->most_feet))
        return FLOOD_UNSURE;
    if (least > most)
        return FLOOD_NO_WAY;
    path->length = 0;
    if (least ? try_straight_way(mover, goal, least, path)
              : is_at_goal(mover, goal, corner_of(mover->self->box)))
        return FLOOD_FOUND;
    int radius = min_of(most, WIDEST_RADIUS);
    Flooded found = flood_window(mover, goal, radius, path);
    return found != FLOOD_TOO_FAR ? found : radius == most ? FLOOD_NO_WAY : FLOOD_UNSURE;
}
