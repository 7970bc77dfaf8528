/* A member taken out of a fight as it stands, and what may befall it before the next. */
#include "engine/base/names.h"
#include "engine/encounter/encounter.h"
#include "formats/draft/tree.h"
#include "formats/json/documents.h"
#include "formats/json/values.h"
#include "formats/save/source.h"
#include "formats/scenario/scenario_file.h"

#define MEMBER_FORMAT "fray-member"
enum { MEMBER_VERSION = 1 };

static bool take_missing(json_t *entry, const char *yaml, const char *const *keys)
{
    Document document;
    bool taken = document_parse(&document, "character", yaml, strlen(yaml), NULL);
    for (; taken && *keys; keys++) {
        if (!json_object_get(entry, *keys) && item_at(document.root, *keys))
            taken = json_object_set_new(entry, *keys, item_json(item_at(document.root, *keys))) == 0;
    }
    document_free(&document);
    return taken;
}

bool keep_gear(json_t *entry, const char *defaults, const char *choices)
{
    return take_missing(entry, defaults, FRAY_TERMS("weapons")) &&
           take_missing(entry, choices, FRAY_TERMS("armor", "shield", "ammunition", "items"));
}

typedef struct {
    const fray_scenario *scenario;
    const Member *wanted;
    int next_member;
    json_t *entry, *definition; /* the latter if the entry names a character */
} Finding;

/* An entry with a `count` stands for several members. */
static bool look_at_entry(void *context, json_t *entry, bool is_member)
{
    Finding *finding = context;
    const fray_scenario *scenario = finding->scenario;
    if (!is_member) {
        char digits[NAME_BYTES];
        const json_t *name = value_at(entry, "id") ? value_at(entry, "id") : value_at(entry, "name");
        if (name_key(scalar_text(name, digits, sizeof digits)) ==
            content_block(content_of(scenario), finding->wanted->block)->key)
            finding->definition = entry;
        return true;
    }
    finding->entry = entry;
    int first = scenario->members.items[finding->next_member].entry;
    while (finding->next_member < scenario->members.count &&
           scenario->members.items[finding->next_member].entry == first)
        finding->next_member++;
    return first != finding->wanted->entry;
}

/* A character that was defined apart is written into the entry, where its level and its gear can change. */
static json_t *whole_entry(const Finding *finding, bool is_character)
{
    json_t *own = with_plain_keys(finding->entry);
    if (!is_character || !json_object_get(own, "creature") || !finding->definition)
        return own;
    json_t *entry = with_plain_keys(finding->definition);
    json_object_del(own, "creature");
    if (json_is_array(json_object_get(entry, "gains")) && json_is_array(json_object_get(own, "gains")) &&
        json_array_extend(json_object_get(entry, "gains"), json_object_get(own, "gains")) == 0)
        json_object_del(own, "gains");
    if (json_object_update_recursive(entry, own) != 0)
        put(&entry, "class", NULL);
    json_decref(own);
    return entry;
}

static json_t *entry_of_member(const fray_scenario *scenario, json_t *source, CreatureId id)
{
    static const char *const of_one_fight[] = {"at",        "count",         "conditions", "riding",
                                               "spent",     "current_slots", "rest",       "current_hp",
                                               "temp_hp",   "exhaustion",    "hidden",     "initiative_roll",
                                               "surprised", "reserve",       "standing"};
    const Content *content = content_of(scenario);
    const Member *member = &scenario->members.items[id - 1];
    const Block *block = content_block(content, member->block);
    Finding finding = {.scenario = scenario, .wanted = member};
    visit_entries(source, look_at_entry, &finding);
    json_t *entry = whole_entry(&finding, block->character);
    const json_t *side = json_array_get(value_at(source, "sides"), (size_t)member->side);
    for (int i = 0; i < COUNT_OF(of_one_fight); i++)
        json_object_del(entry, of_one_fight[i]);
    put(&entry, "id", text_json(content, member->id));
    if (value_at(side, "tactics") && !json_object_get(entry, "tactics"))
        put(&entry, "tactics", json_incref(value_at(side, "tactics")));
    if (block->character && value_at(side, "gear") && !value_at(finding.entry, "gear"))
        put(&entry, "gear", json_incref(value_at(side, "gear")));
    if (entry && block->character &&
        !keep_gear(entry, text_of(content, block->defaults), text_of(content, block->choices)))
        put(&entry, "class", NULL);
    return entry;
}

/* A foe's stat block stays behind, or it would replace any of that name in the next scenario. */
static json_t *names_in_use(json_t *entry, const Standings *standings)
{
    json_t *definition = json_copy(entry);
    json_object_del(definition, "id");
    json_object_del(definition, "name");
    json_t *names = json_pack("[o]", definition);
    for (int i = 0; i < standings->effects.count; i++) {
        push(&names, text_json(standings->names, standings->effects.items[i].step.feature));
        push(&names, text_json(standings->names, standings->effects.items[i].form));
        push(&names, text_json(standings->names, standings->effects.items[i].named_form));
    }
    for (int i = 0; i < standings->creatures.count; i++)
        push(&names, text_json(standings->names, standings->creatures.items[i].creature));
    return names;
}

static json_t *includes_for(const fray_scenario *scenario, json_t *source, json_t *names)
{
    static const char *const lists[] = {"features", "spells", "creatures"};
    json_t *includes = names && keep_definitions_named(scenario, source, names) ? json_array() : NULL, *whole;
    for (size_t i = 0; includes && (whole = defining_file(source, i)); i++) {
        json_t *file = json_object();
        for (int k = 0; k < COUNT_OF(lists); k++) {
            if (one_of_many(value_at(whole, lists[k]), 0))
                put(&file, lists[k], json_incref(value_at(whole, lists[k])));
        }
        if (!file || (json_object_size(file) && !include_once(includes, file)))
            push(&includes, NULL);
        json_decref(file);
    }
    json_decref(names);
    return includes;
}

fray_member *fray_encounter_member(const fray_encounter *encounter, const char *id, fray_error *error)
{
    if (IS_MISSING(encounter, error) || IS_MISSING(id, error))
        return NULL;
    const fray_scenario *scenario = encounter->scenario;
    CreatureId who = resolve_creature(encounter, id, error);
    if (who > scenario->members.count)
        bad_input(error, "%s is no member of the scenario; a summons goes along with its master", id);
    if (!who || who > scenario->members.count)
        return NULL;
    Standings standings = {0};
    json_t *source = source_json(scenario), *entry = NULL, *includes = NULL;
    if (source && take_standing(&standings, &encounter->fight, who)) {
        json_t *shared = entry_of_member(scenario, source, who);
        entry = json_deep_copy(shared);
        json_decref(shared);
        includes = entry ? includes_for(scenario, source, names_in_use(entry, &standings)) : NULL;
        put(&entry, "standing", standing_json(&standings));
    }
    release_standings(&standings);
    json_decref(source);
    return member_from(entry, includes, error);
}

const char *fray_member_id(const fray_member *member)
{
    const json_t *entry = member ? member->entry->map : NULL;
    return json_string_value(at(entry, "id") ? at(entry, "id") : at(entry, "name"));
}

const char *fray_member_status(const fray_member *member)
{
    if (!member)
        return "";
    return at(member->entry->map, "standing.status") ? text_at(member->entry->map, "standing.status") : "up";
}

/* NULL unless its `class` is a map of several, with their levels. */
static json_t *class_levels(const fray_member *member)
{
    json_t *classes = json_object_get(member->entry->map, "class");
    return json_is_object(classes) && !value_at(classes, "custom") ? classes : NULL;
}

int fray_member_level(const fray_member *member)
{
    if (!member || !at(member->entry->map, "class"))
        return 0;
    double level = class_levels(member) ? 0 : real_at(member->entry->map, "level");
    const char *name;
    json_t *levels;
    json_object_foreach (class_levels(member), name, levels)
        level += json_number_value(levels);
    return level >= 1 && level <= MAX_HP ? (int)level : 1;
}

void fray_member_level_up(fray_member *member, const char *class_name)
{
    int level = fray_member_level(member);
    if (!level) {
        if (member)
            spoil(&member->tree, "only a character with a class gains levels");
        return;
    }
    fray_fields *entry = member->entry;
    json_t *own = json_object_get(entry->map, "class");
    if (!class_levels(member) &&
        (!class_name || same_name(class_name, text_at(own, json_is_object(own) ? "custom" : "")))) {
        fray_fields_number(entry, "level", level + 1);
        return;
    }
    if (json_is_string(own))
        set_value(entry, "class", json_pack("{si}", json_string_value(own), level));
    json_object_del(entry->map, "level");
    const char *name, *chosen = class_name;
    json_t *levels;
    int had = 0;
    json_object_foreach (class_levels(member), name, levels) {
        if (had || (class_name && !same_name(name, class_name)))
            continue;
        chosen = name;
        had = (int)(json_integer_value(levels) % MAX_HP);
    }
    fray_fields_number(fray_fields_map(entry, "class"), chosen, had + 1);
}

void fray_member_rest(fray_member *member, fray_rest rest)
{
    if (member && rest == FRAY_NO_REST)
        json_object_del(member->entry->map, "rest");
    else
        fray_fields_word(fray_member_fields(member), "rest", rest == FRAY_LONG_REST ? "long" : "short");
}

char *fray_member_save(const fray_member *member, fray_error *error)
{
    if (IS_MISSING(member, error) || !is_sound(&member->tree, error))
        return NULL;
    json_t *save = json_pack("{ss si}", "format", MEMBER_FORMAT, "version", MEMBER_VERSION);
    char *text = json_object_update(save, member->tree.root) == 0 ? ascii_json(save) : NULL;
    json_decref(save);
    if (!text)
        out_of_memory(error);
    return text;
}

fray_member *fray_member_restore(const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(text, error))
        return NULL;
    Document document;
    bool is_parsed = document_parse(&document, "member", text, size, error);
    json_t *save = is_parsed ? item_json(document.root) : NULL;
    document_free(&document);
    fray_member *member = NULL;
    if (is_parsed && !save)
        out_of_memory(error);
    else if (real_at(save, "version") > MEMBER_VERSION)
        bad_input(error, "this member was saved by a newer fray; use that");
    else if (is_at(save, "format", MEMBER_FORMAT) && json_is_object(at(save, "member")) &&
             json_is_array(at(save, "include")))
        member = member_from(with_plain_keys(at(save, "member")), json_incref(at(save, "include")), error);
    else if (is_parsed)
        bad_input(error, "this is not a member that fray_member_save wrote");
    json_decref(save);
    return member;
}
