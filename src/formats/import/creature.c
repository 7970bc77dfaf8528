/* A printed block as a creature that the loader accepts. */
#include <string.h>

#include "formats/import/prose/prose.h"

enum { MOST_ENTRIES = 200 };

static const char *const sections[] = {"traits", "actions", "bonus_actions", "reactions",
                                       "legendary_actions"};

/* Actions keep the plain ids, since other features name them. */
static void give_ids(Job *job, const json_t *entries)
{
    json_t *taken = new_list(job);
    for (int round = 0; round < 2; round++) {
        FOR_VALUES (entry, entries) {
            if (is_at(entry, "section", "actions") == (round == 1))
                continue;
            const char *plain = replaced(job, id_from(job, text_at(entry, "name")), "^multi-attack",
                                         "multiattack"),
                       *id = plain;
            for (int number = 2; lists(taken, id); number++)
                id = text_from(job, "%s-%d", plain, number);
            add_text_to(job, taken, id);
            set_text(job, entry, "id", id);
        }
    }
}

static json_t *unread_feature(Job *job, const json_t *entry)
{
    json_t *feature = new_map(job);
    const char *limits = joined(job, at(entry, "limits"), "; "),
               *text = replaced(job, text_at(entry, "text"), "\\s+", " ");
    set_text(job, feature, "missing", *limits ? text_from(job, "(%s) %s", limits, text) : text);
    return feature;
}

static void add_missing_part(Job *job, json_t *feature, const char *text)
{
    set_text(job, feature, "missing",
             at(feature, "missing") ? text_from(job, "%s; %s", text_at(feature, "missing"), text) : text);
}

/* A creature has one way of casting. A feature can have a DC of its own, and no more. */
static void take_caster(Job *job, json_t *creature, json_t *feature)
{
    const char *key;
    json_t *value, *caster = at(feature, "caster");
    json_object_foreach (caster, key, value) {
        json_t *casting = strcmp(key, "level") == 0 ? creature : map_at(job, creature, "spellcasting");
        if (!at(casting, key))
            set(job, casting, key, value);
        else if (!json_equal(at(casting, key), value) && strcmp(key, "dc") == 0 &&
                 !at(feature, "block.spells"))
            set(job, feature, "dc", value);
        else if (!json_equal(at(casting, key), value))
            add_missing_part(job, feature, text_from(job, "a spellcasting %s of its own", key));
    }
    json_object_del(feature, "caster");
}

static void take_block_keys(Job *job, json_t *creature, json_t *feature)
{
    take_caster(job, creature, feature);
    if (at(feature, "block.slots") && at(creature, "slots"))
        add_missing_part(job, feature, "a second list of spell slots");
    else
        merge_into(job, creature, at(feature, "block"));
    json_object_del(feature, "block");
}

static json_t *named(Job *job, const json_t *entry, json_t *feature)
{
    json_t *whole = new_map(job);
    set(job, whole, "name", at(entry, "name"));
    set(job, whole, "id", is_at(entry, "id", id_from(job, text_at(entry, "name"))) ? NULL : at(entry, "id"));
    json_object_update(whole, feature);
    return tidied(job, whole);
}

/* With the features of the first `trusted` entries, and only the text of the others. */
static json_t *with_features(Job *job, json_t *numbers, const json_t *entries, size_t trusted)
{
    json_t *creature = pooled(job, json_copy(numbers));
    for (int i = 0; i < COUNT_OF(sections); i++) {
        FOR_VALUES (entry, entries) {
            json_t *feature = entry_index < trusted ? at(entry, "feature") : unread_feature(job, entry);
            if (is_at(entry, "section", sections[i]))
                add(job, list_at(job, creature, sections[i]), named(job, entry, feature));
        }
    }
    return creature;
}

static void read_features(Job *job, Grammar *grammar, const json_t *block, json_t *creature)
{
    const json_t *entries = at(block, "entries");
    Prose prose = {.job = job, .grammar = grammar, .block = block, .self = self_pattern(job, block)};
    give_ids(job, entries);
    FOR_VALUES (entry, entries) {
        size_t mark = pool_mark(job);
        prose.entry = entry;
        json_t *feature = read_prose_entry(&prose);
        bool runs = json_object_size(feature) > (at(feature, "missing") != NULL);
        set(job, entry, "feature", runs ? feature : unread_feature(job, entry));
        release_to(job, mark);
    }
    for (int round = 0; round < 2;
         round++) { /* the list with slots, or else the main one, sets how it casts */
        FOR_VALUES (entry, entries) {
            if (is_at(entry, "id", "spellcasting") == (round == 0))
                take_block_keys(job, creature, at(entry, "feature"));
        }
    }
}

static json_t *skip(Job *job, const json_t *block, const char *problem)
{
    const char *place = at(block, "line") ? text_from(job, "line %d: ", number_at(block, "line")) : "";
    add_text_to(job, job->skipped,
                text_from(job, "%s%s: %s", place, at(block, "name") ? text_at(block, "name") : "a stat block",
                          problem));
    return NULL;
}

json_t *convert_block(Job *job, Grammar *grammar, json_t *block)
{
    if (at(block, "finished"))
        return at(block, "finished");
    json_t *numbers = new_map(job);
    set(job, numbers, "name", at(block, "name"));
    const char *problem =
        *id_from(job, text_at(block, "name")) ? read_numbers(job, block, numbers) : "it has no name";
    const json_t *entries = at(block, "entries");
    size_t count = json_array_size(entries);
    if (problem || count > MOST_ENTRIES)
        return skip(job, block, problem ? problem : "it has more than 200 features");
    read_features(job, grammar, block, numbers);
    if (!check_creature(job, with_features(job, numbers, entries, count), NULL))
        return with_features(job, numbers, entries, count);
    problem = check_creature(job, with_features(job, numbers, entries, 0), NULL);
    if (problem)
        return skip(job, block, problem);
    FOR_VALUES (entry, entries) { /* a feature that the loader refuses keeps only its text */
        problem = check_creature(job, with_features(job, numbers, entries, entry_index + 1), NULL);
        if (problem)
            set(job, entry, "feature", unread_feature(job, entry));
    }
    return with_features(job, numbers, entries, count);
}
