/* Floods outward from the mover, a square's worth at a time, or else leaves it to the general search. */
#include "engine/rules/path/reach.h"

#include <string.h>

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/bands.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/scratch.h"
#include "engine/rules/path/search.h"
#include "engine/rules/path/volume.h"
#include "engine/rules/path/way.h"
#include "engine/rules/path/window.h"

/* A flood as it stands at one height. */
typedef struct {
    Rows reached;
    Rows near;   /* a step from what is reached */
    Rows wading; /* the same one layer ago, when a step to rough ground had to begin */
} Front;

/* A place is safe if the layer that first has it gets there from a safe place by a step that does not
 * provoke. */
typedef struct Level {
    Front any, safe;
    Rows hazards_entered[WIDEST_RADIUS + 1]; /* in each layer of the flood before */
} Level;

typedef struct {
    Volume volume;
    Level *levels;  /* by height */
    int start, end; /* the mover's height, and the one asked about */
    Bands bands;
    Reach *reach;
} Spread;

static const uint64_t centre_bit = UINT64_C(1) << WINDOW_CENTRE;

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
static ALWAYS_INLINE void finish_reach(Reach *reach, const Window *window, const uint64_t *reached,
                                       const uint64_t *safe)
{
    for (int row = window->bands.first, last = window->bands.last; row <= last; row += BAND_ROWS) {
        SET_BAND(reach->stops, row, BAND(reached, row) & ~BAND(window->taken, row));
        SET_BAND(reach->safe, row, BAND(safe, row) & ~BAND(window->taken, row));
    }
    if (window->height == window->mover->self->box.z) {
        reach->stops[WINDOW_CENTRE] |= centre_bit;
        reach->safe[WINDOW_CENTRE] |= centre_bit;
    }
}

/* The usual case, in which a layer follows from the one before and nothing else. */
static ALWAYS_INLINE void flood_even_ground(Reach *reach, const Window *window, bool is_channelled,
                                            bool has_threats)
{
    Bands bands = window->bands;
    Rows safe[2];
    clear_bands(reach->layers[0], bands);
    clear_bands(safe[0], bands);
    clear_margins(safe[1], bands);
    reach->layers[0][WINDOW_CENTRE] = safe[0][WINDOW_CENTRE] = centre_bit;
    int last = reach->last_layer;
    for (int layer = 1; layer <= last; layer++) {
        const uint64_t *before = reach->layers[layer - 1], *safe_before = safe[(layer - 1) & 1];
        for (int row = bands.first; row <= bands.last; row += BAND_ROWS) {
            Band near = {0}, safely_near = {0};
            add_places_after(&near, window, before, row, (Stepping){.is_channelled = is_channelled});
            near &= BAND(window->open, row) & ~BAND(before, row);
            SET_BAND(reach->layers[layer], row, BAND(before, row) | near);
            if (!has_threats)
                continue;
            add_places_after(&safely_near, window, safe_before, row,
                             (Stepping){.is_channelled = is_channelled, .careful = true});
            SET_BAND(safe[layer & 1], row, BAND(safe_before, row) | (safely_near & near));
        }
        clear_margins(reach->layers[layer], bands);
    }
    finish_reach(reach, window, reach->layers[last], has_threats ? safe[last & 1] : reach->layers[last]);
}

/* Can a way be at this height after so many steps, and still get to the height asked about? */
static bool is_on_the_way(const Spread *spread, int height, int layer)
{
    return height >= spread->volume.lowest && height <= spread->volume.highest &&
           abs(height - spread->start) <= layer &&
           abs(height - spread->end) <= spread->reach->last_layer - layer;
}

/* Adds to `near` what is a step from the front at one height, with a move of `rise` in height. */
static ALWAYS_INLINE void add_steps(const Spread *spread, uint64_t *near, int height, int rise, bool careful)
{
    const Window *window = &spread->volume.windows[height];
    const Level *level = &spread->levels[height];
    const uint64_t *from = careful ? level->safe.reached : level->any.reached;
    Stepping stepping = {.is_channelled = window->is_channelled, .careful = careful && window->has_threats};
    Bands bands = spread->bands;
    Rows staying;
    if (stepping.careful && rise) {
        const uint64_t *exits = rise > 0 ? window->exits.up : window->exits.down;
        for (int row = bands.first; row <= bands.last; row += BAND_ROWS)
            SET_BAND(staying, row, BAND(from, row) & ~BAND(exits, row));
        clear_margins(staying, bands);
        from = staying;
    }
    for (int row = bands.first; row <= bands.last; row += BAND_ROWS) {
        Band places = BAND(near, row);
        add_places_after(&places, window, from, row, stepping);
        SET_BAND(near, row, places);
    }
}

static ALWAYS_INLINE void look_a_step_ahead(const Spread *spread, int height, int layer, bool careful)
{
    Front *front = careful ? &spread->levels[height].safe : &spread->levels[height].any;
    for (int row = spread->bands.first, last = spread->bands.last; row <= last; row += BAND_ROWS) {
        SET_BAND(front->wading, row, BAND(front->near, row));
        SET_BAND(front->near, row, (Band){0});
    }
    for (int rise = -1; rise <= 1; rise++) {
        if (is_on_the_way(spread, height - rise, layer - 1))
            add_steps(spread, front->near, height - rise, rise, careful);
    }
}

/* Returns whether it steps into a hazard that the flood before did not at this cost. */
static ALWAYS_INLINE bool take_steps(const Spread *spread, int height, int layer, int hazards_allowed,
                                     bool careful)
{
    const Window *window = &spread->volume.windows[height];
    Level *level = &spread->levels[height];
    Band fresh = {0};
    for (int row = spread->bands.first, last = spread->bands.last; row <= last; row += BAND_ROWS) {
        Band smooth = ~BAND(window->rough, row), hazard = BAND(window->hazard, row),
             reached = BAND(level->any.reached, row);
        Band entered =
            ((BAND(level->any.near, row) & smooth) | BAND(level->any.wading, row)) & BAND(window->open, row);
        Band added = entered & ~hazard & ~reached;
        if (careful) {
            Band safely = (BAND(level->safe.near, row) & smooth) | BAND(level->safe.wading, row);
            SET_BAND(level->safe.reached, row, BAND(level->safe.reached, row) | (safely & added));
        }
        if (window->has_hazards) {
            Band before = {0};
            if (hazards_allowed)
                before = BAND(level->hazards_entered[layer], row);
            SET_BAND(level->hazards_entered[layer], row, entered & hazard);
            fresh |= entered & hazard & ~before;
            added |= before;
        }
        SET_BAND(level->any.reached, row, reached | added);
    }
    return ANY_IN(fresh);
}

static ALWAYS_INLINE void clear_front(Front *front, Bands bands, bool is_start)
{
    clear_bands(front->reached, bands);
    clear_bands(front->near, bands);
    if (is_start)
        front->reached[WINDOW_CENTRE] = centre_bit;
}

/* Adds to a layer of the reach what is reached now, unless a flood through fewer hazards has found it. */
static ALWAYS_INLINE void add_to_layer(const Spread *spread, int layer, bool is_first_flood)
{
    Reach *reach = spread->reach;
    for (int row = spread->bands.first, last = spread->bands.last; row <= last; row += BAND_ROWS) {
        Band places = BAND(spread->levels[spread->end].any.reached, row);
        if (!is_first_flood)
            places = BAND(reach->layers[layer], row) | (places & ~BAND(reach->stops, row));
        SET_BAND(reach->layers[layer], row, places);
    }
}

/* Floods by the ways that have no more than so many steps into hazards. Returns whether one more such step
 * would get any farther. */
static ALWAYS_INLINE bool flood_volume(const Spread *spread, int hazards_allowed)
{
    const Volume *volume = &spread->volume;
    bool careful = !hazards_allowed && volume->has_threats, wants_more = false;
    for (int height = volume->lowest; height <= volume->highest; height++) {
        clear_front(&spread->levels[height].any, spread->bands, height == spread->start);
        if (careful)
            clear_front(&spread->levels[height].safe, spread->bands, height == spread->start);
    }
    add_to_layer(spread, 0, !hazards_allowed);
    for (int layer = 1; layer <= spread->reach->last_layer; layer++) {
        for (int height = volume->lowest; height <= volume->highest; height++) {
            if (!is_on_the_way(spread, height, layer))
                continue;
            look_a_step_ahead(spread, height, layer, false);
            if (careful)
                look_a_step_ahead(spread, height, layer, true);
        }
        for (int height = volume->lowest; height <= volume->highest; height++) {
            if (is_on_the_way(spread, height, layer))
                wants_more |= take_steps(spread, height, layer, hazards_allowed, careful);
        }
        add_to_layer(spread, layer, !hazards_allowed);
    }
    return wants_more;
}

static ALWAYS_INLINE void flood_uneven_volume(const Spread *spread)
{
    const Level *end = &spread->levels[spread->end];
    Rows safe;
    bool wants_more = true;
    for (int hazards = 0; wants_more; hazards++) {
        wants_more = flood_volume(spread, hazards);
        if (!hazards)
            memcpy(safe, spread->volume.has_threats ? end->safe.reached : end->any.reached, sizeof safe);
        memcpy(spread->reach->stops, end->any.reached, sizeof spread->reach->stops);
    }
    finish_reach(spread->reach, &spread->volume.windows[spread->end], end->any.reached, safe);
}

static ALWAYS_INLINE void flood_outward(const Spread *spread)
{
    const Window *window = &spread->volume.windows[spread->end];
    if (!spread->volume.is_even)
        flood_uneven_volume(spread);
    else if (window->is_channelled)
        flood_even_ground(spread->reach, window, true, window->has_threats);
    else if (window->has_threats)
        flood_even_ground(spread->reach, window, false, true);
    else
        flood_even_ground(spread->reach, window, false, false);
}

FOR_AVX2 static void flood_outward_with_avx2(const Spread *spread)
{
    flood_outward(spread);
}

static bool try_flooding(Reach *reach, const Mover *mover, int height, Heights allowed)
{
    PathSearch *memory = mover->fight->search;
    int steps = even_going_feet(mover) / mover->step_feet;
    Spread spread; /* Its window is large, and is not worth clearing. */
    spread.start = mover->self->box.z;
    spread.end = height;
    Heights needed = {.lowest = min_of(spread.start, height), .highest = max_of(spread.start, height)};
    if (steps < 1 || !open_volume(&spread.volume, mover, NULL, needed, allowed, steps) ||
        (!spread.volume.is_even && !list_reserve(&memory->levels, spread.volume.highest + 1)))
        return false;
    spread.levels = memory->levels.items;
    spread.bands = spread.volume.windows[height].bands;
    spread.reach = reach;
    start_reach(reach, mover, height, mover->step_feet, steps);
    if (HAS_AVX2)
        flood_outward_with_avx2(&spread);
    else
        flood_outward(&spread);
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
