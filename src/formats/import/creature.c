/* A printed block as a creature that the loader accepts. */
#include <string.h>

#include "formats/import/prose/prose.h"

enum { MOST_ENTRIES = 200 };

static const char *const sections[] = {"traits",    "actions",           "bonus_actions",
                                       "reactions", "legendary_actions", "lair_actions"};

static void give_id(Job *job, json_t *entry, json_t *taken)
{
    const char *plain = replaced(job, id_from(job, text_at(entry, "name")), "^multi-attack", "multiattack");
    const char *id = plain;
    for (int number = 2; lists(taken, id); number++)
        id = text_from(job, "%s-%d", plain, number);
    add_text_to(job, taken, id);
    set_text(job, entry, "id", id);
}

/* Actions keep the plain ids, since other features name them. */
static void give_ids(Job *job, const json_t *entries)
{
    json_t *taken = new_list(job);
    FOR_VALUES (entry, entries) {
        if (is_at(entry, "section", "actions"))
            give_id(job, entry, taken);
    }
    FOR_VALUES (entry, entries) {
        if (!is_at(entry, "section", "actions"))
            give_id(job, entry, taken);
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
            add_missing(job, feature, text_from(job, "a spellcasting %s of its own", key));
    }
    json_object_del(feature, "caster");
}

static void take_block_keys(Job *job, json_t *creature, json_t *feature)
{
    settle_slot_spells(job, feature);
    take_caster(job, creature, feature);
    if (at(feature, "block.slots") && at(creature, "slots"))
        add_missing(job, feature, "a second list of spell slots");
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

/* Some books print a spell of the Spellcasting list again as an action, which must not become a second, free
 * way to cast it. */
static void drop_restated_spells(Prose *prose, json_t *entries)
{
    Job *job = prose->job;
    json_t *names = new_list(job);
    for (size_t i = json_array_size(entries); i-- > 0;) {
        const json_t *entry = json_array_get(entries, i);
        const char *name = text_at(entry, "name");
        if (has(job, text_at(entry, "limits.0"), "^(?:cantrip|\\d\\w\\w.level)$") &&
            spell_with_id(prose, id_from(job, name)) && lists_spell(prose, name)) {
            json_array_insert(names, 0, at(entry, "name"));
            json_array_remove(entries, i);
        }
    }
    if (!at(names, "0"))
        return;
    note_on(job, prose->block,
            "these are cast through its Spellcasting, as fray's spells, and its own "
            "summaries of them are not read: %s",
            joined(job, names, ", "));
    learn_names(prose);
}

/* An attack's name may say that its weapon gets past some defenses. */
static void take_weapon_words(Job *job, const json_t *entry)
{
    static const char *const properties[][2] = {{"^\\+\\d | \\+\\d$", "magic"},
                                                {"^silver(?:ed)? ", "silvered"},
                                                {"^adamantine ", "adamantine"},
                                                {"^cold.iron ", "cold_iron"}};
    json_t *feature = at(entry, "feature");
    if (!at(feature, "attack") || at(feature, "magical"))
        return;
    const char *property = first_meaning(job, text_at(entry, "name"), properties, COUNT_OF(properties));
    if (property)
        set_text(job, feature, "properties", property);
}

static void read_features(Job *job, Grammar *grammar, const json_t *block, json_t *creature)
{
    json_t *entries = at(block, "entries");
    Prose prose = {.job = job, .grammar = grammar, .block = block};
    start_creature(grammar);
    give_ids(job, entries);
    learn_names(&prose);
    drop_restated_spells(&prose, entries);
    FOR_VALUES (entry, entries) {
        size_t mark = pool_mark(job);
        prose.entry = entry;
        json_t *feature = read_prose_entry(&prose);
        set(job, entry, "feature", feature ? feature : unread_feature(job, entry));
        release_to(job, mark);
    }
    settle_forms(job, creature, entries);
    narrow_targets(job, entries);
    FOR_VALUES (entry, entries) {
        take_weapon_words(job, entry);
        if (is_at(entry, "section", "lair_actions") && !at(creature, "in_lair")) {
            set(job, creature, "in_lair", json_false());
            note_on(job, block, "it takes its Lair Actions only where a scenario gives it \"in_lair: true\"");
        }
    }
    /* The main list of spells goes first, since the first sets how the creature casts. */
    FOR_VALUES (entry, entries) {
        if (is_at(entry, "id", "spellcasting"))
            take_block_keys(job, creature, at(entry, "feature"));
    }
    FOR_VALUES (entry, entries) {
        if (!is_at(entry, "id", "spellcasting"))
            take_block_keys(job, creature, at(entry, "feature"));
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

static json_t *checked(Job *job, json_t *creature, json_t **listing)
{
    const char *problem = check_creature(job, creature, listing);
    return problem ? skip(job, creature, problem) : creature;
}

json_t *convert_block(Job *job, Grammar *grammar, json_t *block, json_t **listing)
{
    if (at(block, "problem"))
        return skip(job, block, text_at(block, "problem"));
    if (at(block, "finished"))
        return checked(job, at(block, "finished"), listing);
    json_t *numbers = new_map(job);
    set_text(job, block, "name", replaced(job, text_at(block, "name"), "\\s+", " "));
    set(job, numbers, "name", at(block, "name"));
    if (!*id_from(job, text_at(block, "name")))
        return skip(job, block, "it has no name");
    const char *problem = read_fields(job, block, numbers);
    const json_t *entries = at(block, "entries");
    if (problem)
        return skip(job, block, problem);
    if (json_array_size(entries) > MOST_ENTRIES)
        return skip(job, block, "it has more than 200 features");
    check_entries(job, block);
    read_features(job, grammar, block, numbers);
    size_t count = json_array_size(entries);
    json_t *creature = with_features(job, numbers, entries, count);
    if (!check_creature(job, creature, listing))
        return creature;
    problem = check_creature(job, with_features(job, numbers, entries, 0), NULL);
    if (problem)
        return skip(job, block, problem);
    FOR_VALUES (entry, entries) { /* a feature that the loader refuses keeps only its text */
        problem = check_creature(job, with_features(job, numbers, entries, entry_index + 1), NULL);
        if (!problem)
            continue;
        set(job, entry, "feature", unread_feature(job, entry));
        note_on(job, block, "%s is not run, since what was read of it does not load: %s",
                text_at(entry, "name"), problem);
    }
    return checked(job, with_features(job, numbers, entries, count), listing);
}
