#include "engine/rules/movement/hindrances.h"

#include "engine/content/node_lists.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/stride.h"

/* An aura is in the way only if it does its harm to those who enter it. A spell that harms only those who
 * end their turn in it is not, or a way through flames could look better than one through the heat beside
 * them. */
static bool is_hazard(const Fight *fight, const Effect *zone)
{
    const Lasting *lasting = lasting_of(fight, zone);
    if (!lasting->triggers || (!zone->bearer && !zone->casting.spell))
        return lasting->triggers;
    MomentSet moments = trigger_moments(fight->content, lasting->triggers, false);
    if (!zone->bearer)
        return moments != BIT64(WHEN_TURN_END);
    return feature_at(fight, zone->feature)->derived.hostile && (moments & BIT(WHEN_ENTERS));
}

bool may_hinder(const Fight *fight, const Effect *zone)
{
    enum { FLAGS = BIT(LASTING_DIFFICULT) | BIT(LASTING_HEADWIND) | BIT(LASTING_CLEARS) };
    const Lasting *lasting = lasting_of(fight, zone);
    return (lasting->flags & FLAGS) || lasting->slow ||
           (lasting->blocks & (BIT(BARS_ENTRY) | BIT(BARS_EXIT))) || is_hazard(fight, zone);
}

Hindrance hindrance_of(const Mover *mover, const Effect *zone)
{
    const Fight *fight = mover->fight;
    if (zone->bearer == mover->id || !zone_is_known(fight, zone, mover->knower))
        return (Hindrance){0};
    const Lasting *lasting = lasting_of(fight, zone);
    Shape shape = (Shape)node_at(fight, lasting->area)->area.shape;
    bool is_flat = shape == SHAPE_SQUARE || shape == SHAPE_PATCH;
    bool is_difficult = is_flagged(lasting, LASTING_DIFFICULT);
    return (Hindrance){.rough = is_difficult && is_flat,
                       .tight = is_difficult && !is_flat,
                       .headwind = is_flagged(lasting, LASTING_HEADWIND),
                       .hazardous = is_hazard(fight, zone),
                       .least_squares = lasting->slow};
}

bool is_open_ground(const Mover *mover, Extent squares)
{
    const Fight *fight = mover->fight;
    if (fight->board->flooded ||
        ((fight->board->kinds & CELL_TERRAIN) && any_marked(fight->board, MARKS_TERRAIN, squares)))
        return false;
    if (!mover->hindered)
        return true;
    FOR_EFFECTS (zone, fight->world) {
        if (is_zone(zone) && may_hinder(fight, zone) && extents_meet(zone_extent(fight, zone), squares) &&
            (lasting_of(fight, zone)->blocks ||
             (zone->bearer != mover->id && zone_is_known(fight, zone, mover->knower))))
            return false;
    }
    return true;
}
