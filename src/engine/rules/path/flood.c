#include "engine/rules/path/flood.h"

#include <string.h>

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"
#include "engine/rules/path/window.h"

enum { NOT_REACHED = -1 };

/* Layer k has the places that can be stepped to, and from which the goal costs k squares or fewer. Only the
 * rows that the mover could get to with what is left are worked out. */
typedef struct {
    Window window;
    const Goal *goal;
    bool careful;        /* it takes no step that provokes */
    bool ends_are_known; /* else layer 0 may hold places that are in range but have no line to the goal */
    uint64_t layers[WIDEST_RADIUS + 1][WINDOW_ROWS];
} Flood;

typedef struct {
    int column, row;
} Spot;

static bool has_column(uint64_t places, int column)
{
    return places >> column & 1;
}

static void mark_in_range(Flood *flood, Box box)
{
    int squares = flood->goal->feet / FEET_PER_SQUARE;
    if (abs(box_offset(flood->window.mover->self->box, box).z) > squares)
        return;
    Patch patch = patch_over(&flood->window, extent_around(box, squares));
    for (int row = patch.top; row <= patch.bottom; row++)
        flood->layers[0][row] |= patch.columns;
}

static void mark_near_any_foe(Flood *flood)
{
    const Window *window = &flood->window;
    const Mover *mover = window->mover;
    const World *world = mover->fight->world;
    int squares = flood->goal->feet / FEET_PER_SQUARE;
    Extent around = extent_around(mover->self->box, window->radius + squares);
    FOR_FOES_OVER (id, world, mover->self->side, around) {
        if (is_open_foe(mover->fight, mover->id, id))
            mark_in_range(flood, world->creatures[id].box);
    }
}

/* Makes layer 0, and returns whether there is anywhere to end, in a hazard or not. */
static bool mark_ends(Flood *flood)
{
    const Window *window = &flood->window;
    const Goal *goal = flood->goal;
    Box own = window->mover->self->box;
    uint64_t *ends = flood->layers[0], any = 0;
    memset(ends + window->top - 1, 0, (size_t)(window->bottom - window->top + 3) * sizeof *ends);
    if (!goal->exact)
        mark_in_range(flood, goal->box);
    else if (goal->box.z == 0)
        ends[WINDOW_CENTRE + goal->box.y - own.y] = UINT64_C(1) << (WINDOW_CENTRE + goal->box.x - own.x);
    if (goal->any_foe)
        mark_near_any_foe(flood);
    ends[WINDOW_CENTRE] &= ~(UINT64_C(1) << WINDOW_CENTRE);
    for (int row = window->top; row <= window->bottom; row++) {
        const WindowRow *marks = &window->rows[row];
        uint64_t free_ends = ends[row] & marks->open & ~marks->taken;
        any |= free_ends;
        ends[row] = free_ends & ~marks->hazard;
    }
    flood->ends_are_known = goal->exact;
    return any;
}

static void drop_ends_with_no_line(Flood *flood)
{
    const Window *window = &flood->window;
    for (int row = window->top; row <= window->bottom; row++) {
        for (uint64_t left = flood->layers[0][row]; left; left &= left - 1) {
            if (!is_at_goal(window->mover, flood->goal, square_in_window(window, __builtin_ctzll(left), row)))
                flood->layers[0][row] &= ~(left & -left);
        }
    }
    flood->ends_are_known = true;
}

/* The places of a row that have a step to one of these places above, beside or below them. */
static ALWAYS_INLINE uint64_t places_before(const WindowRow *marks, uint64_t above, uint64_t beside,
                                            uint64_t below, bool is_walled, bool careful)
{
    if (!is_walled && !careful)
        return widened(above | beside | below);
    uint64_t all = ~UINT64_C(0);
    uint64_t four_above = is_walled ? marks[-1].joins_four : all,
             four_below = is_walled ? marks->joins_four : all;
    uint64_t joins_north = is_walled ? marks[-1].joins_south : all;
    uint64_t joins_south = is_walled ? marks->joins_south : all,
             joins_east = is_walled ? marks->joins_east : all;
    Exits exits = careful ? marks->exits : (Exits){0};
    uint64_t northward = (above & joins_north) | (above >> 1 & four_above & ~exits.east) |
                         ((above & four_above) << 1 & ~exits.west);
    uint64_t level = (beside >> 1 & joins_east & ~exits.east) | ((beside & joins_east) << 1 & ~exits.west);
    uint64_t southward = (below & joins_south) | (below >> 1 & four_below & ~exits.east) |
                         ((below & four_below) << 1 & ~exits.west);
    return (northward & ~exits.north) | level | (southward & ~exits.south);
}

/* The places of a row from which the goal, with the step to them, costs `cost` squares or fewer. */
static ALWAYS_INLINE uint64_t places_paid_for(const Flood *flood, int cost, int row, bool is_uneven)
{
    uint64_t places = flood->layers[cost - 1][row];
    if (!is_uneven)
        return places;
    return (places & ~flood->window.rows[row].rough) | (cost > 1 ? flood->layers[cost - 2][row] : 0);
}

static ALWAYS_INLINE int fill_with(Flood *flood, int most, bool is_walled, bool is_uneven, bool careful)
{
    const Window *window = &flood->window;
    bool grew_before = true;
    for (int cost = 1; cost <= most; cost++) {
        int top = max_of(window->top, WINDOW_CENTRE - (most - cost));
        int bottom = min_of(window->bottom, WINDOW_CENTRE + (most - cost));
        const uint64_t *before = flood->layers[cost - 1];
        uint64_t *after = flood->layers[cost], added = 0;
        uint64_t above = places_paid_for(flood, cost, top - 1, is_uneven);
        uint64_t beside = places_paid_for(flood, cost, top, is_uneven);
        for (int row = top; row <= bottom; row++) {
            const WindowRow *marks = &window->rows[row];
            uint64_t below = places_paid_for(flood, cost, row + 1, is_uneven);
            uint64_t near = places_before(marks, above, beside, below, is_walled, careful) & marks->open;
            if (is_uneven)
                near &= ~marks->hazard;
            after[row] = before[row] | near;
            added |= after[row] ^ before[row];
            above = beside;
            beside = below;
        }
        after[top - 1] = after[bottom + 1] = 0;
        if (has_column(after[WINDOW_CENTRE], WINDOW_CENTRE))
            return cost;
        if (!added && (!is_uneven || !grew_before))
            break;
        grew_before = added;
    }
    return NOT_REACHED;
}

/* Makes layers until one has the mover in it, and returns which. The usual cases are compiled apart. */
static int fill(Flood *flood, int most)
{
    const Window *window = &flood->window;
    if (window->is_walled || window->has_rough || window->has_hazards)
        return fill_with(flood, most, window->is_walled, true, flood->careful);
    if (flood->careful)
        return fill_with(flood, most, false, false, true);
    return fill_with(flood, most, false, false, false);
}

static bool is_joined(const Window *window, Spot from, Spot to)
{
    const WindowRow *upper = &window->rows[min_of(from.row, to.row)];
    int west = min_of(from.column, to.column);
    if (from.row == to.row)
        return has_column(upper->joins_east, west);
    return has_column(from.column == to.column ? upper->joins_south : upper->joins_four, west);
}

static bool leaves_a_reach(const Window *window, Spot from, Spot to)
{
    const Exits *exits = &window->rows[from.row].exits;
    uint64_t places = 0;
    if (to.column != from.column)
        places |= to.column > from.column ? exits->east : exits->west;
    if (to.row != from.row)
        places |= to.row > from.row ? exits->south : exits->north;
    return has_column(places, from.column);
}

static int squares_to_enter(const Window *window, Spot spot)
{
    return 1 + has_column(window->rows[spot.row].rough, spot.column);
}

/* The best ranked step that keeps the goal within `cost`. There is always one. */
static Spot next_spot(const Flood *flood, Spot from, int cost)
{
    const Window *window = &flood->window;
    Point to_go = squares_to_go(window->mover, flood->goal, square_in_window(window, from.column, from.row));
    const int *east = moves_by_rank(to_go.x), *south = moves_by_rank(to_go.y);
    for (int i = 0; i < MOVES_ON_AN_AXIS; i++) {
        for (int j = 0; j < MOVES_ON_AN_AXIS; j++) {
            Spot to = {from.column + east[i], from.row + south[j]};
            if (!has_column(flood->layers[cost - 1][to.row], to.column))
                continue;
            if (squares_to_enter(window, to) > 1 &&
                (cost < 2 || !has_column(flood->layers[cost - 2][to.row], to.column)))
                continue;
            if ((!window->is_walled || is_joined(window, from, to)) &&
                !(flood->careful && leaves_a_reach(window, from, to)))
                return to;
        }
    }
    return from;
}

/* Follows the layers down from the mover to the goal, and returns whether the way provokes. */
static bool walk_down(const Flood *flood, int cost, Path *path)
{
    const Window *window = &flood->window;
    Spot at = {WINDOW_CENTRE, WINDOW_CENTRE};
    bool provokes = false;
    path->length = 0;
    while (cost > 0) {
        Spot to = next_spot(flood, at, cost);
        int squares = squares_to_enter(window, to);
        path->strides[path->length++] =
            (Stride){.to = square_in_window(window, to.column, to.row),
                     .feet = squares * window->mover->step_feet,
                     .mode = MODE_WALK,
                     .can_stop = !has_column(window->rows[to.row].taken, to.column)};
        provokes |= leaves_a_reach(window, at, to);
        cost -= squares;
        at = to;
    }
    return provokes;
}

/* Few places in range lack a line to the goal, so lines are traced for them all only if the way ends in one.
 */
static int find_way(Flood *flood, int most, Path *path, bool *provokes)
{
    for (;;) {
        int cost = fill(flood, most);
        if (cost == NOT_REACHED)
            return cost;
        *provokes = walk_down(flood, cost, path);
        if (flood->ends_are_known ||
            is_at_goal(flood->window.mover, flood->goal, path->strides[path->length - 1].to))
            return cost;
        drop_ends_with_no_line(flood);
    }
}

static void take_a_safe_way_if_any(Flood *flood, int cost, Path *path)
{
    Stride risky[WIDEST_RADIUS];
    int length = path->length;
    bool provokes;
    memcpy(risky, path->strides, (size_t)length * sizeof *risky);
    flood->careful = true;
    if (find_way(flood, cost, path, &provokes) != NOT_REACHED)
        return;
    memcpy(path->strides, risky, (size_t)length * sizeof *risky);
    path->length = length;
}

/* In and out of water, the rules say which speed makes each stride. */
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

/* Is every place that the way could end at inside the window? */
static bool holds_every_end(const Window *window, const Goal *goal)
{
    Box own = window->mover->self->box;
    int margin = goal->feet / FEET_PER_SQUARE + goal->box.span + own.span;
    return !goal->any_foe && squares_across(own, goal->box) + margin <= window->radius;
}

/* `is_all` says that the mover cannot pay for a longer way than `radius`. */
static WayOutcome flood_within(Flood *flood, const Mover *mover, int radius, bool is_all, Path *path)
{
    Window *window = &flood->window;
    if (!open_window(window, mover, flood->goal, 0, radius))
        return WAY_UNSURE;

    /* The flood must be able to come to the mover, whatever it stands in. No best way returns there. */
    window->rows[WINDOW_CENTRE].open |= UINT64_C(1) << WINDOW_CENTRE;
    window->rows[WINDOW_CENTRE].hazard &= ~(UINT64_C(1) << WINDOW_CENTRE);
    if (!mark_ends(flood))
        return is_all || holds_every_end(window, flood->goal) ? WAY_NONE : WAY_UNSURE;
    bool provokes = false;
    flood->careful = false;
    int cost = find_way(flood, radius, path, &provokes);
    if (cost == NOT_REACHED)
        return is_all && !window->has_hazards ? WAY_NONE : WAY_UNSURE;
    if (provokes)
        take_a_safe_way_if_any(flood, cost, path);
    if (window->has_water)
        choose_speeds(mover, path);
    path->on_foot = !window->has_water;
    return WAY_FOUND;
}

WayOutcome flood_way(const Mover *mover, const Goal *goal, int steps, Path *path)
{
    enum { USUAL_DETOUR = 3, WORTH_A_SECOND_TRY = 3 };
    int feet = even_going_feet(mover);
    if (feet < 0)
        return WAY_UNSURE;
    int most = feet / mover->step_feet, widest = min_of(most, WIDEST_RADIUS);
    if (steps > widest || !widest)
        return WAY_UNSURE;
    Flood flood;
    flood.goal = goal;
    if (steps + USUAL_DETOUR + WORTH_A_SECOND_TRY < widest) {
        WayOutcome outcome = flood_within(&flood, mover, steps + USUAL_DETOUR, false, path);
        if (outcome != WAY_UNSURE)
            return outcome;
    }
    return flood_within(&flood, mover, widest, widest == most, path);
}
