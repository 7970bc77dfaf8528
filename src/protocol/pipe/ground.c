#include "protocol/pipe/ground.h"

#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/targets.h"
#include "engine/rules/senses/senses.h"

json_t *region_json(const Fight *fight, const Region *region)
{
    Ground ground = ground_of(fight);
    json_t *squares = json_array();
    int span = (region->area.size + region->area.width + region->area.margin) / FEET_PER_SQUARE +
               2 * region->origin.span;
    int east = min_of(fight->board->width, region->origin.x + span);
    int south = min_of(fight->board->height, region->origin.y + span);
    for (int y = max_of(0, region->origin.y - span); y < south; y++) {
        for (int x = max_of(0, region->origin.x - span); x < east; x++) {
            if (!(cell_at(&ground, x, y) & CELL_WALL) && region_reaches(&ground, region, (Box){x, y, 0, 1}))
                push(&squares, point_json((Point){x, y, 0}));
        }
    }
    return squares;
}

json_t *sight_json(const Fight *fight, CreatureId viewer)
{
    json_t *rows = json_array();
    for (int y = 0; y < fight->board->height; y++) {
        char row[MAX_BOARD_SIDE];
        for (int x = 0; x < fight->board->width; x++)
            row[x] = can_see_space(fight, viewer, (Box){x, y, 0, 1}) ? '1' : '0';
        push(&rows, json_stringn(row, (size_t)fight->board->width));
    }
    return rows;
}

json_t *reach_json(const fray_encounter *encounter, CreatureId actor)
{
    enum { MOST_SQUARES = 40 };
    const Fight *fight = &encounter->fight;
    const Creature *who = creature(fight, actor);
    int feet = encounter->question.kind == ASK_TURN ? movement_left(who) : encounter->question.feet;
    int span = min_of(MOST_SQUARES, feet / FEET_PER_SQUARE);
    json_t *squares = json_array();
    for (int y = who->box.y - span; y <= who->box.y + span; y++) {
        for (int x = who->box.x - span; x <= who->box.x + span; x++) {
            Plan plan;
            Command move = {.verb = VERB_MOVE, .actor = actor, .point = {{x, y, who->box.z}, true}};
            if (check_command(fight, &encounter->question, &move, &plan) == ACCEPTED)
                push(&squares, point_json(move.point.at));
        }
    }
    return squares;
}

/* Its own area, or that of the zone that it lays. Returns 0 for none. */
static NodeRef area_of(const Fight *fight, const Feature *feature)
{
    if (feature->aiming.area || !feature->steps)
        return feature->aiming.area;
    const Node *first = node_at(fight, feature->steps);
    return first->kind == STEP_zone ? first->lasting.area : 0;
}

json_t *preview_json(const fray_encounter *encounter, const Command *command)
{
    const Fight *fight = &encounter->fight;
    NodeRef area = area_of(fight, feature_at(fight, command->with));
    json_t *creatures = json_array();
    if (!area)
        return json_pack("{s[] so}", "squares", "creatures", creatures);
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, command, &now, &casting);
    Region region = place_area(fight, &scope, area, command->point);
    FOR_CREATURES (id, fight->world) {
        if (knows_of(fight, command->actor, id) && area_takes(fight, &scope, area, 0, id))
            push(&creatures, creature_json(&encounter->name_table, id));
    }
    return json_pack("{so so}", "squares", region_json(fight, &region), "creatures", creatures);
}
