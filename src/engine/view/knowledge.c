#include "engine/view/knowledge.h"

#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/senses/senses.h"
#include "engine/rules/senses/watching.h"

static bool is_own(const World *world, Viewer viewer, CreatureId id)
{
    return !viewer.id || id == viewer.id || world->creatures[id].side == viewer.side;
}

bool is_known_to(const World *world, Viewer viewer, CreatureId id)
{
    return !world->creatures[id].hidden || is_own(world, viewer, id);
}

/* A fall, a death and a flight are heard. Whether the fallen is Stable has to be seen. */
static int32_t status_as_heard(int32_t now, int32_t last_seen)
{
    if (now != STATUS_DYING && now != STATUS_STABLE)
        return now;
    return last_seen == STATUS_STABLE ? STATUS_STABLE : STATUS_DYING;
}

Looks known_looks(const Fight *fight, Viewer viewer, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (!viewer.id || id == viewer.id || !last_seen_count(fight->world))
        return looks_of(who);
    const LastSeen *memory = find_last_seen(fight->world, id, viewer.side);
    if (!memory || side_sees(fight, viewer.side, id))
        return looks_of(who);
    Looks looks = memory->looks;
    if (!who->hidden)
        looks.status = status_as_heard(who->status, looks.status);
    return looks;
}

Knowledge knowledge_of(const Fight *fight, Viewer viewer, CreatureId id)
{
    if (is_own(fight->world, viewer, id))
        return (Knowledge){KNOWN_FULLY, looks_of(creature(fight, id))};
    Knowledge knowledge = {KNOWN_HEARD, known_looks(fight, viewer, id)};
    if (!is_known_to(fight->world, viewer, id))
        knowledge.how = KNOWN_NOT;
    else if (side_sees(fight, viewer.side, id))
        knowledge.how = KNOWN_SEEN;
    return knowledge;
}

/* No one sees into fog or magical Darkness, so a clear line to it is enough. */
static bool makes_out(const Fight *fight, CreatureId watcher, const Effect *zone, Box square)
{
    const Lasting *lasting = lasting_of(fight, zone);
    const Creature *who = creature(fight, watcher);
    Ground ground = ground_of(fight);
    if (boxes_overlap(who->box, square))
        return true;
    if (lasting->obscured || lasting->blocks || is_flagged(lasting, LASTING_DARKNESS))
        return line_between(&ground, who->box, square, NULL);
    return can_see_space(fight, watcher, square);
}

static bool side_makes_out(const Fight *fight, int side, const Effect *zone, Box square)
{
    FOR_GROUP (watcher, fight->world, GROUP_PRESENT) {
        if (creature(fight, watcher)->side == side && makes_out(fight, watcher, zone, square))
            return true;
    }
    return false;
}

static bool side_makes_out_any_of(const Fight *fight, int side, const Effect *zone)
{
    Ground ground = ground_of(fight);
    Region region = zone_region(fight, zone);
    int squares = (region.area.size + region.area.width + region.area.margin) / FEET_PER_SQUARE;
    Extent bounds = extent_around(region.origin, squares + 1);
    for (int y = max_of(0, bounds.north); y <= min_of(fight->board->height - 1, bounds.south); y++) {
        for (int x = max_of(0, bounds.west); x <= min_of(fight->board->width - 1, bounds.east); x++) {
            Box square = {x, y, region.origin.z, 1};
            if (!(cell_at(&ground, x, y) & CELL_WALL) && region_reaches(&ground, &region, square) &&
                side_makes_out(fight, side, zone, square))
                return true;
        }
    }
    return false;
}

bool side_knows_zone(const Fight *fight, int side, const Effect *zone)
{
    if (zone->kind == EFFECT_TRAP)
        return zone->known_to & side_bit(side);
    const Creature *owner = creature(fight, zone->bearer ? zone->bearer : zone->source);
    if (owner->side == side || owner->side == NO_SIDE) /* the second is a part of the map */
        return true;
    if (zone->bearer && owner->hidden)
        return false;
    return (zone->bearer && side_sees(fight, side, zone->bearer)) || side_makes_out_any_of(fight, side, zone);
}
