/* What a screen draws on the map: sight, zones and where a creature can go. */
#include "engine/base/sized.h"
#include "engine/encounter/screen/screen.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/senses/senses.h"
#include "engine/view/knowledge.h"

int squares_in_region(const Fight *fight, const Region *region, fray_square *squares, int room)
{
    Ground ground = ground_of(fight);
    int count = 0;
    int span = (region->area.size + region->area.width + region->area.margin) / FEET_PER_SQUARE +
               2 * region->origin.span;
    int east = min_of(fight->board->width, region->origin.x + span);
    int south = min_of(fight->board->height, region->origin.y + span);
    for (int y = max_of(0, region->origin.y - span); y < south; y++) {
        for (int x = max_of(0, region->origin.x - span); x < east; x++) {
            if ((cell_at(&ground, x, y) & CELL_WALL) || !region_reaches(&ground, region, (Box){x, y, 0, 1}))
                continue;
            if (count < room)
                squares[count] = (fray_square){x, y, 0};
            count++;
        }
    }
    return count;
}

bool fray_world_sees(const fray_world *world, fray_square square)
{
    if (square.x < 0 || square.y < 0 || square.x >= fray_world_width(world) ||
        square.y >= fray_world_height(world))
        return false;
    Box space = {square.x, square.y, clamp(square.z, -MAX_BOARD_SIDE, MAX_BOARD_SIDE), 1};
    return !world->viewer || can_see_space(world->fight, world->viewer, space);
}

static const Effect *known_zone(const fray_world *world, int index)
{
    if (!world || !world->fight)
        return NULL;
    const Fight *fight = world->fight;
    FOR_EFFECTS (zone, fight->world) {
        bool is_known = is_zone(zone) &&
                        (!world->viewer ||
                         side_knows_zone(fight, viewer_at_table(fight->world, world->viewer).side, zone));
        if (is_known && index-- == 0)
            return zone;
    }
    return NULL;
}

bool fray_world_zone(const fray_world *world, int index, fray_zone *zone)
{
    const Effect *effect = known_zone(world, index);
    if (!effect || !zone)
        return false;
    const Fight *fight = world->fight;
    fray_zone told = {.id = feature_id(fight->content, effect->feature),
                      .name = text_of(fight->content, feature_at(fight, effect->feature)->name),
                      .source = id_if_known(world, effect->source),
                      .around = id_if_known(world, effect->bearer),
                      .is_trap = effect->kind == EFFECT_TRAP};
    return fill_sized(zone, &told, sizeof told);
}

int fray_world_zone_squares(const fray_world *world, int index, fray_square *squares, int room)
{
    const Effect *zone = known_zone(world, index);
    if (!zone)
        return 0;
    Region region = zone_region(world->fight, zone);
    return squares_in_region(world->fight, &region, squares, room);
}

int fray_encounter_reach(const fray_encounter *encounter, const char *actor, int height, fray_square *squares,
                         int room)
{
    enum { MOST_SQUARES = 40 };
    CreatureId id = encounter && actor ? find_creature(&encounter->name_table, actor) : NOBODY;
    if (!id || abs(height) > MAX_FEET)
        return 0;
    const Fight *fight = &encounter->fight;
    const Creature *who = creature(fight, id);
    int feet = encounter->question.kind == ASK_TURN ? movement_left(who) : encounter->question.feet;
    int span = min_of(MOST_SQUARES, feet / FEET_PER_SQUARE), count = 0;
    for (int y = who->box.y - span; y <= who->box.y + span; y++) {
        for (int x = who->box.x - span; x <= who->box.x + span; x++) {
            Plan plan;
            Command move = {.verb = VERB_MOVE, .actor = id, .point = {{x, y, height}, true}};
            if (check_command(fight, &encounter->question, &move, &plan) != ACCEPTED)
                continue;
            if (count < room)
                squares[count] = (fray_square){x, y, height};
            count++;
        }
    }
    return count;
}
