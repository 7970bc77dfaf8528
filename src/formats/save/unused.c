/* Takes out of a scenario the creatures, spells and features that its fight cannot come to use. A definition
 * stays if anything that stays mentions its name, or could call it or turn into it. Definitions that share a
 * name stay or go together, so the numbers that tell them apart in a save hold. */
#include <stdio.h>

#include "engine/base/names.h"
#include "formats/json/documents.h"
#include "formats/save/names.h"
#include "formats/save/source.h"
#include "formats/save/steps.h"

static const char *const definition_lists[] = {"creatures", "spells", "features"};

enum { KEY_DIGITS = 16 };

typedef struct {
    const Content *content;
    json_t *mentioned; /* a set of name keys; NULL once memory has run out */
    bool *followed;    /* by stat block */
} Usage;

static void mention_key(Usage *usage, int32_t key)
{
    char digits[KEY_DIGITS];
    snprintf(digits, sizeof digits, "%d", key);
    put(&usage->mentioned, digits, json_true());
}

static bool is_key_mentioned(const Usage *usage, int32_t key)
{
    char digits[KEY_DIGITS];
    snprintf(digits, sizeof digits, "%d", key);
    return json_object_get(usage->mentioned, digits) != NULL;
}

static int32_t key_of(const json_t *scalar)
{
    char digits[NAME_BYTES];
    return name_key(scalar_text(scalar, digits, sizeof digits));
}

static void mention_text(Usage *usage, const char *text)
{
    char id[NAME_BYTES];
    mention_key(usage, name_key(shared_id_in(text, id) ? id : text));
}

static void mention_all_in(Usage *usage, json_t *value)
{
    const char *key;
    size_t index;
    json_t *part;
    json_object_foreach (value, key, part) {
        mention_text(usage, key);
        mention_all_in(usage, part);
    }
    json_array_foreach (value, index, part)
        mention_all_in(usage, part);
    if (json_is_string(value))
        mention_text(usage, json_string_value(value));
    else if (!json_is_object(value) && !json_is_array(value))
        mention_key(usage, key_of(value));
}

/* A definition can be no more than the name of one that fray has. */
static bool is_mentioned(const Usage *usage, const json_t *definition)
{
    const json_t *id = value_at(definition, "id"), *name = value_at(definition, "name");
    return (!id && !name) || (id && is_key_mentioned(usage, key_of(id))) ||
           (name && is_key_mentioned(usage, key_of(name)));
}

/* Whether it could pass the filter for any user and any target. */
static bool could_be_chosen(const Content *content, const FormFilter *filter, const Block *block)
{
    if (filter->names)
        return names_include(content, filter->names, block->key);
    const Amount *cr = &content_node(content, filter->cr)->amount;
    bool has_fixed_cr = filter->cr && !filter->cr_role && !cr->varies;
    if (block->cr == UNSET || (has_fixed_cr && block->cr > cr->flat * CR_SCALE / filter->cr_over))
        return false;
    return !filter->types || (filter->types & BIT(block->type));
}

static void follow_feature(Usage *usage, FeatureRef ref);

static void follow_step(void *context, const Node *step)
{
    Usage *usage = context;
    for (const Key *key = step_family.forms[step->kind].keys; key->name; key++) {
        if (key->type == KEY_BLOCK && node_at_key(step, key))
            mention_key(usage, content_node(usage->content, node_at_key(step, key))->name.key);
        for (int i = 0; key->type == KEY_FEATURES && i < step->lasting.action_count; i++)
            follow_feature(usage, step->lasting.first_action + i);
    }
}

static void follow_feature(Usage *usage, FeatureRef ref)
{
    const Content *content = usage->content;
    const Feature *feature = content_feature(content, ref);
    visit_steps_of_feature(content, feature, follow_step, usage);
    for (BlockRef form = 1; feature->aiming.form && form < content->block_count; form++) {
        const Block *block = content_block(content, form);
        if (could_be_chosen(content, &content_node(content, feature->aiming.form)->form, block))
            mention_key(usage, block->key);
    }
}

static void follow_blocks(Usage *usage)
{
    for (BlockRef ref = 1; ref < usage->content->block_count; ref++) {
        const Block *block = content_block(usage->content, ref);
        if (usage->followed[ref] || !is_key_mentioned(usage, block->key))
            continue;
        usage->followed[ref] = true;
        FOR_FEATURES (feature, block)
            follow_feature(usage, feature);
    }
}

/* Every list of definitions in the scenario and its includes. */
static json_t *lists_in(json_t *source)
{
    json_t *lists = json_array(), *file;
    for (size_t i = 0; (file = defining_file(source, i)); i++) {
        for (int kind = 0; kind < COUNT_OF(definition_lists); kind++) {
            json_t *list = value_at(file, definition_lists[kind]);
            if (json_is_array(list))
                push(&lists, json_incref(list));
        }
    }
    return lists;
}

static void mention_all_but_definitions(Usage *usage, json_t *source)
{
    const char *key;
    json_t *file, *value;
    for (size_t i = 0; (file = defining_file(source, i)); i++) {
        json_object_foreach (file, key, value) {
            bool defines = same_name(key, "include");
            for (int kind = 0; kind < COUNT_OF(definition_lists); kind++)
                defines |= json_is_array(value) && same_name(key, definition_lists[kind]);
            if (!defines)
                mention_all_in(usage, value);
        }
    }
}

static void mention_what_is_in_play(Usage *usage, const fray_scenario *scenario)
{
    for (int i = 0; i < scenario->members.count; i++)
        mention_key(usage, content_block(usage->content, scenario->members.items[i].block)->key);
    for (int i = builtin_content.shared_count; i < usage->content->shared_count; i++) {
        const Feature *feature = content_feature(usage->content, shared_feature(usage->content, i));
        if (can_be_told(feature)) /* A statement may come to name it. */
            mention_key(usage, feature->key);
    }
}

/* A class can grant a spell by its name, and the user's of that name then takes the place of fray's. */
static void mention_what_fray_has(Usage *usage)
{
    for (int i = 0; i < builtin_content.shared_count; i++)
        mention_key(usage, content_feature(&builtin_content, shared_feature(&builtin_content, i))->key);
}

static void follow_mentions(Usage *usage, json_t *lists)
{
    size_t before, i, k;
    json_t *list, *definition;
    do {
        before = json_object_size(usage->mentioned);
        follow_blocks(usage);
        json_array_foreach (lists, i, list) {
            json_array_foreach (list, k, definition) {
                if (is_mentioned(usage, definition))
                    mention_all_in(usage, definition);
            }
        }
    } while (json_object_size(usage->mentioned) > before);
}

static void drop_unmentioned(const Usage *usage, json_t *list)
{
    for (size_t i = json_array_size(list); i > 0; i--) {
        if (!is_mentioned(usage, json_array_get(list, i - 1)))
            json_array_remove(list, i - 1);
    }
}

static bool drop_definitions(const fray_scenario *scenario, json_t *source, json_t *names,
                             bool keeps_the_fight)
{
    json_t *lists = lists_in(source);
    if (lists && !json_array_size(lists)) {
        json_decref(lists);
        return true;
    }
    Usage usage = {.content = content_of(scenario),
                   .mentioned = json_object(),
                   .followed = allocate_zeroed((size_t)content_of(scenario)->block_count, sizeof(bool))};
    if (lists && usage.followed) {
        if (keeps_the_fight) {
            mention_all_but_definitions(&usage, source);
            mention_what_is_in_play(&usage, scenario);
        }
        mention_all_in(&usage, names);
        mention_what_fray_has(&usage);
        follow_mentions(&usage, lists);
    }
    bool followed = lists && usage.followed && usage.mentioned;
    for (size_t i = 0; followed && i < json_array_size(lists); i++)
        drop_unmentioned(&usage, json_array_get(lists, i));
    json_decref(lists);
    json_decref(usage.mentioned);
    deallocate(usage.followed);
    return followed;
}

bool drop_unused_definitions(const fray_scenario *scenario, json_t *source, json_t *fight)
{
    return drop_definitions(scenario, source, fight, true);
}

bool keep_definitions_named(const fray_scenario *scenario, json_t *source, json_t *names)
{
    return drop_definitions(scenario, source, names, false);
}
