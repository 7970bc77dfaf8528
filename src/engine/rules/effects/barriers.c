#include "engine/rules/effects/barriers.h"

#include "engine/board/lines.h"
#include "engine/rules/effects/antimagic.h"
#include "engine/rules/effects/zone_shapes.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/scope.h"

static bool is_wall(const Region *region)
{
    return region->area.shape == SHAPE_WALL || region->area.shape == SHAPE_RING;
}

typedef struct {
    const Fight *fight;
    const Effect *zone;
    const Region *region;
    int height;
} Slice;

static bool stops_line(const void *context, int x, int y)
{
    const Slice *slice = context;
    Point square = {x, y, slice->height};
    return region_holds(slice->region, square) &&
           !is_cut_out(slice->fight, slice->zone, box_at(square, 1), NOBODY);
}

/* A line is taken at the height midway between its ends. */
static bool stands_between(const Fight *fight, const Effect *zone, const Region *region, Box from, Box to)
{
    Ground ground = ground_of(fight);
    Slice slice = {.fight = fight, .zone = zone, .region = region, .height = (from.z + to.z) / 2};
    const Squares *held = squares_held(fight, zone, slice.height);
    Squares screen;
    bool gets_past;
    if (held && !has_antimagic_zone(fight) && start_screen(&screen, fight->board, from, to)) {
        add_squares(&screen, held);
        gets_past = line_past(&ground, from, to, &screen);
    } else {
        gets_past = line_between(&ground, from, to, &(Screen){.stops = stops_line, .context = &slice});
    }
    return !gets_past && line_between(&ground, from, to, NULL);
}

static bool lies_on(const ZoneShape *shape, Box box)
{
    return extents_meet(shape->extent, extent_around(box, 0)) && region_overlaps(&shape->region, box);
}

/* Can the wall be struck? Its sections may belong to another zone of its casting. */
static bool has_sections(const Fight *fight, const Effect *wall)
{
    FOR_EFFECTS (zone, fight->world) {
        bool is_fellow = zone->casting.spell && zone->casting.serial == wall->casting.serial;
        if (is_zone(zone) && (is_fellow || zone->serial == wall->serial) && lasting_of(fight, zone)->object)
            return true;
    }
    return false;
}

static bool is_under_roof(const Region *region, Box box)
{
    return box.z < roof_level(region) &&
           region_overlaps(region, (Box){box.x, box.y, roof_level(region), box.span});
}

static bool passes_roof(const Region *region, Box from, Box to)
{
    return region->area.roofed && ((is_under_roof(region, from) && to.z > roof_level(region)) ||
                                   (is_under_roof(region, to) && from.z > roof_level(region)));
}

/* Does the zone stop `what`, a set of Barring, from passing between these two spaces? */
static bool stops(const Fight *fight, const Effect *zone, int what, Box from, Box to)
{
    ZoneShape spare;
    const ZoneShape *shape = shape_of_zone(fight, zone, &spare);
    const Region *region = &shape->region;
    if (!extents_meet(shape->extent, extent_between(from, to, 0)))
        return false;
    bool starts_in = lies_on(shape, from), ends_in = lies_on(shape, to);
    if (what & (BIT(BARS_ENTRY) | BIT(BARS_EXIT)))
        return ((what & BIT(BARS_ENTRY)) && !starts_in && ends_in) ||
               ((what & BIT(BARS_EXIT)) && starts_in && region_encloses(region, from) &&
                !region_encloses(region, to));
    if (what == BIT(BARS_TELEPORT_IN) || what == BIT(BARS_TELEPORT_IN_UNLESS_SAVED))
        return ends_in && (!starts_in || what == BIT(BARS_TELEPORT_IN));
    if (what == BIT(BARS_TELEPORT_UNLESS_SAVED) || what == BIT(BARS_SPELLS_OUT))
        return starts_in && !ends_in;
    if (is_wall(region))
        return !(ends_in && has_sections(fight, zone)) &&
               (passes_roof(region, from, to) || stands_between(fight, zone, region, from, to));
    if (what == BIT(BARS_SIGHT) && !starts_in && !ends_in)
        return stands_between(fight, zone, region, from, to);
    return starts_in != ends_in && (ends_in || what != BIT(BARS_SPELLS));
}

/* Antimagic opens a barrier to a step that ends in it, and to whatever stays within it. */
static bool has_a_gap(const Fight *fight, const Effect *zone, int what, CreatureId who, Box from, Box to)
{
    if (what & (BIT(BARS_ENTRY) | BIT(BARS_EXIT)))
        return is_cut_out(fight, zone, to, who);
    return is_cut_out(fight, zone, from, NOBODY) && is_cut_out(fight, zone, to, NOBODY);
}

const Effect *barrier_between(const Fight *fight, int what, CreatureId who, Box from, Box to, int level)
{
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone))
            continue;
        const Lasting *lasting = lasting_of(fight, zone);
        int blocked = lasting->blocks & what;
        if (!blocked || !stops(fight, zone, blocked, from, to) || (who && !zone_picks(fight, zone, who)))
            continue;
        if (has_a_gap(fight, zone, blocked, who, from, to))
            continue;
        Scope scope = effect_scope(zone, zone->source, who, NULL);
        if (!(blocked & (BIT(BARS_SPELLS) | BIT(BARS_SPELLS_OUT))) || !lasting->ward ||
            level <= fixed_amount(fight, &scope, lasting->ward))
            return zone;
    }
    return NULL;
}

/* Is a wall on this space, or the edge of a cage running through it? */
bool is_cut_by_barrier(const Fight *fight, CreatureId who, Box box)
{
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone) || !(lasting_of(fight, zone)->blocks & BIT(BARS_ENTRY)))
            continue;
        Region region = zone_region(fight, zone);
        if (region_overlaps(&region, box) && (is_wall(&region) || !region_encloses(&region, box)) &&
            zone_picks(fight, zone, who) && !is_cut_out(fight, zone, box, who))
            return true;
    }
    return false;
}

bool is_in_solid_wall(const Fight *fight, Box square)
{
    if (!any_zone_blocks(fight, BIT(BARS_EFFECTS)))
        return false;
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone) || !(lasting_of(fight, zone)->blocks & BIT(BARS_EFFECTS)))
            continue;
        Region region = zone_region(fight, zone);
        if (is_wall(&region) && region_overlaps(&region, square) && !is_cut_out(fight, zone, square, NOBODY))
            return true;
    }
    return false;
}

Cover zone_cover(const Fight *fight, Box from, CreatureId target)
{
    Box to = creature(fight, target)->box;
    int best = COVER_NONE;
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone) || lasting_of(fight, zone)->cover <= best || !zone_picks(fight, zone, target))
            continue;
        Region region = zone_region(fight, zone);
        bool between;
        if (is_wall(&region))
            between = !region_overlaps(&region, to) && stands_between(fight, zone, &region, from, to);
        else
            between = box_is_between(from, to, region.origin);
        if (between)
            best = lasting_of(fight, zone)->cover;
    }
    return (Cover)best;
}

bool stops_missile(const Fight *fight, CreatureId attacker, FeatureRef with, Box from, Box to)
{
    int what = BIT(is_weapon_attack(feature_at(fight, with)) ? BARS_MISSILES : BARS_RAYS);
    FOR_EFFECTS (zone, fight->world) {
        if (is_zone(zone) && (lasting_of(fight, zone)->blocks & what) && stops(fight, zone, what, from, to) &&
            zone_picks_use(fight, zone, attacker, with))
            return true;
    }
    return false;
}
