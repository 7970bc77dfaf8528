/* Characters for hosts: making one, and listing what they are made from. */
#include <stdio.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/content/describe.h"
#include "formats/character/draft.h"
#include "formats/json/characters.h"
#include "formats/json/documents.h"
#include "formats/json/values.h"
#include "fray/content.h"

static const char *const plurals[] = {"classes", "species", "backgrounds", "feats", "items"},
                         *const singulars[] = {"class", "species", "background", "feat", "item"};
const Vocabulary rulebook_lists = {"kind of content", COUNT_OF(plurals), plurals},
                 rulebook_kinds = {"kind of content", COUNT_OF(plurals), singulars};

/* Every `pick` under an item, with its options. */
static void add_picks(json_t **picks, const Item *item)
{
    const Item *pick = item_at(item, "pick");
    json_t *options = pick ? json_array() : NULL;
    for (const Item *option = pick ? item_at(item, "from")->first : NULL; option; option = option->next) {
        char id[NAME_BYTES];
        name_to_id(name_of(option), id);
        push(&options, json_string(id));
    }
    if (pick)
        put(picks, pick->text, options);
    FOR_ITEMS (child, item)
        add_picks(picks, child);
}

static void add_names(json_t **names, const Item *grants)
{
    FOR_MANY (grant, grants) {
        if (item_at(grant, "name") || grant->kind == ITEM_TEXT)
            push(names, json_string(grant->kind == ITEM_TEXT ? grant->text : item_at(grant, "name")->text));
        add_names(names, item_at(grant, "with"));
    }
}

static json_t *levels_json(const Item *rules)
{
    json_t *levels = json_object();
    FOR_ITEMS (level, item_at(rules, "levels")) {
        json_t *names = json_array();
        add_names(&names, level);
        put(&levels, level->key->text, names);
    }
    return levels;
}

static json_t *entry_json(const Item *entry)
{
    char id[NAME_BYTES];
    name_to_id(name_of(entry), id);
    json_t *picks = json_object(), *features = json_array();
    add_picks(&picks, entry);
    add_names(&features, item_at(entry, "with"));
    json_t *json = json_pack("{ss ss so so}", "id", id, "name", item_at(entry, "name")->text, "choices",
                             picks, "features", features);
    const Item *subclass = item_at(entry, "subclass");
    if (subclass) {
        put(&json, "hit_die", item_json(item_at(entry, "hit_die")));
        put(&json, "levels", levels_json(entry));
        put(&json, "subclass",
            json_pack("{ss so}", "name", item_at(subclass, "name")->text, "levels", levels_json(subclass)));
    }
    return json;
}

json_t *rulebook_json(const Content *content, int list)
{
    Rulebook book = {0};
    json_t *entries = json_array();
    open_rulebook(&book, content);
    FOR_ENTRIES (entry, &book, plurals[list])
        push(&entries, entry_json(entry));
    if (book.failed) {
        json_decref(entries);
        entries = NULL;
    }
    close_rulebook(&book);
    return entries;
}

json_t *item_feature_json(const Content *content, const char *item)
{
    Rulebook book = {0};
    open_rulebook(&book, content);
    const Item *feature = item_at(find_entry(&book, "items", item), "with");
    json_t *json = feature ? item_json(feature) : NULL;
    close_rulebook(&book);
    return json;
}

static void describe_lists(Writer *out, json_t *map, const char *before)
{
    const char *key;
    json_t *names;
    json_object_foreach (map, key, names) {
        for (size_t i = 0; i < json_array_size(names); i++) {
            write_text(out, i ? ", " : "  %s%s: ", before, key);
            write_text(out, "%s%s", json_string_value(json_array_get(names, i)),
                       i + 1 < json_array_size(names) ? "" : "\n");
        }
    }
}

void describe_rulebook_entry(Writer *out, json_t *entry)
{
    json_t *subclass = json_object_get(entry, "subclass"), *features = json_object_get(entry, "features");
    write_text(out, "%s\n", json_string_value(json_object_get(entry, "name")));
    for (size_t i = 0; i < json_array_size(features); i++)
        write_text(out, "  %s\n", json_string_value(json_array_get(features, i)));
    describe_lists(out, json_object_get(entry, "levels"), "level ");
    if (subclass)
        write_text(out, "%s\n", json_string_value(json_object_get(subclass, "name")));
    describe_lists(out, json_object_get(subclass, "levels"), "level ");
    write_text(out, "%s", json_object_size(json_object_get(entry, "choices")) ? "Choices\n" : "");
    describe_lists(out, json_object_get(entry, "choices"), "");
    write_text(out, "`fray character` shows what these do for one character.\n");
}

/* The user's own keys as given, and then the rest as they were settled. */
static char *file_text(const Item *given, const char *settled)
{
    Writer out = {0};
    write_text(&out, "format: 1\ncreatures:\n");
    FOR_ITEMS (item, given) {
        json_t *key = json_string(item->key->text), *value = item_json(item);
        char *key_text = json_text(key, JSON_ENCODE_ANY), *text = json_text(value, JSON_ENCODE_ANY);
        bool plain = find_key(character_keys, item->key->text) || find_key(block_keys, item->key->text);
        out.failed |= !key_text || !text;
        if (!out.failed && !same_name(item->key->text, "abilities") && !same_name(item->key->text, "choices"))
            write_text(&out, "%s%s: %s\n", item == given->first ? "  - " : "    ",
                       plain ? item->key->text : key_text, text);
        json_decref(key);
        json_decref(value);
        deallocate(key_text);
        deallocate(text);
    }
    for (const char *line = settled; *line; line += strcspn(line, "\n") + 1) {
        char key[NAME_BYTES];
        snprintf(key, sizeof key, "%.*s", (int)strcspn(line, ":"), line);
        if (!item_at(given, key) || same_name(key, "abilities") || same_name(key, "choices"))
            write_text(&out, "    %.*s\n", (int)strcspn(line, "\n"), line);
    }
    return writer_finish(&out);
}

static json_t *make_character(Reader *reader, const Item *choices)
{
    Item key = {.kind = ITEM_TEXT, .text = "name"}, name = {.kind = ITEM_TEXT, .key = &key}, named = *choices,
         entries[MOST_KEYS];
    if (!expect_kind(reader, choices, ITEM_MAP, "a map such as {class: cleric, level: 3}") ||
        !item_at(choices, "class")) {
        complain(reader, choices, "a character needs a \"class\"");
        return NULL;
    }
    const Item *given = item_at(choices, "name");
    name = given ? *given : (Item){.kind = ITEM_TEXT, .key = &key, .text = "Adventurer"};
    name.next = without_keys(choices, (const Key[]){OWN_READER(name), END_OF_KEYS}, entries).first;
    named.first = &name;
    Block block = default_block();
    name_both_ways(reader, item_at(choices, "id"), &name, &block.id, &block.name);
    BlockRef ref = read_character(reader, &named, block, NULL);
    if (reader->failed || reader->builder->failed)
        return NULL;
    const Content *content = &reader->builder->content;
    Writer sheet = {0};
    describe_block(&sheet, content, content_block(content, ref));
    char *text = writer_finish(&sheet),
         *file = file_text(&named, text_of(content, content_block(content, ref)->choices));
    json_t *json = json_pack("{so ss ss}", "creature", creature_entry(content, content_block(content, ref)),
                             "sheet", text, "file", file);
    deallocate(text);
    deallocate(file);
    return json;
}

json_t *read_character_file(Reader *reader, const Item *choices)
{
    Builder builder;
    reader->builder = &builder;
    json_t *character = builder_init(&builder, &builtin_content) ? make_character(reader, choices) : NULL;
    if (builder.failed || (!character && !reader->failed))
        reader->failed = reader->mistakes->out_of_memory = true;
    reader->builder = NULL;
    builder_free(&builder);
    return character;
}

static void read_root(Reader *reader, const Item *root, void *character)
{
    *(json_t **)character = read_character_file(reader, root);
}

char *fray_character_json(const char *name, const char *choices, size_t size, fray_error *error)
{
    if (IS_MISSING(choices, error))
        return NULL;
    json_t *character = NULL;
    if (!read_source(text_source(name, choices, size), read_root, (void *)&character, error)) {
        json_decref(character);
        return NULL;
    }
    char *text = dump_line(character);
    if (!text)
        out_of_memory(error);
    return text;
}
