/* Marks barriers, difficult zones and hazards in a window. */
#include "engine/rules/effects/antimagic.h"
#include "engine/rules/effects/zone_shapes.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/hindrances.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/bands.h"
#include "engine/rules/path/way.h"
#include "engine/rules/path/window.h"

/* A barrier that the mover is outside of keeps it out, and one that it is inside keeps it in. Any other lets
 * it cross one way only, which rows of bits do not tell. */
static bool mark_barrier(Window *window, const Effect *zone)
{
    const Mover *mover = window->mover;
    int blocks = lasting_of(mover->fight, zone)->blocks & mover->barring, span = mover->self->box.span;
    if (!blocks || !zone_picks(mover->fight, zone, mover->id))
        return true;
    Region region = zone_region(mover->fight, zone);
    bool kept_in = (blocks & BIT(BARS_EXIT)) && region_encloses(&region, mover->self->box);
    bool kept_out = (blocks & BIT(BARS_ENTRY)) && !region_overlaps(&region, mover->self->box);
    const Squares *held = squares_held(mover->fight, zone, window->height);
    if (!held || (!kept_in && !kept_out))
        return false;
    for (int row = window->top; row <= window->bottom; row++) {
        Point west_end = square_in_window(window, 0, row);
        if (kept_in)
            window->open[row] &= places_within(held, west_end.x, west_end.y, span);
        else
            window->open[row] &= ~places_meeting(held, west_end.x, west_end.y, span);
    }
    window->is_bare = false;
    return true;
}

static bool mark_zone(Window *window, const Effect *zone, Patch patch)
{
    const Mover *mover = window->mover;
    if (is_flagged(lasting_of(mover->fight, zone), LASTING_CLEARS))
        return false;
    Hindrance hindrance = hindrance_of(mover, zone);
    bool flies = !is_earthbound(mover) && !mover->ground.board->flooded;
    bool is_rough =
        (hindrance.tight || (hindrance.rough && !flies)) && !has_rule(mover->self, RULE_IGNORES_DIFFICULT);
    bool is_odd = hindrance.headwind || hindrance.least_squares > 1;
    if (!is_rough && !is_odd && !hindrance.hazardous)
        return true;
    Rows places;
    Box first = body_at(mover, square_in_window(window, 0, patch.top));
    if (!find_places_affected(mover->fight, zone, mover->id, first, patch.columns & window->columns,
                              patch.bottom - patch.top + 1, places + patch.top))
        return false;
    uint64_t any = 0;
    for (int row = patch.top; row <= patch.bottom; row++) {
        any |= places[row];
        if (is_rough)
            window->rough[row] |= places[row];
        if (hindrance.hazardous)
            window->hazard[row] |= places[row];
    }
    if (!any)
        return true;
    window->has_rough |= is_rough;
    window->has_hazards |= hindrance.hazardous;
    window->is_bare = false;
    return !is_odd;
}

bool mark_zones(Window *window)
{
    const Fight *fight = window->mover->fight;
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone) || !may_hinder(fight, zone))
            continue;
        if (has_antimagic_zone(fight))
            return false;
        Patch patch = patch_over(window, zone_extent(fight, zone));
        if (patch.top <= patch.bottom && !(mark_barrier(window, zone) && mark_zone(window, zone, patch)))
            return false;
    }
    return true;
}
