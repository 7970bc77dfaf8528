/* Floods outward from the mover, a square's worth at a time, or else leaves it to the general search. */
#include "engine/rules/path/reach.h"

#include <string.h>

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/scratch.h"
#include "engine/rules/path/search.h"
#include "engine/rules/path/way.h"
#include "engine/rules/path/window.h"

/* A flood as it stands at one height. */
typedef struct {
    uint64_t reached[WINDOW_ROWS];
    uint64_t near[WINDOW_ROWS];   /* a step from what is reached */
    uint64_t wading[WINDOW_ROWS]; /* the same one layer ago, when a step to rough ground had to begin */
} Front;

typedef struct Level {
    Window window;
    Front any, safe;
    uint64_t hazards_entered[WIDEST_RADIUS + 1][WINDOW_ROWS]; /* in each layer of the flood before */
} Level;

/* The levels from `lowest` to `highest`, each at the index of its height. */
typedef struct {
    Level *levels;
    int lowest, highest;
    int start, end; /* the mover's height, and the one asked about */
    int steps;
    bool has_threats;
} Volume;

static const uint64_t centre_bit = UINT64_C(1) << WINDOW_CENTRE;

/* The places of a row that are a step from these places above, in and below it. */
static ALWAYS_INLINE uint64_t places_after(const WindowRow *marks, uint64_t above, uint64_t beside,
                                           uint64_t below, bool is_walled, bool careful)
{
    if (!is_walled && !careful)
        return widened(above | beside | below);
    Exits none = {0};
    Exits from_above = careful ? marks[-1].exits : none, from_beside = careful ? marks->exits : none;
    Exits from_below = careful ? marks[1].exits : none;
    above &= ~from_above.south;
    below &= ~from_below.north;
    uint64_t all = ~UINT64_C(0), joins_east = is_walled ? marks->joins_east : all;
    uint64_t four_above = is_walled ? marks[-1].joins_four : all,
             four_below = is_walled ? marks->joins_four : all;
    uint64_t eastward = (above & ~from_above.east & four_above) | (beside & ~from_beside.east & joins_east) |
                        (below & ~from_below.east & four_below);
    uint64_t westward = (above & ~from_above.west & four_above << 1) |
                        (beside & ~from_beside.west & joins_east << 1) |
                        (below & ~from_below.west & four_below << 1);
    if (is_walled) {
        above &= marks[-1].joins_south;
        below &= marks->joins_south;
    }
    return above | beside | below | eastward << 1 | westward >> 1;
}

static void clear_rows(uint64_t *rows, const Window *window)
{
    memset(rows + window->top - 1, 0, (size_t)(window->bottom - window->top + 3) * sizeof *rows);
}

static void start_reach(Reach *reach, const Mover *mover, int height, int layer_feet, int layers)
{
    Box own = mover->self->box;
    reach->corner = (Point){own.x - WINDOW_CENTRE, own.y - WINDOW_CENTRE, height};
    reach->top = WINDOW_CENTRE - clamp(own.y, 0, layers);
    reach->bottom = WINDOW_CENTRE + clamp(mover->ground.board->height - own.span - own.y, 0, layers);
    reach->layer_feet = layer_feet;
    reach->last_layer = layers;
}

/* Leaves out the places where it may not stop. */
static void finish_reach(Reach *reach, const Window *window, const uint64_t *reached, const uint64_t *safe)
{
    for (int row = reach->top, bottom = reach->bottom; row <= bottom; row++) {
        uint64_t vacant = ~window->rows[row].taken;
        reach->stops[row] = reached[row] & vacant;
        reach->safe[row] = safe[row] & vacant;
    }
    if (window->height == window->mover->self->box.z) {
        reach->stops[WINDOW_CENTRE] |= centre_bit;
        reach->safe[WINDOW_CENTRE] |= centre_bit;
    }
}

/* The usual case: one height, on which every step costs the same. A place is safe if the layer that first has
 * it gets there from a safe place by a step that does not provoke. */
static ALWAYS_INLINE void flood_even_ground(Reach *reach, const Window *window, bool is_walled, bool careful)
{
    uint64_t reached[WINDOW_ROWS], safe[WINDOW_ROWS];
    clear_rows(reached, window);
    clear_rows(safe, window);
    reach->layers[0][WINDOW_CENTRE] = reached[WINDOW_CENTRE] = safe[WINDOW_CENTRE] = centre_bit;
    for (int layer = 1, last = reach->last_layer; layer <= last; layer++) {
        int top = max_of(window->top, WINDOW_CENTRE - layer),
            bottom = min_of(window->bottom, WINDOW_CENTRE + layer);
        uint64_t above = 0, safe_above = 0;
        for (int row = top; row <= bottom; row++) {
            const WindowRow *marks = &window->rows[row];
            uint64_t beside = reached[row];
            uint64_t near =
                places_after(marks, above, beside, reached[row + 1], is_walled, false) & marks->open;
            reach->layers[layer][row] = reached[row] = beside | near;
            above = beside;
            if (careful) {
                uint64_t safe_beside = safe[row];
                safe[row] |= places_after(marks, safe_above, safe_beside, safe[row + 1], is_walled, true) &
                             near & ~beside;
                safe_above = safe_beside;
            }
        }
    }
    finish_reach(reach, window, reached, careful ? safe : reached);
}

static void flood_even_window(Reach *reach, const Window *window)
{
    if (window->is_walled)
        flood_even_ground(reach, window, true, window->has_threats);
    else if (window->has_threats)
        flood_even_ground(reach, window, false, true);
    else
        flood_even_ground(reach, window, false, false);
}

/* Adds to `near` what is a step from a front, with a move in height of `rise`. */
static void add_steps(uint64_t *near, const Level *from, int rise, Patch rows, bool careful)
{
    const Window *window = &from->window;
    const uint64_t *sources = careful ? from->safe.reached : from->any.reached;
    uint64_t staying[WINDOW_ROWS];
    if (careful && rise && window->has_threats) {
        for (int row = rows.top - 1; row <= rows.bottom + 1; row++) {
            const Exits *exits = &window->rows[row].exits;
            staying[row] = sources[row] & ~(rise > 0 ? exits->up : exits->down);
        }
        sources = staying;
    }
    bool is_simple = !window->is_walled && !(careful && window->has_threats);
    for (int row = rows.top; row <= rows.bottom; row++) {
        if (is_simple)
            near[row] |= widened(sources[row - 1] | sources[row] | sources[row + 1]);
        else
            near[row] |= places_after(&window->rows[row], sources[row - 1], sources[row], sources[row + 1],
                                      window->is_walled, careful);
    }
}

/* Can a way be at this height after so many steps, and still get to the height asked about? */
static bool is_on_the_way(const Volume *volume, int height, int layer)
{
    return height >= volume->lowest && height <= volume->highest && abs(height - volume->start) <= layer &&
           abs(height - volume->end) <= volume->steps - layer;
}

static void look_a_step_ahead(const Volume *volume, int height, int layer, Patch rows, bool careful)
{
    Level *level = &volume->levels[height];
    Front *front = careful ? &level->safe : &level->any;
    for (int row = rows.top; row <= rows.bottom; row++) {
        front->wading[row] = front->near[row];
        front->near[row] = 0;
    }
    for (int rise = -1; rise <= 1; rise++) {
        if (is_on_the_way(volume, height - rise, layer - 1))
            add_steps(front->near, &volume->levels[height - rise], rise, rows, careful);
    }
}

static uint64_t places_entered(const Front *front, const WindowRow *marks, int row)
{
    return ((front->near[row] & ~marks->rough) | front->wading[row]) & marks->open;
}

/* Returns whether it steps into a hazard that the flood before did not at this cost. */
static bool take_steps(Level *level, int layer, Patch rows, int hazards_allowed, bool careful)
{
    uint64_t fresh = 0;
    for (int row = rows.top; row <= rows.bottom; row++) {
        const WindowRow *marks = &level->window.rows[row];
        uint64_t entered = places_entered(&level->any, marks, row), added = entered & ~marks->hazard;
        if (careful)
            level->safe.reached[row] |=
                places_entered(&level->safe, marks, row) & added & ~level->any.reached[row];
        if (level->window.has_hazards) {
            uint64_t before = hazards_allowed ? level->hazards_entered[layer][row] : 0;
            level->hazards_entered[layer][row] = entered & marks->hazard;
            fresh |= entered & marks->hazard & ~before;
            added |= before;
        }
        level->any.reached[row] |= added;
    }
    return fresh;
}

static void clear_front(Front *front, const Window *window, bool is_start)
{
    clear_rows(front->reached, window);
    clear_rows(front->near, window);
    if (is_start)
        front->reached[WINDOW_CENTRE] = centre_bit;
}

/* Floods by the ways that have no more than so many steps into hazards, and adds to the reach's layers the
 * places that are not yet among its stops. Returns whether one more such step would get any farther. */
static bool flood_volume(Reach *reach, const Volume *volume, int hazards_allowed)
{
    const Level *end = &volume->levels[volume->end];
    bool careful = !hazards_allowed && volume->has_threats, wants_more = false;
    for (int height = volume->lowest; height <= volume->highest; height++) {
        Level *level = &volume->levels[height];
        clear_front(&level->any, &level->window, height == volume->start);
        if (careful)
            clear_front(&level->safe, &level->window, height == volume->start);
    }
    reach->layers[0][WINDOW_CENTRE] = end->any.reached[WINDOW_CENTRE];
    for (int layer = 1; layer <= volume->steps; layer++) {
        Patch rows = {.top = max_of(reach->top, WINDOW_CENTRE - layer),
                      .bottom = min_of(reach->bottom, WINDOW_CENTRE + layer)};
        for (int height = volume->lowest; height <= volume->highest; height++) {
            if (!is_on_the_way(volume, height, layer))
                continue;
            look_a_step_ahead(volume, height, layer, rows, false);
            if (careful)
                look_a_step_ahead(volume, height, layer, rows, true);
        }
        for (int height = volume->lowest; height <= volume->highest; height++) {
            if (is_on_the_way(volume, height, layer))
                wants_more |= take_steps(&volume->levels[height], layer, rows, hazards_allowed, careful);
        }
        for (int row = rows.top; row <= rows.bottom; row++) {
            uint64_t known = hazards_allowed ? reach->layers[layer][row] : 0;
            reach->layers[layer][row] = known | (end->any.reached[row] & ~reach->stops[row]);
        }
    }
    return wants_more;
}

static void flood_uneven_volume(Reach *reach, const Volume *volume)
{
    const Level *end = &volume->levels[volume->end];
    uint64_t safe[WINDOW_ROWS];
    clear_rows(reach->stops, &end->window);
    bool wants_more = flood_volume(reach, volume, 0);
    memcpy(safe, volume->has_threats ? end->safe.reached : end->any.reached, sizeof safe);
    for (int hazards = 1; wants_more; hazards++) {
        memcpy(reach->stops, end->any.reached, sizeof reach->stops);
        wants_more = flood_volume(reach, volume, hazards);
    }
    finish_reach(reach, &end->window, end->any.reached, safe);
}

static bool open_level(Volume *volume, const Mover *mover, int height)
{
    Window *window = &volume->levels[height].window;
    if (!open_window(window, mover, NULL, height, volume->steps))
        return false;
    volume->lowest = min_of(volume->lowest, height);
    volume->highest = max_of(volume->highest, height);
    volume->has_threats |= window->has_threats;
    return true;
}

/* A way gains nothing by going past a level that has nothing in it, so the volume ends at the first such. */
static bool open_volume(Volume *volume, const Mover *mover, Heights heights)
{
    volume->lowest = volume->highest = volume->start;
    for (int height = min_of(volume->start, volume->end); height <= max_of(volume->start, volume->end);
         height++) {
        if (!open_level(volume, mover, height))
            return false;
    }
    while (volume->highest < heights.highest && !volume->levels[volume->highest].window.is_bare) {
        if (!open_level(volume, mover, volume->highest + 1))
            return false;
    }
    while (volume->lowest > heights.lowest && !volume->levels[volume->lowest].window.is_bare) {
        if (!open_level(volume, mover, volume->lowest - 1))
            return false;
    }
    return true;
}

static bool try_flooding(Reach *reach, const Mover *mover, int height, Heights heights)
{
    enum { MOST_LEVELS = 48 };
    PathSearch *memory = mover->fight->search;
    int feet = even_going_feet(mover);
    if (feet < 0 || heights.lowest < 0 || heights.highest >= MOST_LEVELS || (height && is_earthbound(mover)))
        return false;
    Level ground;
    Volume volume = {
        .levels = &ground, .start = mover->self->box.z, .end = height, .steps = feet / mover->step_feet};
    if (heights.highest > 0) {
        if (!list_reserve(&memory->levels, heights.highest + 1))
            return false;
        volume.levels = memory->levels.items;
    }
    if (!volume.steps || !open_volume(&volume, mover, heights))
        return false;
    start_reach(reach, mover, height, mover->step_feet, volume.steps);
    const Window *window = &volume.levels[height].window;
    if (volume.lowest == volume.highest && !window->has_rough && !window->has_hazards)
        flood_even_window(reach, window);
    else
        flood_uneven_volume(reach, &volume);
    return true;
}

static void add_stop(void *context, Point at, int feet)
{
    Reach *reach = context;
    if (at.z != reach->corner.z || reach_holds(reach, reach->stops, at))
        return;
    int row = at.y - reach->corner.y;
    uint64_t place = UINT64_C(1) << (at.x - reach->corner.x);
    reach->stops[row] |= place;
    for (int layer = feet / reach->layer_feet; layer <= reach->last_layer; layer++)
        reach->layers[layer][row] |= place;
}

static void add_safe_stop(void *context, Point at, int feet)
{
    Reach *reach = context;
    if (feet == reach_feet(reach, at))
        reach->safe[at.y - reach->corner.y] |= UINT64_C(1) << (at.x - reach->corner.x);
}

static void start_empty_reach(Reach *reach, const Mover *mover, int height, int layers)
{
    start_reach(reach, mover, height, FEET_PER_SQUARE, layers);
    memset(reach->stops, 0, sizeof reach->stops);
    memset(reach->safe, 0, sizeof reach->safe);
    memset(reach->layers, 0, (size_t)(layers + 1) * sizeof *reach->layers);
    add_stop(reach, corner_of(mover->self->box), 0);
    add_safe_stop(reach, corner_of(mover->self->box), 0);
}

void find_reach(const Mover *mover, int feet, int height, Reach *reach)
{
    Mover limited = *mover;
    limit_feet(&limited, clamp(feet, 0, FARTHEST_REACH_FEET));
    Box there = mover->self->box;
    there.z = height;
    Heights heights = heights_for(&limited, &(Goal){.box = there, .exact = true});
    if (limited.most_feet < limited.step_feet || height < heights.lowest || height > heights.highest) {
        start_empty_reach(reach, mover, height, 0);
        return;
    }
    if (!mover->fight->short_cuts_off && try_flooding(reach, &limited, height, heights))
        return;
    start_empty_reach(reach, mover, height, limited.most_feet / FEET_PER_SQUARE);
    search_everywhere(&limited, heights, false, add_stop, reach);
    search_everywhere(&limited, heights, true, add_safe_stop, reach);
}
