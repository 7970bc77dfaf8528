/* The build step that writes the JSON Schema of fray's files. The keys, their kinds, words and limits come
 * from the tables that the readers work from, and shapes.yaml adds what the readers read by hand. Usage:
 * write_schema SHAPES.yaml OUT.json */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/scenario/style.h"
#include "formats/character/character.h"
#include "formats/json/documents.h"
#include "formats/json/values.h"
#include "formats/scenario/keys.h"
#include "fray/content.h"
#include "protocol/script/script.h"

typedef struct {
    json_t *definitions;
    const json_t *shapes; /* by table and then by key */
} Schema;

static json_t *reference_to(const char *name)
{
    return json_pack("{so}", "$ref", json_sprintf("#/definitions/%s", name));
}

static json_t *one_or_many(json_t *one)
{
    return json_pack("{s[o{ssso}{ss}]}", "anyOf", one, "type", "array", "items", json_deep_copy(one), "type",
                     "null");
}

/* The `enum` is what an editor offers, and the pattern lets through the other spellings that fray reads. */
static json_t *words_schema(const char *const *words, int count)
{
    json_t *listed = json_array();
    Writer pattern = {0};
    for (int i = 0; i < count; i++) {
        push(&listed, json_string(words[i]));
        write_text(&pattern, "%s", i ? "|" : "");
        for (const char *letter = words[i]; *letter; letter++) {
            if (isalpha((unsigned char)*letter))
                write_text(&pattern, "[%c%c]", toupper(*letter), *letter);
            else if (isdigit((unsigned char)*letter))
                write_text(&pattern, "%c", *letter);
            else
                write_text(&pattern, "[-_ ]");
        }
    }
    json_t *schema = json_pack("{s[{so}{ssso}]}", "anyOf", "enum", listed, "type", "string", "pattern",
                               pattern.text ? json_sprintf("^(%s|chosen)$", pattern.text) : NULL);
    free(pattern.text);
    return schema;
}

/* Its definition is named like "damage-type-word". A second that is described alike gets a number too. */
static json_t *word_of(Schema *schema, const Vocabulary *vocabulary)
{
    char title[NAME_BYTES], name[NAME_BYTES];
    json_t *words = words_schema(vocabulary->words, vocabulary->count), *earlier;
    int number = 1;
    do {
        snprintf(title, sizeof title, number > 1 ? "%s word %d" : "%s word", vocabulary->what, number);
        name_to_id(title, name);
        earlier = json_object_get(schema->definitions, name);
        number++;
    } while (earlier && !json_equal(earlier, words));
    put(&schema->definitions, name, words);
    return reference_to(name);
}

static json_t *number_between(const Key *key)
{
    if (key->high == MAX_FEET && !key->low)
        return reference_to("feet");
    return json_pack("{ss si si}", "type", "integer", "minimum", key->low, "maximum", key->high);
}

static json_t *number_by_word(Schema *schema, const Key *key)
{
    json_t *properties = json_object();
    for (int i = 0; i < key->words->count; i++)
        put(&properties, key->words->words[i], number_between(key));
    return json_pack("{ss so so so}", "type", "object", "properties", properties, "propertyNames",
                     word_of(schema, key->words), "additionalProperties", number_between(key));
}

/* These are defined in shapes.yaml. */
static const char *const definition_of_type[KEY_OWN_READER + 1] = {
    [KEY_BARE] = "flag",
    [FIELD_FLAG] = "flag",
    [KEY_BIT] = "flag",
    [KEY_FEET] = "feet",
    [KEY_TEXT] = "text",
    [KEY_NAME] = "text",
    [KEY_NAMES] = "names",
    [KEY_SHARED] = "text",
    [KEY_BLOCK] = "creatures-name",
    [KEY_OPTION] = "names",
    [KEY_FEATURES] = "features",
    [KEY_DURATION] = "duration",
    [KEY_STEP_ROWS] = "step-rows",
    [KEY_AMOUNT_ROWS] = "amount-rows",
    [KEY_AMOUNT_PAIR] = "amount-pair",
    [KEY_AMOUNT] = "amount",
    [KEY_OWNERS_NUMBER] = "amount",
    [KEY_FIXED_AMOUNT] = "amount",
    [KEY_TO_HIT] = "to-hit",
    [KEY_RANGE] = "range",
    [KEY_DAMAGE] = "damage",
    [KEY_AREA] = "area",
    [KEY_PREDICATE] = "predicate",
    [KEY_ALTERNATIVES] = "predicate",
    [KEY_STEPS] = "steps",
    [KEY_MODIFIERS] = "modifiers",
    [KEY_TRIGGERS] = "triggers",
    [KEY_ZONE] = "step",
    [KEY_PLANS] = "multiattack",
    [KEY_SPEEDS] = "speeds",
    [KEY_SLOTS] = "slots",
    [KEY_CR] = "cr",
    [KEY_RECHARGE] = "recharge",
};

static json_t *value_schema(Schema *schema, const Key *key)
{
    if (definition_of_type[key->type])
        return reference_to(definition_of_type[key->type]);
    if (key->type == FIELD_NUMBER)
        return number_between(key);
    if (key->type == KEY_NUMBER_BY_WORD)
        return number_by_word(schema, key);
    if (key->type == FIELD_WORD)
        return word_of(schema, key->words);
    if (key->type == FIELD_WORDS && key->words == &damage_words)
        return reference_to("damage-types");
    if (key->type == FIELD_WORDS)
        return one_or_many(word_of(schema, key->words));
    return json_object();
}

static json_t *closed_object(void)
{
    return json_pack("{ss s[] s{} sb}", "type", "object", "required", "properties", "additionalProperties",
                     false);
}

/* `shapes` may be NULL. A later table's key takes the place of an earlier one's. */
static void add_keys(Schema *schema, json_t **object, const Key *keys, const json_t *shapes)
{
    bool added = true;
    for (const Key *key = keys; key->name; key++) {
        const json_t *shape = json_object_get(shapes, key->name);
        added &= json_object_set_new(json_object_get(*object, "properties"), key->name,
                                     shape ? json_deep_copy(shape) : value_schema(schema, key)) == 0;
        if (key->required)
            added &= json_array_append_new(json_object_get(*object, "required"), json_string(key->name)) == 0;
    }
    if (!added)
        put(object, "properties", NULL);
}

static const Key *table_named(const char *name)
{
    const struct {
        const char *name;
        const Key *keys;
    } tables[] = {
        {"scenario", scenario_keys},
        {"house-rules", house_rule_keys},
        {"content-file", content_file_keys},
        {"side", side_keys},
        {"member", member_keys},
        {"starting-condition", starting_condition_keys},
        {"precast", precast_keys},
        {"style", style_keys},
        {"map", map_keys},
        {"region", region_keys},
        {"light", light_keys},
        {"hazard", hazard_keys},
        {"trap", trap_keys},
        {"object", object_keys},
        {"story-trigger", story_trigger_keys},
        {"when", when_keys},
        {"patch", patch_keys},
        {"block", block_keys},
        {"spellcasting", spellcasting_keys},
        {"feature", feature_keys},
        {"form", form_keys},
        {"trigger", trigger_form.keys},
        {"amount", amount_form.keys},
        {"character", character_keys},
        {"custom", custom_keys},
        {"custom-class", custom_class_keys},
        {"custom-casting", custom_casting_keys},
        {"rulebook", rulebook_keys},
        {"script-step", script_step_keys},
    };
    for (int i = 0; i < COUNT_OF(tables); i++) {
        if (strcmp(tables[i].name, name) == 0)
            return tables[i].keys;
    }
    fprintf(stderr, "write_schema: there is no table of keys named \"%s\"\n", name);
    exit(1);
}

/* A recipe names its `tables`. It may add keys of its own, and say `also` what else holds of the map. */
static json_t *object_schema(Schema *schema, const json_t *recipe)
{
    json_t *object = closed_object(), *table;
    size_t index;
    json_array_foreach (json_object_get(recipe, "tables"), index, table) {
        const char *name = json_string_value(table);
        add_keys(schema, &object, table_named(name), json_object_get(schema->shapes, name));
    }
    if (json_object_get(recipe, "keys"))
        json_object_update(json_object_get(object, "properties"), json_object_get(recipe, "keys"));
    if (json_object_get(recipe, "also"))
        json_object_update(object, json_object_get(recipe, "also"));
    return object;
}

static json_t *bare_words_of(const Family *family)
{
    LIST_OF(const char *) words = {0};
    bool listed = true;
    for (int kind = 0; kind < family->count; kind++) {
        if (family->forms[kind].keys->type == KEY_BARE)
            listed &= list_add(&words, family->forms[kind].keys->name);
    }
    json_t *schema = listed && words.count ? words_schema(words.items, words.count) : json_boolean(false);
    free((void *)words.items);
    return schema;
}

/* A step or a modifier is a bare word, or a map whose keys are those of one form. */
static json_t *family_schema(Schema *schema, const Family *family)
{
    json_t *forms = json_pack("[o]", bare_words_of(family));
    for (int kind = 0; kind < family->count; kind++) {
        const Key *head = family->forms[kind].keys;
        json_t *form = closed_object();
        add_keys(schema, &form, head, NULL);
        if (!head->required)
            json_array_insert_new(json_object_get(form, "required"), 0, json_string(head->name));
        push(&forms, form);
    }
    return json_pack("{so}", "anyOf", forms);
}

/* A map of predicates may have any number of them. */
static json_t *predicate_schema(Schema *schema)
{
    json_t *map = closed_object();
    for (int kind = 0; kind < predicate_family.count; kind++)
        add_keys(schema, &map, predicate_family.forms[kind].keys, NULL);
    json_object_del(map, "required");
    return json_pack("{s[oo{ssso}]}", "anyOf", bare_words_of(&predicate_family), map, "type", "array",
                     "items", reference_to("predicate"));
}

/* Any text will do, since a file can define its own; an editor offers the built-in ones. */
static json_t *name_schema(const char *kind)
{
    char *text = fray_content_list_json(NULL, kind, NULL);
    json_t *entries = text ? json_loads(text, 0, NULL) : NULL, *ids = entries ? json_array() : NULL, *entry;
    size_t index;
    json_array_foreach (entries, index, entry)
        push(&ids, json_incref(json_object_get(entry, "id")));
    json_decref(entries);
    fray_free(text);
    return json_pack("{s[ss] so}", "type", "string", "number", "examples", ids);
}

static void add_definitions(Schema *schema, json_t *objects)
{
    static const char *const kinds[] = {"creatures", "spells",  "weapons",     "armor", "features",
                                        "classes",   "species", "backgrounds", "feats", "items"};
    const Vocabulary *const vocabularies[] = {&damage_words,  &variable_words, &condition_words,
                                              &tactics_words, &shape_words,    &mode_words,
                                              &skill_words,   &kind_words};
    for (int i = 0; i < COUNT_OF(vocabularies); i++)
        json_decref(word_of(schema, vocabularies[i]));
    const char *name;
    json_t *recipe;
    json_object_foreach (objects, name, recipe) {
        json_t *object = object_schema(schema, recipe);
        put(&schema->definitions, name, object);
    }
    json_t *step = family_schema(schema, &step_family), *modifier = family_schema(schema, &modifier_family),
           *predicate = predicate_schema(schema);
    put(&schema->definitions, "step", step);
    put(&schema->definitions, "modifier", modifier);
    put(&schema->definitions, "predicate", predicate);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        char title[NAME_BYTES];
        snprintf(title, sizeof title, "%s-name", kinds[i]);
        put(&schema->definitions, title, name_schema(kinds[i]));
    }
}

/* In shapes.yaml, {is: NAME} is short for a reference, and {many: NAME} for one or a list of them. */
static json_t *expanded(json_t *shape)
{
    const char *one = json_string_value(json_object_get(shape, "is"));
    const char *many = json_string_value(json_object_get(shape, "many"));
    if (one || many)
        return one ? reference_to(one) : one_or_many(reference_to(many));
    json_t *copy = json_copy(shape), *child;
    const char *key;
    size_t index;
    json_object_foreach (shape, key, child)
        put(&copy, key, expanded(child));
    json_array_foreach (shape, index, child)
        json_array_set_new(copy, index, expanded(child));
    return copy;
}

int main(int argc, char **argv)
{
    Document document;
    fray_error error;
    if (argc != 3) {
        fputs("usage: write_schema SHAPES.yaml OUT.json\n", stderr);
        return 2;
    }
    bool loaded = document_load(&document, argv[1], &error);
    json_t *written = loaded ? item_json(document.root) : NULL, *source = expanded(written);
    Schema schema = {.definitions = json_deep_copy(json_object_get(source, "definitions")),
                     .shapes = json_object_get(source, "shapes")};
    add_definitions(&schema, json_object_get(source, "objects"));
    json_t *whole = object_schema(&schema, json_object_get(source, "file"));
    put(&whole, "definitions", schema.definitions);
    bool done = whole && json_dump_file(whole, argv[2], JSON_COMPACT) == 0;
    if (!done)
        fprintf(stderr, "write_schema: %s\n", loaded ? "cannot write the schema" : error.message);
    json_decref(whole);
    json_decref(source);
    json_decref(written);
    document_free(&document);
    return !done;
}
