#include "protocol/pipe/questions.h"

#include <string.h>

#include "engine/base/names.h"
#include "formats/json/board.h"
#include "fray/json.h"
#include "fray/party.h"
#include "protocol/pipe/ground.h"
#include "protocol/pipe/player.h"

json_t *options_json(fray_encounter *encounter, CreatureId only)
{
    int count = fray_encounter_list_options(encounter, NULL);
    json_t *options = count < 0 ? NULL : json_array();
    for (int i = 0; i < count; i++) {
        const fray_command *option = fray_encounter_option(encounter, i);
        if (!only || only == encounter->question.actor ||
            option->actor == creature_id(&encounter->name_table, only))
            push(&options, command_json(option));
    }
    return options;
}

static json_t *ask_state(fray_encounter *encounter, CreatureId actor, const json_t *request,
                         fray_error *error)
{
    return state_json(&encounter->name_table);
}

static json_t *ask_view(fray_encounter *encounter, CreatureId actor, const json_t *request, fray_error *error)
{
    return view_json(encounter, actor);
}

static json_t *ask_options(fray_encounter *encounter, CreatureId actor, const json_t *request,
                           fray_error *error)
{
    return options_json(encounter, actor);
}

static json_t *ask_events(fray_encounter *encounter, CreatureId actor, const json_t *request,
                          fray_error *error)
{
    return events_json(encounter, actor);
}

static json_t *ask_fact(fray_encounter *encounter, CreatureId actor, const json_t *request, fray_error *error)
{
    FactQuery query;
    fray_error problem;
    fray_facts facts = facts_of(encounter->visible);
    char **terms = terms_from_json(json_object_get(request, "fact"), &problem);
    bool sound = terms && make_query((const char *const *)terms, &query, &problem);
    free_terms(terms);
    if (!sound)
        return bad_request(error, "\"fact\": %s", problem.message);
    return json_boolean(query_holds(&facts, &query));
}

static json_t *ask_map(fray_encounter *encounter, CreatureId actor, const json_t *request, fray_error *error)
{
    return board_json(encounter->scenario);
}

static json_t *ask_sight(fray_encounter *encounter, CreatureId actor, const json_t *request,
                         fray_error *error)
{
    fray_world world = world_handle(encounter->name_table, &encounter->fight, actor);
    return sight_json(&world);
}

static json_t *ask_zones(fray_encounter *encounter, CreatureId actor, const json_t *request,
                         fray_error *error)
{
    fray_world world = world_handle(encounter->name_table, &encounter->fight, actor);
    return zones_json(&world);
}

static json_t *ask_sheet(fray_encounter *encounter, CreatureId actor, const json_t *request,
                         fray_error *error)
{
    fray_world world = world_handle(encounter->name_table, &encounter->fight, actor);
    return sheet_json(&world);
}

static json_t *ask_order(fray_encounter *encounter, CreatureId actor, const json_t *request,
                         fray_error *error)
{
    fray_world world = world_handle(encounter->name_table, &encounter->fight, actor);
    return order_json(&world);
}

static json_t *ask_reach(fray_encounter *encounter, CreatureId actor, const json_t *request,
                         fray_error *error)
{
    const json_t *height = json_object_get(request, "height");
    if (!height)
        return reach_json(encounter, actor, creature(&encounter->fight, actor)->box.z);
    if (!json_is_integer(height) || json_integer_value(height) < -MAX_FEET ||
        json_integer_value(height) > MAX_FEET)
        return bad_request(error, "\"height\" is a whole number of squares");
    return reach_json(encounter, actor, (int)json_integer_value(height));
}

static json_t *ask_preview(fray_encounter *encounter, CreatureId actor, const json_t *request,
                           fray_error *error)
{
    enum { MOST_AC = 1000 };
    NamedCommand named;
    uint64_t supposed_ac = 0;
    if (!command_from_json(json_object_get(request, "command"), &named, error) ||
        !whole_number_at(request, "ac", 0, MOST_AC, &supposed_ac, error))
        return NULL;
    return preview_json(encounter, &named.command, (int)supposed_ac, error);
}

static json_t *ask_save(fray_encounter *encounter, CreatureId actor, const json_t *request, fray_error *error)
{
    char *text = fray_encounter_save(encounter, error);
    json_t *save = text ? json_loads(text, 0, NULL) : NULL;
    deallocate(text);
    return save;
}

static json_t *ask_member(fray_encounter *encounter, CreatureId actor, const json_t *request,
                          fray_error *error)
{
    fray_member *member = fray_encounter_member(encounter, creature_id(&encounter->name_table, actor), error);
    char *text = member ? fray_member_save(member, error) : NULL;
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    deallocate(text);
    fray_member_free(member);
    return json;
}

static const struct {
    const char *name, *key;
    bool needs_actor;
    json_t *(*answer)(fray_encounter *encounter, CreatureId actor, const json_t *request, fray_error *error);
} topics[] = {
    {"state", "state", false, ask_state},      {"view", "view", true, ask_view},
    {"options", "options", true, ask_options}, {"events", "events", true, ask_events},
    {"fact", "holds", false, ask_fact},        {"map", "map", false, ask_map},
    {"sight", "sight", true, ask_sight},       {"zones", "zones", false, ask_zones},
    {"reach", "reach", true, ask_reach},       {"preview", "preview", false, ask_preview},
    {"sheet", "sheet", true, ask_sheet},       {"order", "order", false, ask_order},
    {"save", "save", false, ask_save},         {"member", "member", true, ask_member},
};

static json_t *refuse_topic(fray_error *error)
{
    Writer names = {0};
    for (int i = 0; i < COUNT_OF(topics); i++)
        write_text(&names, "%s%s", i ? ", " : "", topics[i].name);
    set_error(error, FRAY_BAD_INPUT, "bad_request", "\"ask\" is one of: %s", names.failed ? "" : names.text);
    deallocate(names.text);
    return NULL;
}

json_t *answer_ask(fray_encounter *encounter, const json_t *request, fray_error *error)
{
    const char *ask = json_string_value(json_object_get(request, "ask")),
               *id = json_string_value(json_object_get(request, "actor"));
    for (int i = 0; ask && i < COUNT_OF(topics); i++) {
        if (!same_name(ask, topics[i].name))
            continue;
        if (topics[i].needs_actor && !id)
            return bad_request(error, "asking for %s needs an \"actor\"", ask);
        CreatureId actor = id ? resolve_creature(encounter, id, error) : NOBODY;
        if (id && !actor)
            return NULL;
        return json_pack("{sb so}", "ok", true, topics[i].key,
                         topics[i].answer(encounter, actor, request, error));
    }
    return refuse_topic(error);
}
