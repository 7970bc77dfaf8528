/* A scenario as an editor needs it. */
#include "formats/json/board.h"
#include "fray/answers.h"
#include "odds/sim/simulate.h"
#include "odds/studies/answer.h"
#include "odds/studies/source.h"

/* `entry` is its place in its side's list of members, as the source has it. */
static json_t *placed_json(const fray_scenario *scenario, CreatureId id, int entry)
{
    const Content *content = content_of(scenario);
    const Creature *who = &scenario->start->creatures[id];
    json_t *json = json_object();
    put(&json, "id", text_json(content, who->id));
    put(&json, "name", text_json(content, content_block(content, who->block)->name));
    put(&json, "side", json_integer(scenario->members.items[id - 1].side));
    put(&json, "entry", json_integer(entry));
    put(&json, "at", point_json(corner_of(who->box)));
    put(&json, "span", json_integer(who->box.span));
    put(&json, "hp", json_integer(who->hp));
    put(&json, "ac", json_integer(who->stats.ac));
    return json;
}

char *fray_scenario_layout_json(const fray_scenario *scenario, fray_error *error)
{
    if (!can_simulate(scenario, error))
        return NULL;
    const Member *members = scenario->members.items;
    json_t *creatures = json_array();
    int entry = 0;
    for (int i = 0; i < scenario->members.count; i++) {
        if (i == 0 || members[i].side != members[i - 1].side)
            entry = 0;
        else if (members[i].entry != members[i - 1].entry)
            entry++;
        push(&creatures, placed_json(scenario, i + 1, entry));
    }
    json_t *layout = json_object();
    put(&layout, "source", editable_source(scenario));
    put(&layout, "map", board_json(scenario));
    put(&layout, "creatures", creatures);
    put(&layout, "unmodelled", unmodelled_json(scenario));
    return answer_text(layout, error);
}
