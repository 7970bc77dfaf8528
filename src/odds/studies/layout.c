/* A scenario as an editor needs it. */
#include "formats/json/board.h"
#include "odds/studies/answers.h"

char *fray_scenario_layout_json(const fray_scenario *scenario, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return NULL;
    if (!can_simulate(scenario, error))
        return NULL;
    const Content *content = content_of(scenario);
    const Member *members = scenario->members.items;
    json_t *creatures = json_array();
    for (int i = 0, entry = 0; i < scenario->members.count; i++) {
        const Creature *who = &scenario->start->creatures[i + 1];
        entry = !i || members[i].side != members[i - 1].side
                    ? 0
                    : entry + (members[i].entry != members[i - 1].entry);
        push(&creatures, json_pack("{so so si si so si si si}", "id", text_json(content, who->id), "name",
                                   text_json(content, content_block(content, who->block)->name), "side",
                                   members[i].side, "entry", entry, "at", point_json(corner_of(who->box)),
                                   "span", who->box.span, "hp", who->hp, "ac", who->stats.ac));
    }
    return finish_answer(json_pack("{so so so so}", "source", editable_source(scenario), "map",
                                   board_json(scenario), "creatures", creatures, "unmodelled",
                                   unmodelled_json(scenario)),
                         true, error);
}
