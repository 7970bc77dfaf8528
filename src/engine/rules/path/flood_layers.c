#include "engine/rules/path/flood_layers.h"

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/bands.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/scratch.h"
#include "engine/rules/path/volume.h"
#include "engine/rules/path/window.h"

static const Price at_the_goal = {0};

/* Before the layers come working rows for each height. */
static uint64_t *working_rows(const Flood *flood, int height)
{
    return flood->layers[height - flood->volume.lowest].places;
}

bool reserve_layers(Flood *flood, int hazards)
{
    PathSearch *memory = flood->mover->fight->search;
    int wanted = (2 + (hazards + 1) * flood->radius) * flood->heights;
    if (wanted > memory->layers.capacity && !list_reserve(&memory->layers, wanted))
        return false;
    flood->layers = memory->layers.items;
    return true;
}

static void mark_in_range(const Window *window, uint64_t *ends, Box box, int squares)
{
    int up = axis_offset(window->height, window->mover->self->box.span, box.z, box_height(box));
    if (abs(up) > squares)
        return;
    Patch patch = patch_over(window, extent_around(box, squares));
    for (int row = patch.top; row <= patch.bottom; row++)
        ends[row] |= patch.columns;
}

static void mark_near_any_foe(const Window *window, uint64_t *ends, int squares)
{
    const Mover *mover = window->mover;
    const World *world = mover->fight->world;
    bool takes_the_crowd_whole = window->has_crowd && squares == 1;
    FOR_ROSTER_PAGES (base, world) {
        uint64_t foes = creatures_in_group(world, base, GROUP_FIGHTING) &
                        ~creatures_on_side(world, base, mover->self->side);
        if (takes_the_crowd_whole)
            foes &= ~creatures_in_group(world, base, GROUP_ORDINARY);
        if (foes)
            foes &= creatures_over(world, base, extent_around(mover->self->box, window->radius + squares));
        for (; foes; foes &= foes - 1) {
            CreatureId id = base + __builtin_ctzll(foes);
            if (is_open_foe(mover->fight, mover->id, id))
                mark_in_range(window, ends, world->creatures[id].box, squares);
        }
    }
    if (!takes_the_crowd_whole)
        return;
    for (int row = window->bands.first; row <= window->bands.last; row += BAND_ROWS) {
        Band near = BAND(ends, row);
        add_places_beside(&near, window->foes, row);
        SET_BAND(ends, row, near);
    }
}

static bool mark_ends_in(const Window *window, const Goal *goal, uint64_t *ends)
{
    Box own = window->mover->self->box;
    clear_bands(ends, window->bands);
    if (goal->exact) {
        int row = WINDOW_CENTRE + goal->box.y - own.y;
        uint64_t place = UINT64_C(1) << (WINDOW_CENTRE + goal->box.x - own.x);
        if (goal->box.z != window->height || row < window->top || row > window->bottom)
            return false;
        ends[row] = place & window->open[row] & ~window->taken[row];
        return ends[row];
    }
    mark_in_range(window, ends, goal->box, goal->feet / FEET_PER_SQUARE);
    if (goal->any_foe)
        mark_near_any_foe(window, ends, goal->feet / FEET_PER_SQUARE);
    if (window->height == own.z)
        ends[WINDOW_CENTRE] &= ~(UINT64_C(1) << WINDOW_CENTRE);
    Band any = {0};
    for (int row = window->bands.first, last = window->bands.last; row <= last; row += BAND_ROWS) {
        Band vacant = BAND(ends, row) & BAND(window->open, row) & ~BAND(window->taken, row);
        SET_BAND(ends, row, vacant);
        any |= vacant;
    }
    return ANY_IN(any);
}

bool mark_ends(Flood *flood)
{
    bool any = false;
    flood->last_layer[0] = 0;
    flood->ends_are_known = flood->goal->exact;
    for (int height = flood->volume.lowest; height <= flood->volume.highest; height++)
        any |=
            mark_ends_in(&flood->volume.windows[height], flood->goal, layer_of(flood, at_the_goal, height));
    return any;
}

void drop_ends_with_no_line(Flood *flood)
{
    for (int height = flood->volume.lowest; height <= flood->volume.highest; height++) {
        const Window *window = &flood->volume.windows[height];
        uint64_t *ends = layer_of(flood, at_the_goal, height);
        for (int row = window->top; row <= window->bottom; row++) {
            for (uint64_t left = ends[row]; left; left &= left - 1) {
                if (!is_at_goal(flood->mover, flood->goal,
                                square_in_window(window, __builtin_ctzll(left), row)))
                    ends[row] &= ~(left & -left);
            }
        }
    }
    flood->ends_are_known = true;
}

/* The bands that matter when the mover has so many squares left to come by. */
static ALWAYS_INLINE Bands bands_within(const Flood *flood, const Window *window, int squares)
{
    if (flood->keeps_all_rows)
        return window->bands;
    return bands_over(max_of(window->top, WINDOW_CENTRE - squares),
                      min_of(window->bottom, WINDOW_CENTRE + squares));
}

static bool holds_the_mover(const uint64_t *places)
{
    return places[WINDOW_CENTRE] >> WINDOW_CENTRE & 1;
}

/* The usual case, in which a layer follows from the one before and nothing else. */
static ALWAYS_INLINE int fill_even_ground(Flood *flood, int most, Stepping stepping)
{
    const Window *window = &flood->volume.windows[flood->volume.lowest];
    Layer *layer = &flood->layers[1];
    for (int squares = 1; squares <= most; squares++, layer++) {
        Bands bands = bands_within(flood, window, most - squares);
        const uint64_t *before = layer[0].places;
        uint64_t *after = layer[1].places;
        Band added = {0};
        for (int row = bands.first; row <= bands.last; row += BAND_ROWS) {
            Band near = {0};
            add_places_before(&near, window, before, row, stepping);
            near &= BAND(window->open, row);
            added |= near ^ BAND(before, row);
            SET_BAND(after, row, near);
        }
        clear_margins(after, bands);
        flood->last_layer[0] = squares;
        if (holds_the_mover(after))
            return squares;
        if (!ANY_IN(added)) {
            flood->has_dried_up = true;
            break;
        }
    }
    return NOT_REACHED;
}

/* Finds the places at a height that a step can enter and leave the goal within `price`, that step included.
 */
static ALWAYS_INLINE void find_places_paid_for(const Flood *flood, Price price, int height, Bands bands)
{
    static const Rows nowhere;
    const Window *window = &flood->volume.windows[height];
    const uint64_t *by[2][2]; /* whether the step is into a hazard, and whether it is onto rough ground */
    for (int hazard = 0; hazard < 2; hazard++) {
        for (int rough = 0; rough < 2; rough++) {
            Price left = {.hazards = price.hazards - (flood->ignores_hazards ? 0 : hazard),
                          .squares = price.squares - 1 - rough};
            by[hazard][rough] =
                left.hazards >= 0 && left.squares >= 0 ? layer_of(flood, left, height) : nowhere;
        }
    }
    uint64_t *paid_for = working_rows(flood, height);
    for (int row = bands.first; row <= bands.last; row += BAND_ROWS) {
        Band smooth = ~BAND(window->rough, row);
        Band harmless = (BAND(by[0][0], row) & smooth) | BAND(by[0][1], row);
        Band harmful = (BAND(by[1][0], row) & smooth) | BAND(by[1][1], row);
        SET_BAND(paid_for, row, (harmless & ~BAND(window->hazard, row)) | harmful);
    }
    clear_margins(paid_for, bands);
}

/* Makes one layer at one height, and returns whether it has more than the one before. */
static ALWAYS_INLINE bool fill_layer(const Flood *flood, Price price, int height, Bands bands)
{
    const Volume *volume = &flood->volume;
    const Window *window = &volume->windows[height];
    Stepping stepping = {.is_channelled = window->is_channelled,
                         .careful = flood->careful && window->has_threats};
    const uint64_t *before = layer_of(flood, (Price){price.hazards, price.squares - 1}, height);
    uint64_t *after = layer_of(flood, price, height);
    int lowest = max_of(volume->lowest, height - 1), highest = min_of(volume->highest, height + 1);
    Band added = {0};
    for (int row = bands.first; row <= bands.last; row += BAND_ROWS) {
        Band all = {0};
        for (int next = lowest; next <= highest; next++) {
            Band near = {0};
            add_places_before(&near, window, working_rows(flood, next), row, stepping);
            if (stepping.careful && next != height)
                near &= ~BAND(next > height ? window->exits.up : window->exits.down, row);
            all |= near;
        }
        all &= BAND(window->open, row) & ~BAND(before, row);
        added |= all;
        SET_BAND(after, row, BAND(before, row) | all);
    }
    clear_margins(after, bands);
    return ANY_IN(added);
}

static ALWAYS_INLINE int fill_uneven_volume(Flood *flood, Price most)
{
    enum { DEAREST_STEP_SQUARES = 2 };
    const Volume *volume = &flood->volume;
    const Window *window = &volume->windows[volume->lowest];
    int last_growth = most.hazards && !flood->ignores_hazards ? flood->last_layer[most.hazards - 1] : 0;
    for (Price price = {.hazards = most.hazards, .squares = 1}; price.squares <= most.squares;
         price.squares++) {
        int squares_left = most.squares - price.squares;
        flood->last_layer[price.hazards] = price.squares;
        for (int height = volume->lowest; height <= volume->highest; height++)
            find_places_paid_for(flood, price, height, bands_within(flood, window, squares_left + 1));
        for (int height = volume->lowest; height <= volume->highest; height++) {
            if (fill_layer(flood, price, height, bands_within(flood, window, squares_left)))
                last_growth = max_of(last_growth, price.squares);
        }
        if (holds_the_mover(layer_of(flood, price, flood->mover->self->box.z)))
            return price.squares;
        if (price.squares >= last_growth + DEAREST_STEP_SQUARES) {
            flood->last_layer[price.hazards] = last_growth;
            flood->has_dried_up = true;
            break;
        }
    }
    return NOT_REACHED;
}

static ALWAYS_INLINE int fill_in_bands(Flood *flood, Price most)
{
    if (!flood->volume.is_even)
        return fill_uneven_volume(flood, most);
    if (flood->volume.windows[flood->volume.lowest].is_channelled)
        return fill_even_ground(flood, most.squares,
                                (Stepping){.is_channelled = true, .careful = flood->careful});
    if (flood->careful)
        return fill_even_ground(flood, most.squares, (Stepping){.careful = true});
    return fill_even_ground(flood, most.squares, (Stepping){0});
}

FOR_AVX2 static int fill_with_avx2(Flood *flood, Price most)
{
    return fill_in_bands(flood, most);
}

int fill_layers(Flood *flood, Price most)
{
    flood->has_dried_up = false;
    return HAS_AVX2 ? fill_with_avx2(flood, most) : fill_in_bands(flood, most);
}
