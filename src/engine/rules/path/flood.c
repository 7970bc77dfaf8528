#include "engine/rules/path/flood.h"

#include <string.h>

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/flood_layers.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/volume.h"
#include "engine/rules/path/way.h"
#include "engine/rules/path/window.h"

/* A place in a volume. */
typedef struct {
    int column, row, height;
} Spot;

static bool has_spot(const uint64_t *rows, Spot spot)
{
    return rows[spot.row] >> spot.column & 1;
}

static ALWAYS_INLINE bool leaves_a_reach(const Window *window, Spot from, Point step)
{
    const Exits *exits = &window->exits;
    uint64_t places = 0;
    if (step.x)
        places |= (step.x > 0 ? exits->east : exits->west)[from.row];
    if (step.y)
        places |= (step.y > 0 ? exits->south : exits->north)[from.row];
    if (step.z)
        places |= (step.z > 0 ? exits->up : exits->down)[from.row];
    return places >> from.column & 1;
}

/* A way as it is being followed down the layers. */
typedef struct {
    Spot at;
    Price left;
    bool provokes;
} Walk;

/* Takes the step if that keeps the goal within what is left. */
static ALWAYS_INLINE bool try_step(const Flood *flood, Walk *walk, Point step, bool is_even)
{
    Spot from = walk->at, to = {from.column + step.x, from.row + step.y, from.height + step.z};
    const Window *window = &flood->volume.windows[from.height], *next = window + step.z;
    Price left = {.hazards = walk->left.hazards, .squares = walk->left.squares - 1};
    if (is_even) {
        if (!has_spot(flood->layers[1 + left.squares].places, to))
            return false;
    } else {
        if (to.row < window->top || to.row > window->bottom)
            return false;
        left.hazards -= has_spot(next->hazard, to);
        left.squares -= has_spot(next->rough, to);
        if (left.hazards < 0 || left.squares < 0 || !has_spot(layer_of(flood, left, to.height), to))
            return false;
    }
    if (window->is_channelled && !has_spot(window->may_step[1 + step.y][1 + step.x], from))
        return false;
    if (leaves_a_reach(window, from, step)) {
        if (flood->careful)
            return false;
        walk->provokes = true;
    }
    walk->at = to;
    walk->left = left;
    return true;
}

/* Tries the steps by rank. The layers promise that one will do. */
static ALWAYS_INLINE void take_best_step(const Flood *flood, Walk *walk, Point to_go, bool is_even)
{
    const int *up = moves_by_rank(to_go.z), *east = moves_by_rank(to_go.x), *south = moves_by_rank(to_go.y);
    for (int k = 0; k < MOVES_ON_AN_AXIS; k++) {
        int rise = is_even ? 0 : up[k], height = walk->at.height + rise;
        if (!is_even && (height < flood->volume.lowest || height > flood->volume.highest))
            continue;
        for (int i = 0; i < MOVES_ON_AN_AXIS; i++) {
            for (int j = 0; j < MOVES_ON_AN_AXIS; j++) {
                if (try_step(flood, walk, (Point){east[i], south[j], rise}, is_even))
                    return;
            }
        }
    }
}

/* The corner of the mover must end between these two. */
typedef struct {
    Point least, most;
} Target;

static Target target_of(const Mover *mover, const Goal *goal)
{
    Point corner = corner_of(goal->box);
    if (goal->exact)
        return (Target){corner, corner};
    int range = goal->feet / FEET_PER_SQUARE, before = mover->self->box.span - 1 + range;
    int after = goal->box.span - 1 + range, above = box_height(goal->box) - 1 + range;
    return (Target){.least = point_minus(corner, (Point){before, before, before}),
                    .most = point_plus(corner, (Point){after, after, above})};
}

static ALWAYS_INLINE int heading(int at, int least, int most)
{
    return (at < least) - (at > most);
}

static ALWAYS_INLINE bool walk_down(const Flood *flood, Price price, Path *path, bool is_even)
{
    const Mover *mover = flood->mover;
    Point at = corner_of(mover->self->box), origin = {at.x - WINDOW_CENTRE, at.y - WINDOW_CENTRE, 0};
    Target target = target_of(mover, flood->goal);
    Walk walk = {.at = {WINDOW_CENTRE, WINDOW_CENTRE, at.z}, .left = price};
    int length = 0, step_feet = mover->step_feet;
    while (walk.left.squares > 0) {
        Price before = walk.left;
        Point to_go = {heading(at.x, target.least.x, target.most.x),
                       heading(at.y, target.least.y, target.most.y),
                       heading(at.z, target.least.z, target.most.z)};
        take_best_step(flood, &walk, to_go, is_even);
        at = point_plus(origin, (Point){walk.at.column, walk.at.row, walk.at.height});
        path->strides[length++] = (Stride){.to = at,
                                           .feet = (before.squares - walk.left.squares) * step_feet,
                                           .mode = MODE_WALK,
                                           .can_stop = !has_spot(flood->volume.windows[at.z].taken, walk.at),
                                           .hazardous = walk.left.hazards < before.hazards};
    }
    path->length = length;
    return walk.provokes;
}

/* Follows the layers from the mover to the goal, and returns whether the way provokes. */
static bool follow_layers(const Flood *flood, Price price, Path *path)
{
    return flood->volume.is_even ? walk_down(flood, price, path, true) : walk_down(flood, price, path, false);
}

/* Few ends lack a line to the goal, so lines are traced for them all only once a way has ended in such a one.
 */
static bool ends_well(Flood *flood, const Path *path)
{
    if (flood->ends_are_known || is_at_goal(flood->mover, flood->goal, path->strides[path->length - 1].to))
        return true;
    drop_ends_with_no_line(flood);
    return false;
}

/* The places of a row on the edge of the window, where the board goes on. */
static uint64_t rim_of(const Window *window, int row)
{
    if (abs(row - WINDOW_CENTRE) == window->radius)
        return ~UINT64_C(0);
    return UINT64_C(1) << (WINDOW_CENTRE - window->radius) | UINT64_C(1) << (WINDOW_CENTRE + window->radius);
}

/* Is every place that the way could end at inside the windows? */
static bool holds_every_end(const Flood *flood)
{
    const Board *board = flood->mover->ground.board;
    const Goal *goal = flood->goal;
    Box own = flood->mover->self->box;
    int to_the_farthest_edge =
        max_of(max_of(own.x, board->width - own.x), max_of(own.y, board->height - own.y));
    int to_the_farthest_end =
        squares_across(own, goal->box) + goal->feet / FEET_PER_SQUARE + goal->box.span + own.span;
    return to_the_farthest_edge <= flood->radius || (!goal->any_foe && to_the_farthest_end <= flood->radius);
}

/* After a fill that did not reach the mover: would no wider one either? */
static bool is_shut_in(const Flood *flood, int hazards)
{
    if (!flood->keeps_all_rows || !flood->has_dried_up || !holds_every_end(flood))
        return false;
    for (int height = flood->volume.lowest; height <= flood->volume.highest; height++) {
        const Window *window = &flood->volume.windows[height];
        const uint64_t *places = layer_of(flood, (Price){hazards, flood->radius}, height);
        for (int row = window->top; row <= window->bottom; row++) {
            if (places[row] & rim_of(window, row))
                return false;
        }
    }
    return true;
}

/* Fills with `hazards`, and says what that shows. `is_all` says that the mover cannot pay for a way that is
 * longer than the radius. */
static WayOutcome try_filling(Flood *flood, int hazards, bool is_all, Price *price)
{
    if (!reserve_layers(flood, hazards))
        return WAY_UNSURE;
    *price = (Price){.hazards = hazards, .squares = fill_layers(flood, (Price){hazards, flood->radius})};
    if (price->squares != NOT_REACHED)
        return WAY_FOUND;
    return is_all || is_shut_in(flood, hazards) ? WAY_NONE : WAY_UNSURE;
}

static WayOutcome find_least_price(Flood *flood, bool is_all, Price *price)
{
    WayOutcome outcome = try_filling(flood, 0, is_all, price);
    if (outcome != WAY_NONE || !flood->volume.has_hazards)
        return outcome;
    flood->ignores_hazards = true;
    outcome = try_filling(flood, 1, is_all, price);
    flood->ignores_hazards = false;
    if (outcome != WAY_FOUND)
        return outcome;
    for (int hazards = 1; hazards <= MOST_HAZARDS_FLOODED; hazards++) {
        outcome = try_filling(flood, hazards, is_all, price);
        if (outcome != WAY_NONE)
            return outcome;
    }
    return WAY_UNSURE;
}

static bool find_safe_way(Flood *flood, Price price, Path *path)
{
    flood->careful = true;
    flood->keeps_all_rows = false;
    do {
        int squares = NOT_REACHED;
        for (int hazards = 0; hazards <= price.hazards; hazards++)
            squares = fill_layers(flood, (Price){hazards, price.squares});
        if (squares == NOT_REACHED)
            return false;
        follow_layers(flood, price, path);
    } while (!ends_well(flood, path));
    return true;
}

static void take_a_safe_way_if_any(Flood *flood, Price price, Path *path)
{
    Stride risky[WIDEST_RADIUS];
    int length = path->length;
    memcpy(risky, path->strides, (size_t)length * sizeof *risky);
    if (find_safe_way(flood, price, path))
        return;
    memcpy(path->strides, risky, (size_t)length * sizeof *risky);
    path->length = length;
}

/* Off dry ground, the rules say which speed makes each stride. */
static void choose_speeds(const Mover *mover, Path *path)
{
    Point at = corner_of(mover->self->box);
    int feet = 0;
    for (Stride *stride = path->strides; stride < path->strides + path->length; stride++) {
        check_stride(mover, at, point_minus(stride->to, at), feet, 0, stride);
        feet += stride->feet;
        at = stride->to;
    }
}

static bool open_flood(Flood *flood, Heights allowed)
{
    const Goal *goal = flood->goal;
    int start = flood->mover->self->box.z;
    Heights needed = allowed;
    if (goal->exact)
        needed = (Heights){.lowest = min_of(start, goal->box.z), .highest = max_of(start, goal->box.z)};
    if (start > allowed.highest ||
        !open_volume(&flood->volume, flood->mover, goal, needed, allowed, flood->radius))
        return false;

    /* The flood must be able to come to the mover, whatever it stands in. No best way returns there. */
    flood->volume.windows[start].open[WINDOW_CENTRE] |= UINT64_C(1) << WINDOW_CENTRE;
    flood->heights = flood->volume.highest - flood->volume.lowest + 1;
    flood->careful = flood->ignores_hazards = false;
    return reserve_layers(flood, 0);
}

static WayOutcome flood_within(Flood *flood, Heights heights, int radius, int most, Path *path)
{
    bool is_all = radius == most, provokes;
    flood->radius = radius;
    flood->keeps_all_rows = !is_all && radius == WIDEST_RADIUS;
    if (!open_flood(flood, heights))
        return WAY_UNSURE;
    if (!mark_ends(flood))
        return is_all || holds_every_end(flood) ? WAY_NONE : WAY_UNSURE;
    Price price;
    do {
        WayOutcome outcome = find_least_price(flood, is_all, &price);
        if (outcome != WAY_FOUND)
            return outcome;
        provokes = follow_layers(flood, price, path);
    } while (!ends_well(flood, path));
    if (provokes)
        take_a_safe_way_if_any(flood, price, path);
    path->on_foot = is_earthbound(flood->mover) && !flood->volume.ground.has_water;
    if (!path->on_foot)
        choose_speeds(flood->mover, path);
    return WAY_FOUND;
}

WayOutcome flood_way(const Mover *mover, const Goal *goal, int steps, Heights heights, Path *path)
{
    enum { USUAL_DETOUR = 3, WORTH_A_SECOND_TRY = 6 };
    int most = even_going_feet(mover) / mover->step_feet, widest = min_of(most, WIDEST_RADIUS);
    if (steps > widest || widest < 1)
        return WAY_UNSURE;
    Flood flood; /* Its window is large, and is not worth clearing. */
    flood.mover = mover;
    flood.goal = goal;
    if (steps + USUAL_DETOUR + WORTH_A_SECOND_TRY < widest) {
        WayOutcome outcome = flood_within(&flood, heights, steps + USUAL_DETOUR, most, path);
        if (outcome != WAY_UNSURE)
            return outcome;
    }
    return flood_within(&flood, heights, widest, most, path);
}
