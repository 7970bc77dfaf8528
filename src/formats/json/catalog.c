/* Lists the content, and finds and describes one thing in it. */
#include <stdio.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/content/describe.h"
#include "engine/content/gaps.h"
#include "engine/content/support.h"
#include "formats/json/building_blocks.h"
#include "formats/json/values.h"
#include "fray/content.h"

typedef enum {
    CREATURES,
    CONDITION_ENTRIES,
    SKILL_ENTRIES,
    ACTIONS,
    SPELLS,
    WEAPONS,
    ARMOR,
    FEATURES,
    SHELVES
} Shelf;

static const char *const plurals[] = {"creatures", "conditions", "skills", "actions",
                                      "spells",    "weapons",    "armor",  "features"};
static const char *const singulars[] = {"creature", "condition", "skill", "action",
                                        "spell",    "weapon",    "armor", "feature"};
static const Vocabulary plural_words = {"kind of content", SHELVES, plurals},
                        singular_words = {"kind of content", SHELVES, singulars};

static int shelf_size(const Content *content, Shelf shelf)
{
    const int sizes[] = {content->block_count, CONDITIONS, SKILLS, content->index.standard.count};
    return shelf <= ACTIONS ? sizes[shelf] : content->shared_count;
}

static const Feature *feature_on(const Content *content, Shelf shelf, int index)
{
    return content_feature(content, shelf == CONDITION_ENTRIES ? content->index.conditions[index]
                                    : shelf == ACTIONS         ? content->index.standard.first + index
                                                               : shared_feature(content, index));
}

/* NULL for a place that holds nothing to list. */
static const char *id_on(const Content *content, Shelf shelf, int index)
{
    if (shelf == CREATURES)
        return index && block_is_listed(content, index) && !content_block(content, index)->unlisted
                   ? text_of(content, content_block(content, index)->id)
                   : NULL;
    static const FeatureKind kinds[] = {
        [SPELLS] = KIND_SPELL, [WEAPONS] = KIND_WEAPON, [ARMOR] = KIND_ARMOR, [FEATURES] = KIND_TRAIT};
    if (shelf > ACTIONS && feature_on(content, shelf, index)->kind != kinds[shelf])
        return NULL;
    return shelf == SKILL_ENTRIES ? skill_words.words[index]
                                  : text_of(content, feature_on(content, shelf, index)->id);
}

static json_t *numbers_by_word(const Vocabulary *vocabulary, const int32_t *numbers, int left_out, int always)
{
    json_t *json = json_object();
    for (int i = 0; i < vocabulary->count; i++) {
        if (numbers[i] != left_out || i == always)
            put(&json, vocabulary->words[i], json_integer(numbers[i]));
    }
    return json;
}

static json_t *feature_entry(const Content *content, const Feature *feature)
{
    json_t *json =
        json_pack("{so so so so}", "id", text_json(content, feature->id), "name",
                  text_json(content, feature->name), "kind", word_json(&kind_words, (int)feature->kind),
                  "support", word_json(&support_words, (int)feature->support));
    if (feature->missing)
        put(&json, "missing", text_json(content, feature->missing));
    if (falls_short(feature))
        put(&json, "matters", json_boolean(gap_matters(content, feature)));
    if (feature->kind == KIND_SPELL) {
        put(&json, "level", json_integer(feature->spell.level));
        put(&json, "school", word_json(&school_words, feature->spell.school));
        put(&json, "concentration", json_boolean(feature->spell.concentration));
        put(&json, "classes", words_json(&class_words, feature->spell.classes));
    }
    if (feature->kind >= KIND_WEAPON)
        put(&json, "properties", words_json(&property_words, feature->gear.properties));
    return json;
}

static const char *gaps_of(const Content *content, const Block *block)
{
    const char *gaps = "none";
    if (!block->object && !has_working_attack(content, block))
        return "no_attack";
    FOR_FEATURES (ref, block) {
        const Feature *feature = content_feature(content, ref);
        if (is_gap(block, feature) && gap_matters(content, feature))
            return "serious";
        if (is_gap(block, feature))
            gaps = "minor";
    }
    return gaps;
}

json_t *creature_entry(const Content *content, const Block *block)
{
    char cr[12];
    int32_t saves[ABILITIES];
    json_t *features = json_array();
    format_cr(block->cr, cr);
    for (int ability = 0; ability < ABILITIES; ability++)
        saves[ability] = block_save(block, ability);
    FOR_FEATURES (ref, block) {
        if (counts_as_a_feature(content_feature(content, ref)))
            push(&features, feature_entry(content, content_feature(content, ref)));
    }
    return json_pack(
        "{so so so so ss? si si si si so so so so so so so so so so ss}", "id", text_json(content, block->id),
        "name", text_json(content, block->name), "size", word_json(&size_words, block->size), "type",
        word_json(&type_words, block->type), "cr", cr[0] ? cr : NULL, "xp", block_xp(block), "ac", block->ac,
        "hp", block->hp, "initiative_bonus", block_initiative(block), "speed",
        numbers_by_word(&mode_words, block->speeds, 0, MODE_WALK), "abilities",
        numbers_by_word(&ability_words, block->abilities, UNSET, -1), "saves",
        numbers_by_word(&ability_words, saves, UNSET, -1), "skills",
        numbers_by_word(&skill_words, block->skills, UNSET, -1), "senses",
        numbers_by_word(&sense_words, block->senses, 0, -1), "resistances",
        words_json(&damage_words, block->resistances), "vulnerabilities",
        words_json(&damage_words, block->vulnerabilities | block->conditional_vulnerabilities),
        "damage_immunities",
        words_json(&damage_words, block->damage_immunities | block->conditional_damage_immunities),
        "condition_immunities",
        words_json(&condition_words, block->condition_immunities | block->conditional_condition_immunities),
        "features", features, "gaps", gaps_of(content, block));
}

static json_t *entry_on(const Content *content, Shelf shelf, int index)
{
    if (shelf != SKILL_ENTRIES)
        return shelf == CREATURES ? creature_entry(content, content_block(content, index))
                                  : feature_entry(content, feature_on(content, shelf, index));
    Writer name = {0};
    write_title(&name, skill_words.words[index]);
    json_t *json =
        json_pack("{so ss so}", "id", word_json(&skill_words, index), "name", name.failed ? NULL : name.text,
                  "ability", word_json(&ability_words, (int)ability_of_skill(index)));
    deallocate(name.text);
    return json;
}

static const Content *content_or_builtin(const fray_scenario *scenario)
{
    return scenario ? content_of(scenario) : &builtin_content;
}

static char *or_no_memory(char *text, fray_error *error)
{
    if (!text)
        out_of_memory(error);
    return text;
}

static int find_shelf(const Vocabulary *vocabulary, const char *kind, fray_error *error)
{
    int shelf = find_word(vocabulary, kind);
    char problem[sizeof error->message];
    explain_unknown_word(vocabulary, kind, problem, sizeof problem);
    if (shelf < 0)
        bad_input(error, "%s", problem);
    return shelf;
}

static int compare_ids(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

char *fray_content_list_json(const fray_scenario *scenario, const char *kind, fray_error *error)
{
    const Content *content = content_or_builtin(scenario);
    if (same_name(kind, "blocks"))
        return or_no_memory(dump_line(building_blocks_json()), error);
    if (find_word(&rulebook_lists, kind) >= 0)
        return or_no_memory(dump_line(rulebook_json(content, find_word(&rulebook_lists, kind))), error);
    int shelf = find_shelf(&plural_words, kind, error), count = 0;
    if (shelf < 0)
        return NULL;
    const char **ids = allocate_zeroed((size_t)shelf_size(content, (Shelf)shelf) + 1, sizeof *ids);
    json_t *by_id = ids ? json_object() : NULL, *list = by_id ? json_array() : NULL;
    for (int i = 0; list && i < shelf_size(content, (Shelf)shelf);
         i++) { /* a later definition shadows an earlier one */
        const char *id = id_on(content, (Shelf)shelf, i);
        if (id && !json_object_get(by_id, id))
            ids[count++] = id;
        if (id)
            put(&by_id, id, entry_on(content, (Shelf)shelf, i));
    }
    if (count)
        qsort(ids, (size_t)count, sizeof *ids, compare_ids);
    for (int i = 0; i < count; i++)
        push(&list, json_incref(json_object_get(by_id, ids[i])));
    json_decref(by_id);
    deallocate(ids);
    return or_no_memory(dump_line(list), error);
}

typedef struct {
    Shelf shelf;
    int index;
} Found;

static bool find_thing(const Content *content, const char *name, Found *found, fray_error *error)
{
    char text[sizeof error->message];
    const char *colon = strchr(name, ':');
    snprintf(text, sizeof text, "%.*s", colon ? (int)(colon - name) : 0, name);
    int only = colon ? find_shelf(&singular_words, text, error) : -1;
    if (colon && only < 0)
        return false;
    name = colon ? colon + 1 : name;
    *found = (Found){CREATURES, only <= CREATURES ? find_block(content, name) : 0};
    if (found->index)
        return true;
    Suggestion suggestion;
    suggestion_start(&suggestion, name);
    for (found->shelf = CONDITION_ENTRIES; found->shelf < SHELVES; found->shelf++) {
        for (found->index = shelf_size(content, found->shelf) - 1;
             found->index >= 0 && (only < 0 || only == (int)found->shelf); found->index--) {
            const char *id = id_on(content, found->shelf, found->index);
            if (id && same_name(id, name))
                return true;
            if (id)
                suggestion_offer(&suggestion, id);
        }
    }
    explain_unknown_block(content, name, text, sizeof text);
    if (only > CREATURES || (suggestion.best && !strstr(text, "did you mean")))
        return bad_input(error, "nothing named \"%s\"%s", name, suggestion_hint(&suggestion));
    return bad_input(error, "%s", text);
}

static char *describe_found(const Content *content, Found found)
{
    Writer out = {0};
    if (found.shelf == CREATURES) {
        describe_block(&out, content, content_block(content, found.index));
    } else if (found.shelf == SKILL_ENTRIES) {
        write_title(&out, skill_words.words[found.index]);
        write_text(&out, ": a skill that uses %s.\n", ability_words.words[ability_of_skill(found.index)]);
    } else {
        describe_named_feature(&out, content, feature_on(content, found.shelf, found.index));
    }
    return writer_finish(&out);
}

/* A class, species, background, feat or item of that name, which may start with its kind. */
static json_t *find_in_rulebook(const Content *content, const char *name)
{
    char kind[NAME_BYTES];
    const char *colon = strchr(name, ':');
    snprintf(kind, sizeof kind, "%.*s", colon ? (int)(colon - name) : 0, name);
    json_t *found = NULL;
    for (int list = 0; list < rulebook_lists.count && !found; list++) {
        json_t *entries =
            !colon || find_word(&rulebook_kinds, kind) == list ? rulebook_json(content, list) : NULL;
        for (size_t i = 0; i < json_array_size(entries) && !found; i++) {
            if (same_name(json_string_value(json_object_get(json_array_get(entries, i), "id")),
                          colon ? colon + 1 : name))
                found = json_incref(json_array_get(entries, i));
        }
        json_decref(entries);
    }
    return found;
}

static json_t *describe_building_block(const char *name, fray_error *error)
{
    json_t *json = building_block_json(name);
    if (!json)
        bad_input(error, "no building block named \"%s\"; `fray list blocks` shows them", name);
    return json;
}

/* Its entry, with a `description`. */
static json_t *describe_thing(const fray_scenario *scenario, const char *name, fray_error *error)
{
    const Content *content = content_or_builtin(scenario);
    static const char block_prefix[] = "block:";
    if (strncmp(name, block_prefix, strlen(block_prefix)) == 0)
        return describe_building_block(name + strlen(block_prefix), error);
    Found found;
    Writer out = {0};
    bool shelved = find_thing(content, name, &found, error);
    json_t *json = shelved ? entry_on(content, found.shelf, found.index) : find_in_rulebook(content, name);
    if (!shelved && !json)
        return building_block_json(name);
    if (!shelved)
        describe_rulebook_entry(&out, json);
    char *text = shelved ? describe_found(content, found) : writer_finish(&out);
    put(&json, "description", json_string(text));
    deallocate(text);
    if (!json)
        out_of_memory(error);
    return json;
}

char *fray_content_describe(const fray_scenario *scenario, const char *name, fray_error *error)
{
    json_t *json = describe_thing(scenario, name, error);
    char *text =
        json ? or_no_memory(copy_text(json_string_value(json_object_get(json, "description"))), error) : NULL;
    json_decref(json);
    return text;
}

char *fray_content_describe_json(const fray_scenario *scenario, const char *name, fray_error *error)
{
    json_t *json = describe_thing(scenario, name, error);
    return json ? or_no_memory(dump_line(json), error) : NULL;
}
