#include "formats/scenario/scenario_file.h"

#include "formats/character/character.h"

#include <string.h>

#include "engine/base/names.h"
#include "formats/content/definitions.h"
#include "formats/json/documents.h"
#include "formats/json/values.h"

static const char *const initiatives[] = {"group", "individual"}, *const knowledges[] = {"observed",
                                                                                         "stat_blocks"};
static const Vocabulary initiative_words = {"way to roll Initiative", 2, initiatives};
static const Vocabulary knowledge_words = {"kind of knowledge", 2, knowledges};
static const char *const timings[] = {"initiative", "cooldown"};
static const Vocabulary timing_words = {"timing", 2, timings};
#define OWNER Settings
const Key scenario_keys[] = {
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
const Key house_rule_keys[] = {
    KEY(rolled_hp, FIELD_FLAG, rolled_hp),
    KEY(diagonals_5_10_5, FIELD_FLAG, long_diagonals),
    KEY(flanking, FIELD_FLAG, flanking),
    END_OF_KEYS,
};

/* Returns whether the root has no unknown key. */
static bool read_settings(Reader *reader, const Item *root, fray_scenario *scenario)
{
    Settings *settings = &scenario->settings;
    const Item *name = item_at(root, "name"), *distance = item_at(root, "distance");
    Parts parts = begin_parts(reader);
    refuse_key(reader, root, "tactics", "\"tactics\" goes on a side or on a member");
    next_part(&parts);
    bool keys_are_known = read_keys(reader, root, scenario_keys, NULL, settings);
    if (next_part(&parts))
        refuse_key(reader, root, settings->by_cooldown ? "initiative" : "ticks_per_round",
                   wrong_timing(settings));
    next_part(&parts);
    if (item_at(root, "house_rules"))
        read_keys(reader, item_at(root, "house_rules"), house_rule_keys, NULL, settings);
    next_part(&parts);
    scenario->name = name ? add_text(reader->builder, read_text(reader, name)) : 0;
    next_part(&parts);
    if (distance)
        scenario->distance = read_feet(reader, distance);
    scenario->distance_stated = distance != NULL;
    end_parts(&parts);
    return keys_are_known;
}

/* Whether a misspelt key of the root may be one that defines things. */
static bool may_have_lost_definitions(const Item *root)
{
    static const char *const lists[] = {"include", "features", "spells", "creatures"};
    FOR_ITEMS (item, root) {
        Suggestion suggestion;
        suggestion_start(&suggestion, item->key->text);
        for (int i = 0; i < COUNT_OF(lists); i++)
            suggestion_offer(&suggestion, lists[i]);
        if (suggestion.best && !find_key(scenario_keys, item->key->text))
            return true;
    }
    return false;
}

/* Returns whether the problem is a square that the file gave to a member, which can be taken back. */
static bool complain_of_flaw(ScenarioFile *file, const Item *root, const ScenarioError *problem,
                             bool all_else_is_sound)
{
    const Item *member = problem->member ? file->members[problem->member] : root, *at = item_at(member, "at");
    bool is_its_square = at && file->scenario->members.items[problem->member - 1].at.given;
    file->reader.builder->failed |= strcmp(problem->error.code, "out_of_memory") == 0;
    if (is_its_square || all_else_is_sound)
        complain(&file->reader, at ? at : member, "%s", problem->error.message);
    file->reader.failed = true;
    return is_its_square;
}

/* Finishing stops at its first problem, so it is tried again with that member left for fray to place. */
static void finish_file(ScenarioFile *file, const Item *root, bool all_else_is_sound)
{
    fray_scenario *scenario = file->scenario;
    size_t size = (size_t)scenario->members.count * sizeof(Member);
    Member *written = allocate(size);
    file->reader.builder->failed |= !written;
    if (written)
        memcpy(written, scenario->members.items, size);
    Parts parts = begin_parts(&file->reader);
    ScenarioError problem;
    while (written && !file->reader.failed && !file->reader.builder->failed &&
           !finish_scenario(scenario, &problem)) {
        memcpy(scenario->members.items, written, size);
        if (!complain_of_flaw(file, root, &problem, all_else_is_sound))
            break;
        written[problem.member - 1].at.given = scenario->members.items[problem.member - 1].at.given = false;
        all_else_is_sound = false;
        next_part(&parts);
    }
    end_parts(&parts);
    deallocate(written);
}

static void read_own_and_included(ScenarioFile *file, const Item *root)
{
    Reader *reader = &file->reader;
    Parts parts = begin_parts(reader);
    json_t *source = item_json(root);
    if (item_at(root, "include"))
        read_includes(file, item_at(root, "include"), &source);
    file->scenario->source = ascii_json(source);
    reader->builder->failed |= !file->scenario->source && !reader->failed;
    json_decref(source);
    next_part(&parts);
    read_definitions(reader, root);
    end_parts(&parts);
}

static void read_own_or_included_map(ScenarioFile *file, const Item *root)
{
    const Item *own_map = item_at(root, "map");
    const char *own_name = file->reader.file;
    if (own_map)
        file->ground_is_unsure = false;
    else if (file->map_is_included)
        file->reader.file = file->map_path;
    if (own_map || file->map)
        read_map(file, own_map ? own_map : file->map);
    file->reader.file = own_name;
}

static void read_scenario(ScenarioFile *file, const Item *root)
{
    Reader *reader = &file->reader;
    fray_scenario *scenario = file->scenario;
    const Item *sides = item_at(root, "sides");
    expect_kind(reader, root, ITEM_MAP, "a scenario, which is a map with the key \"sides\"");
    refuse_key(reader, root, "fights", "this is an adventuring day; run it with `fray day`");
    refuse_key(reader, root, "tests", "this is a file of tests; run it with `fray test`");
    read_format(reader, root);
    if (reader->failed)
        return;
    Parts parts = begin_parts(reader);
    bool keys_are_known = read_settings(reader, root, scenario);
    reader->mistakes->lost_definitions |= !keys_are_known && may_have_lost_definitions(root);
    next_part(&parts);
    read_own_and_included(file, root);
    next_part(&parts);
    if (!sides && keys_are_known)
        complain(reader, root, "a scenario needs \"sides\", a list of two or more");
    bool has_sides = sides && read_sides(file, sides);
    file->ids_are_unsure |= !has_sides;
    next_part(&parts);
    if (item_at(root, "order"))
        read_order(file, item_at(root, "order"));
    next_part(&parts);
    read_own_or_included_map(file, root);
    file->ground_is_unsure |= !keys_are_known && !item_at(root, "map");
    next_part(&parts);
    check_block_names(reader, builtin_content.node_bytes);
    bool names_are_known = next_part(&parts);
    if (item_at(root, "facts"))
        read_facts(file, item_at(root, "facts"));
    next_part(&parts);
    if (has_sides && names_are_known && !file->ground_is_unsure)
        finish_file(file, root, !parts.any_failed);
    next_part(&parts);
    read_triggers(file, root);
    end_parts(&parts);
    reader->builder->failed |= !reader->failed && !name_facts(&scenario->story);
}

static void read_content_alone(ScenarioFile *file, const Item *root)
{
    Parts parts = begin_parts(&file->reader);
    read_content_file(&file->reader, root);
    next_part(&parts);
    file->ids_are_unsure = true; /* Its traps may be known to the sides of any scenario. */
    if (item_at(root, "map"))
        read_map(file, item_at(root, "map"));
    end_parts(&parts);
}

fray_scenario *read_scenario_within(Reader *outer, const Item *root, ScenarioExtent extent)
{
    fray_scenario *scenario = outer->failed ? NULL : fray_scenario_new(outer->error);
    if (!scenario) {
        outer->failed = true;
        return NULL;
    }
    Rulebook book = {0};
    ScenarioFile file = {.reader = *outer, .scenario = scenario};
    file.reader.builder = &scenario->builder;
    file.reader.book = &book;
    const Item *sides = item_at(root, "sides");
    file.reader.sides = sides && sides->kind == ITEM_LIST ? sides : NULL;
    if (extent == READ_FIGHT ||
        (extent == READ_DEFINITIONS && sides && sides->count > 1 && !item_at(root, "tests")))
        read_scenario(&file, root);
    else if (extent == READ_CONTENT)
        read_content_alone(&file, root);
    else if (expect_kind(&file.reader, root, ITEM_MAP, "a map with keys such as \"creatures\""))
        read_own_and_included(&file, root);
    locate_mistakes(outer->mistakes, &file.map_document);
    document_free(&file.map_document);
    close_rulebook(&book);
    deallocate(file.map_path);
    outer->mistakes->out_of_memory |= scenario->builder.failed;
    outer->failed = file.reader.failed || scenario->builder.failed;
    if (!outer->failed)
        return scenario;
    fray_scenario_free(scenario);
    return NULL;
}

fray_scenario *read_scenario_root(const char *file_name, const Item *root, ScenarioOrigin origin,
                                  fray_error *error)
{
    Mistakes mistakes = {0};
    Reader reader = {.file = file_name,
                     .error = error,
                     .mistakes = &mistakes,
                     .reads_no_files = origin != FROM_A_FILE,
                     .in_save = origin == FROM_A_SAVE};
    fray_scenario *scenario = read_scenario_within(&reader, root, READ_FIGHT);
    report_mistakes(&mistakes, error);
    release_mistakes(&mistakes);
    return scenario;
}
