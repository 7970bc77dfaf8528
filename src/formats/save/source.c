#include "formats/save/source.h"

#include "engine/base/names.h"
#include "formats/json/documents.h"

json_t *value_at(const json_t *map, const char *key)
{
    const char *each;
    json_t *value;
    json_object_foreach ((json_t *)map, each, value) {
        if (same_name(each, key))
            return value;
    }
    return NULL;
}

json_t *one_of_many(const json_t *many, size_t index)
{
    if (json_is_array(many))
        return json_array_get(many, index);
    return index == 0 && !json_is_null(many) ? (json_t *)many : NULL;
}

json_t *defining_file(json_t *source, size_t index)
{
    const json_t *includes = value_at(source, "include");
    return index == json_array_size(includes) ? source : json_array_get(includes, index);
}

bool visit_entries(json_t *source, EntryVisitor *visit, void *context)
{
    json_t *file, *side, *entry;
    for (size_t i = 0; (file = defining_file(source, i)); i++) {
        const json_t *creatures = value_at(file, "creatures");
        for (size_t k = 0; (entry = one_of_many(creatures, k)); k++) {
            if (value_at(entry, "class") && !visit(context, entry, false))
                return false;
        }
    }
    for (size_t i = 0; (side = json_array_get(value_at(source, "sides"), i)); i++) {
        const json_t *members = json_is_array(side) ? side : value_at(side, "members");
        for (size_t k = 0; (entry = one_of_many(members, k)); k++) {
            if (!visit(context, entry, true))
                return false;
        }
    }
    return true;
}

static json_t *member_json(const fray_scenario *scenario, const Member *member)
{
    const Content *content = content_of(scenario);
    const Block *block = content_block(content, member->block);
    json_t *json = json_object();
    put(&json, block->character ? "class" : "creature", text_json(content, block->id));
    put(&json, "id", text_json(content, member->id));
    put(&json, "at", point_json(member->at.at));
    if (block->character)
        put(&json, "level", json_integer(block->level));
    return json;
}

/* For a scenario that was built in code, and so has no text. */
static json_t *describe_scenario(const fray_scenario *scenario)
{
    json_t *sides = json_array();
    for (int side = 0; side < scenario->sides.count; side++) {
        json_t *members = json_array();
        for (int i = 0; i < scenario->members.count; i++) {
            if (scenario->members.items[i].side == side)
                push(&members, member_json(scenario, &scenario->members.items[i]));
        }
        json_t *name = text_json(content_of(scenario), scenario->sides.items[side]);
        push(&sides, json_pack("{so so}", "name", name, "members", members));
    }
    return json_pack("{s{s[ii]} so}", "map", "size", scenario->board.width, scenario->board.height, "sides",
                     sides);
}

json_t *source_json(const fray_scenario *scenario)
{
    return scenario->source ? json_loads(scenario->source, 0, NULL) : describe_scenario(scenario);
}

typedef struct {
    const fray_scenario *scenario;
    int next_member;
} Settling;

/* An entry with a `count` stands for several members. */
static BlockRef block_of_next_entry(Settling *settling)
{
    const fray_scenario *scenario = settling->scenario;
    const Member *first = &scenario->members.items[settling->next_member++];
    while (scenario->source && settling->next_member < scenario->members.count &&
           scenario->members.items[settling->next_member].entry == first->entry)
        settling->next_member++;
    return first->block;
}

static BlockRef block_defined_by(const Content *content, const json_t *entry)
{
    const json_t *name = value_at(entry, "id") ? value_at(entry, "id") : value_at(entry, "name");
    char digits[NAME_BYTES];
    return find_block(content, scalar_text(name, digits, sizeof digits));
}

static bool settle_defaults(void *context, json_t *entry, bool is_member)
{
    Settling *settling = context;
    const Content *content = content_of(settling->scenario);
    BlockRef block = is_member ? block_of_next_entry(settling) : block_defined_by(content, entry);
    const char *defaults = text_of(content, content_block(content, block)->defaults);
    if (!value_at(entry, "class") || !*defaults)
        return true;
    Document document;
    bool settled = document_parse(&document, "defaults", defaults, strlen(defaults), NULL) &&
                   json_object_set_new(entry, "defaults", item_json(document.root)) == 0;
    document_free(&document);
    return settled;
}

json_t *embedded_source_json(const fray_scenario *scenario, json_t *fight)
{
    json_t *source = source_json(scenario);
    if (source && visit_entries(source, settle_defaults, &(Settling){.scenario = scenario}) &&
        drop_unused_definitions(scenario, source, fight))
        return source;
    json_decref(source);
    return NULL;
}
