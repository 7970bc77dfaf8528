/* The cheapest way across level, open ground, by flooding rows of bits. It finds what the general search
 * would, many times faster, and leaves to it whatever is not so simple. */
#include "rules/movement.h"

/* A window on the board with the mover at its centre. A bit is a place for the mover's north-west square. */
enum { RADIUS = 31, ROWS = 2 * RADIUS + 1 };

typedef struct {
    const Mover *mover;
    int radius, least; /* in steps */
    uint64_t open[ROWS], taken[ROWS], watched[ROWS];
    bool ordinary; /* the mover is */
    bool rough;    /* some square that costs extra is left out of `open` */
} Window;

typedef struct {
    int first_row, last_row;
    uint64_t columns;
} Rectangle;

/* Where the mover would be within `margin` squares of `box`, clipped to the window. */
static Rectangle places_near(const Window *window, Box box, int margin)
{
    Box own = window->mover->self->box;
    int low = RADIUS - window->radius, high = RADIUS + window->radius, before = own.span - 1 + margin,
        after = box.span - 1 + margin;
    int first = max_of(low, RADIUS + box.x - own.x - before),
        last = min_of(high, RADIUS + box.x - own.x + after);
    if (first > last)
        return (Rectangle){0, -1, 0};
    return (Rectangle){max_of(low, RADIUS + box.y - own.y - before),
                       min_of(high, RADIUS + box.y - own.y + after),
                       (UINT64_C(2) << last) - (UINT64_C(1) << first)};
}

static void open_the_board(Window *window)
{
    const Board *board = window->mover->ground.board;
    Box own = window->mover->self->box;
    int first = max_of(0, RADIUS - own.x), last = min_of(ROWS - 1, RADIUS + board->width - own.span - own.x);
    uint64_t columns = (UINT64_C(2) << last) - (UINT64_C(1) << first);
    for (int row = RADIUS - window->radius; row <= RADIUS + window->radius; row++) {
        int y = own.y + row - RADIUS;
        window->open[row] = y >= 0 && y + own.span <= board->height ? columns : 0;
        window->taken[row] = window->watched[row] = 0;
    }
}

/* Two such of one size simply block each other as foes, and pass as allies. */
static bool is_ordinary(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    return !(who->conditions | who->hidden | who->mount | who->rider | who->wiring.plane | who->wiring.tied |
             who->wiring.beaten | (who->wiring.modifier_kinds & BIT(MODIFIER_rule)));
}

static void mark_creature(Window *window, CreatureId id)
{
    const Mover *mover = window->mover;
    const Creature *other = creature(mover->fight, id), *self = mover->self;
    if (!is_present(other) || other->box.z >= self->box.span || other->box.z < 0)
        return;
    bool foe = other->side != self->side;
    int apart = squares_between(other->box, self->box),
        reach = foe ? block_of(mover->fight, id)->reach / FEET_PER_SQUARE : 0;
    if (apart > window->radius + reach)
        return;
    Rectangle body = places_near(window, other->box, 0);
    bool ordinary =
        window->ordinary && id != mover->id && other->size == self->size && is_ordinary(mover->fight, id);
    Crowd crowd = ordinary ? (Crowd){foe, foe, true} : crowding_by(mover, id);
    window->rough |= crowd.difficult && !crowd.blocks && body.first_row <= body.last_row;
    for (int row = body.first_row; row <= body.last_row; row++) {
        window->open[row] &= crowd.blocks || crowd.difficult ? ~body.columns : ~UINT64_C(0);
        window->taken[row] |= crowd.taken ? body.columns : 0;
    }
    if (!foe || !(ordinary && !other->box.z ? apart > reach && can_react(other) : is_fresh_threat(mover, id)))
        return;
    Rectangle around = places_near(window, other->box, reach);
    for (int row = around.first_row; row <= around.last_row; row++)
        window->watched[row] |= around.columns;
}

/* Layer k holds the places reached in k steps or fewer, in rows RADIUS - k to RADIUS + k. */
typedef uint64_t Layers[RADIUS + 1][ROWS];

static uint64_t row_of(Layers layers, int layer, int row)
{
    return abs(row - RADIUS) <= layer ? layers[layer][row] : 0;
}

/* A careful flood enters a foe's reach but never goes on from there. Returns false when nothing is added. */
static bool spread(const Window *window, Layers layers, int layer, bool careful)
{
    uint64_t *before = layers[layer - 1], *after = layers[layer], care = careful ? ~UINT64_C(0) : 0;
    uint64_t above = 0, here = 0, added = 0;
    int first = RADIUS - layer, last = RADIUS + layer;
    before[first] = before[last] = 0;
    for (int row = first; row <= last; row++) {
        uint64_t below = row < last ? before[row + 1] & ~(window->watched[row + 1] & care) : 0;
        uint64_t near = above | here | below, fresh = (near | near << 1 | near >> 1) & window->open[row];
        added |= fresh & ~before[row];
        after[row] = before[row] | fresh;
        above = here;
        here = below;
    }
    return added;
}

/* Of the goal's places in a layer, the one most nearly straight ahead. */
static bool find_arrival(const Window *window, Layers layers, int layer, Rectangle goal, Point *place)
{
    int least = INT32_MAX;
    for (int row = max_of(goal.first_row, RADIUS - layer); row <= min_of(goal.last_row, RADIUS + layer);
         row++) {
        for (uint64_t bits = layers[layer][row] & goal.columns & ~window->taken[row]; bits;
             bits &= bits - 1) {
            int column = __builtin_ctzll(bits), detour = abs(column - RADIUS) + abs(row - RADIUS);
            *place = detour < least ? (Point){column, row, 0} : *place;
            least = min_of(least, detour);
        }
    }
    return least != INT32_MAX;
}

/* Returns the steps to the goal, -1 if every place that can be reached has been, or the radius plus one. */
static int flood(const Window *window, Layers layers, Rectangle goal, bool careful, int most_steps,
                 Point *place)
{
    layers[0][RADIUS] = UINT64_C(1) << RADIUS;
    for (int layer = 0; layer <= most_steps; layer++) {
        if (layer && !spread(window, layers, layer, careful))
            return -1;
        if (layer >= window->least && find_arrival(window, layers, layer, goal, place))
            return layer;
    }
    return most_steps + 1;
}

/* Going back, it heads for the start where it can, which keeps a run straight. */
static Point step_back(const Window *window, Layers layers, int layer, Point place, bool careful)
{
    static const int tries[3][3] = {{-1, 0, 1}, {0, -1, 1}, {1, 0, -1}};
    const int *dxs = tries[1 + sign_of(RADIUS - place.x)], *dys = tries[1 + sign_of(RADIUS - place.y)];
    for (int i = 0; i < 9; i++) {
        Point before = {place.x + dxs[i / 3], place.y + dys[i % 3], 0};
        uint64_t row = before.x >= 0 ? row_of(layers, layer - 1, before.y) >> before.x & 1 : 0;
        if (row && !(careful && (window->watched[before.y] >> before.x & 1)))
            return before;
    }
    return place;
}

static void trace_back(const Window *window, Layers layers, int steps, Point place, bool careful, Path *path)
{
    const Mover *mover = window->mover;
    path->length = steps;
    for (int layer = steps; layer > 0; layer--) {
        Point to = {mover->self->box.x + place.x - RADIUS, mover->self->box.y + place.y - RADIUS, 0};
        path->strides[layer - 1] = (Stride){to, FEET_PER_SQUARE + mover->extra_feet, MODE_WALK,
                                            !(window->taken[place.y] >> place.x & 1), false};
        place = step_back(window, layers, layer, place, careful);
    }
}

static bool is_simple(const Mover *mover, Goal goal)
{
    return mover->plain && !mover->self->box.z && !goal.box.z && mover->feet_left[MODE_FLY] < 0 &&
           mover->self->size != SIZE_TINY && !mover->fight->settings.long_diagonals &&
           !has_rule(mover->self, RULE_CANNOT_APPROACH_SOURCE) &&
           !has_rule(creature(mover->fight, mover->self->rider), RULE_CANNOT_APPROACH_SOURCE);
}

static Flooded flood_window(const Mover *mover, Goal goal, int radius, int least_steps, Path *path)
{
    Window window;
    Layers layers;
    window.mover = mover;
    window.radius = radius;
    window.least = least_steps;
    window.rough = false;
    window.ordinary = is_ordinary(mover->fight, mover->id);
    open_the_board(&window);
    FOR_CREATURES (id, mover->fight->world)
        mark_creature(&window, id);
    Point offset = point_minus(corner_of(goal.box), corner_of(mover->self->box));
    Rectangle target =
        goal.exact ? (Rectangle){RADIUS + offset.y, RADIUS + offset.y, UINT64_C(1) << (RADIUS + offset.x)}
                   : places_near(&window, goal.box, goal.feet / FEET_PER_SQUARE);

    uint64_t room = 0;
    for (int row = target.first_row; row <= target.last_row; row++)
        room |= target.columns & ~window.taken[row];
    if (!room && goal.feet <= FEET_PER_SQUARE &&
        radius >= least_steps + goal.box.span + mover->self->box.span)
        return FLOOD_NO_WAY; /* every place beside the goal is taken */
    Point place = {0};
    bool careful = true;
    int steps = flood(&window, layers, target, careful, least_steps, &place);
    if (steps < 0 || steps > least_steps) {
        steps = flood(&window, layers, target, false, radius, &place);
        if (window.rough && steps != least_steps)
            return FLOOD_UNSURE;
        if (steps < 0 || steps > radius)
            return steps < 0 ? FLOOD_NO_WAY : FLOOD_TOO_FAR;
        careful = steps > least_steps && flood(&window, layers, target, true, steps, &place) == steps;
        if (!careful && steps > least_steps)
            flood(&window, layers, target, false, steps, &place);
    }
    trace_back(&window, layers, steps, place, careful, path);
    return FLOOD_FOUND;
}

/* The straight way is a cheapest one if it meets no foe, and no foe's reach before its end. */
static bool is_straight_way_clear(const Mover *mover, Path *path)
{
    const Fight *fight = mover->fight;
    Box from = mover->self->box, end = box_at(path->strides[path->length - 1].to, from.span);
    FOR_CREATURES (id, fight->world) {
        const Creature *other = creature(fight, id);
        if (!is_present(other) || id == mover->id)
            continue;
        int gap = squares_between(other->box, end);
        if (!gap)
            return false;
        for (int back = gap; other->side == mover->self->side && back < path->length; back++) {
            Stride *stride = &path->strides[path->length - 1 - back];
            stride->can_stop &= !boxes_overlap(other->box, box_at(stride->to, from.span));
        }
        int reach = other->side != mover->self->side ? block_of(fight, id)->reach / FEET_PER_SQUARE : -1;
        for (int back = max_of(1, gap - reach); reach >= 0 && back < path->length; back++) {
            if (squares_between(other->box, box_at(path->strides[path->length - 1 - back].to, from.span)) <=
                reach)
                return false;
        }
    }
    return true;
}

static bool try_straight_way(const Mover *mover, Goal goal, int steps, Path *path)
{
    Point from = corner_of(mover->self->box),
          way = goal.exact ? point_minus(corner_of(goal.box), from) : box_offset(mover->self->box, goal.box);
    int spare = goal.feet / FEET_PER_SQUARE;
    way = (Point){sign_of(way.x) * max_of(0, abs(way.x) - spare),
                  sign_of(way.y) * max_of(0, abs(way.y) - spare), 0};
    if (!steps || mover->fight->world->watchful)
        return false;
    path->length = steps;
    for (int i = 1; i <= steps; i++) { /* its diagonal steps come first */
        Point to = {from.x + sign_of(way.x) * min_of(i, abs(way.x)),
                    from.y + sign_of(way.y) * min_of(i, abs(way.y)), 0};
        path->strides[i - 1] = (Stride){to, FEET_PER_SQUARE + mover->extra_feet, MODE_WALK, true, false};
    }
    return is_straight_way_clear(mover, path);
}

Flooded flood_path(const Mover *mover, Goal goal, int least_feet, Path *path)
{
    enum { USUAL_DETOUR = 2 };
    int step_feet = FEET_PER_SQUARE + mover->extra_feet, least = least_feet / step_feet;
    int most = min_of(mover->most_feet, mover->feet_left[MODE_WALK]) / step_feet;
    if (!is_simple(mover, goal) || least > RADIUS)
        return FLOOD_UNSURE;
    if (least > most)
        return FLOOD_NO_WAY;
    if (try_straight_way(mover, goal, least, path))
        return FLOOD_FOUND;
    int radius = min_of(min_of(most, RADIUS), least + USUAL_DETOUR);
    Flooded found = flood_window(mover, goal, radius, least, path);
    if (found == FLOOD_TOO_FAR && radius < min_of(most, RADIUS))
        found = flood_window(mover, goal, radius = min_of(most, RADIUS), least, path);
    return found != FLOOD_TOO_FAR ? found : radius == most ? FLOOD_NO_WAY : FLOOD_UNSURE;
}
