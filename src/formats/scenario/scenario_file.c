#include "formats/scenario/scenario_file.h"

#include "formats/character/character.h"

#include <string.h>

#include "engine/base/names.h"
#include "formats/json/documents.h"
#include "formats/json/values.h"

enum { SCENARIO_FORMAT = 1 };

static void read_format(Reader *reader, const Item *root)
{
    const Item *format = item_at(root, "format");
    if (format && read_number(reader, format, 1, MAX_FLAT) > SCENARIO_FORMAT)
        complain(reader, format, "this file is format %s, and this fray reads format %d; use a newer fray",
                 format->text, SCENARIO_FORMAT);
}

static void read_content_file(Reader *reader, const Item *root)
{
    static const Key keys[] = {OWN_READER(format),    OWN_READER(features), OWN_READER(spells),
                               OWN_READER(creatures), OWN_READER(map),      END_OF_KEYS};
    NodeRef first_node = reader->builder->content.node_bytes;
    read_format(reader, root);
    read_keys(reader, root, keys, NULL, NULL);
    read_definitions(reader, root);
    check_block_names(reader, first_node);
}

/* Returns what the file holds. */
static json_t *read_included_file(ScenarioFile *file, const Item *item)
{
    Reader *reader = &file->reader;
    const char *name = read_text(reader, item), *slash = strrchr(reader->file, '/');
    Writer out = {0};
    write_text(&out, "%.*s%s", slash && name[0] != '/' ? (int)(slash + 1 - reader->file) : 0, reader->file,
               name);
    char *path = writer_finish(&out);
    json_t *held = NULL;
    if (!reader->failed && path) {
        TextRef kept_path = add_text(reader->builder, path);
        reader->builder->failed |= !list_add(&file->scenario->included_files, kept_path);
        Document document;
        fray_error error;
        Reader included = {.file = path,
                           .builder = reader->builder,
                           .error = &error,
                           .failed = !document_load(&document, path, &error)};
        if (!included.failed)
            read_content_file(&included, document.root);
        if (included.failed)
            complain(reader, item, "in the included file: %s", error.message);
        else
            held = item_json(document.root);
        if (held && item_at(document.root, "map")) { /* it is read after the sides */
            Document earlier = file->map_document;
            char *earlier_path = file->map_path;
            file->map_document = document;
            file->map_path = path;
            file->map = item_at(document.root, "map");
            file->map_is_included = true;
            document = earlier;
            path = earlier_path;
        }
        document_free(&document);
    }
    free(path);
    return held;
}

/* Each file's contents take the place of its name in `source`. */
static void read_includes(ScenarioFile *file, const Item *includes, json_t **source)
{
    Reader *reader = &file->reader;
    json_t *held = json_array();
    FOR_MANY (item, includes) {
        if (item_at(item, "map")) {
            file->map = item_at(item, "map");
            file->map_is_included = false;
        }
        if (item->kind == ITEM_MAP)
            read_content_file(reader, item);
        else if (!file->reads_files)
            complain(reader, item,
                     "a scenario given as text cannot include a file; put what the file holds in place of "
                     "its name");
        if (!reader->failed)
            push(&held, item->kind == ITEM_MAP ? item_json(item) : read_included_file(file, item));
    }
    put(source, includes->key->text, held);
}

static void read_settings(Reader *reader, const Item *root, Settings *settings)
{
    static const char *const initiatives[] = {"group", "individual"}, *const knowledges[] = {"observed",
                                                                                             "stat_blocks"};
    static const Vocabulary initiative_words = {"way to roll Initiative", 2, initiatives};
    static const Vocabulary knowledge_words = {"kind of knowledge", 2, knowledges};
    static const char *const timings[] = {"initiative", "cooldown"};
    static const Vocabulary timing_words = {"timing", 2, timings};
#define OWNER Settings
    static const Key keys[] = {
        OWN_READER(format),
        OWN_READER(name),
        OWN_READER(map),
        OWN_READER(distance),
        OWN_READER(sides),
        OWN_READER(order),
        OWN_READER(include),
        OWN_READER(features),
        OWN_READER(spells),
        OWN_READER(creatures),
        OWN_READER(house_rules),
        OWN_READER(facts),
        OWN_READER(triggers),
        WORD(timing, by_cooldown, timing),
        NUMBER(ticks_per_round, ticks_per_round, 1, MAX_TICKS_PER_ROUND),
        WORD(initiative, individual_initiative, initiative),
        WORD(knowledge, knows_stat_blocks, knowledge),
        NUMBER(round_limit, round_limit, 1, MAX_ROUND_LIMIT),
        END_OF_KEYS,
    };
    static const Key house_rule_keys[] = {
        KEY(rolled_hp, KEY_FLAG, rolled_hp),
        KEY(diagonals_5_10_5, KEY_FLAG, long_diagonals),
        KEY(flanking, KEY_FLAG, flanking),
        END_OF_KEYS,
    };
    read_keys(reader, root, keys, NULL, settings);
    refuse_key(reader, root, settings->by_cooldown ? "initiative" : "ticks_per_round",
               wrong_timing(settings));
    if (item_at(root, "house_rules"))
        read_keys(reader, item_at(root, "house_rules"), house_rule_keys, NULL, settings);
}

static void finish_file(ScenarioFile *file, const Item *root)
{
    ScenarioError problem;
    if (file->reader.failed || file->reader.builder->failed || finish_scenario(file->scenario, &problem))
        return;
    const Item *member = problem.member ? file->members[problem.member] : root, *at = item_at(member, "at");
    complain(&file->reader, at ? at : member, "%s", problem.error.message);
    file->reader.builder->failed |=
        problem.error.status == FRAY_FAILED && strcmp(problem.error.code, "out_of_memory") == 0;
}

static void read_scenario(ScenarioFile *file, const Item *root)
{
    Reader *reader = &file->reader;
    fray_scenario *scenario = file->scenario;
    if (!expect_kind(reader, root, ITEM_MAP, "a scenario, which is a map with the key \"sides\""))
        return;
    const Item *name = item_at(root, "name"), *distance = item_at(root, "distance"),
               *includes = item_at(root, "include");
    refuse_key(reader, root, "fights", "this is an adventuring day; run it with `fray day`");
    read_format(reader, root);
    read_settings(reader, root, &scenario->settings);
    scenario->name = name ? add_text(reader->builder, read_text(reader, name)) : 0;
    scenario->distance = distance ? read_feet(reader, distance) : scenario->distance;
    scenario->distance_stated = distance != NULL;
    json_t *source = item_json(root);
    if (includes)
        read_includes(file, includes, &source);
    scenario->source = ascii_json(source);
    reader->builder->failed |= !scenario->source && !reader->failed;
    json_decref(source);
    read_definitions(reader, root);
    if (!item_at(root, "sides"))
        complain(reader, root, "a scenario needs \"sides\", a list of two or more");
    if (!reader->failed)
        read_sides(file, item_at(root, "sides"));
    if (!reader->failed && item_at(root, "order"))
        read_order(file, item_at(root, "order"));
    const Item *own_map = item_at(root, "map");
    const char *own_name = reader->file;
    reader->file = !own_map && file->map_is_included ? file->map_path : own_name;
    if (!reader->failed && (own_map || file->map))
        read_map(file, own_map ? own_map : file->map);
    reader->file = own_name;
    check_block_names(reader, builtin_content.node_bytes);
    if (!reader->failed && item_at(root, "facts"))
        read_facts(file, item_at(root, "facts"));
    finish_file(file, root);
    if (!reader->failed && scenario->start)
        read_triggers(file, root);
    reader->builder->failed |= !reader->failed && !name_facts(&scenario->story);
}

fray_scenario *read_scenario_root(const char *file_name, const Item *root, ScenarioOrigin origin,
                                  fray_error *error)
{
    fray_scenario *scenario = fray_scenario_new(error);
    if (!scenario)
        return NULL;
    Rulebook book = {0};
    ScenarioFile file = {
        .reader = {.file = file_name, .builder = &scenario->builder, .error = error, .book = &book},
        .scenario = scenario,
        .reads_files = origin == FROM_A_FILE};
    file.reader.in_save = origin == FROM_A_SAVE;
    read_scenario(&file, root);
    document_free(&file.map_document);
    close_rulebook(&book);
    free(file.map_path);
    if (scenario->builder.failed)
        out_of_memory(error);
    if (!file.reader.failed && !scenario->builder.failed)
        return scenario;
    fray_scenario_free(scenario);
    return NULL;
}

fray_scenario *scenario_from_item(const char *file_name, const Item *root, fray_error *error)
{
    return read_scenario_root(file_name, root, FROM_A_FILE, error);
}
