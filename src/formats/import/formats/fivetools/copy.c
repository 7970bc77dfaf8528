/* A monster with _copy takes what it lacks from another, and is then changed by its mods and templates. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/formats/fivetools/fivetools.h"

enum { MOST_WORK = 64 << 20, LONGEST_CHAIN = 16, SAVE_BASE = 8 };

static const char *key_of(Job *job, const json_t *thing)
{
    return replaced(job, text_from(job, "%s|%s", text_at(thing, "name"), text_at(thing, "source")), ".+",
                    "\\L$0");
}

void shelve(Job *job, Library *library, const char *kind, const json_t *list)
{
    FOR_VALUES (thing, list)
        set(job, map_at(job, library->things, kind), key_of(job, thing), thing);
}

json_t *look_up(Job *job, const Library *library, const char *kind, const json_t *reference)
{
    return json_object_get(at(library->things, kind), key_of(job, reference));
}

void fail_copy(Copy *copy, const char *problem)
{
    if (!copy->problem)
        copy->problem = problem;
}

bool afford(Copy *copy, size_t bytes)
{
    copy->library->work += bytes;
    if (copy->library->work > MOST_WORK)
        fail_copy(copy, "the file's copies come to more than the limit of 64 MB; import it in parts");
    return !copy->problem;
}

static json_t *duplicate(Copy *copy, const json_t *value)
{
    if (!value || copy->problem || !afford(copy, json_dumpb(value, NULL, 0, JSON_ENCODE_ANY)))
        return NULL;
    return pooled(copy->job, json_deep_copy(value));
}

const char *rating_of(Job *job, const json_t *monster)
{
    return cr_text(job, at(monster, at(monster, "cr.cr") ? "cr.cr" : "cr"));
}

void change_texts(Copy *copy, json_t *container, TextChange *change, void *context)
{
    const char *key;
    json_t *value;
    FOR_VALUES (item, container) {
        if (json_is_string(item) && !copy->problem)
            copy->job->out_of_memory |=
                json_string_set_nocheck(item, change(copy, text_at(item, ""), context)) != 0;
        change_texts(copy, item, change, context);
    }
    json_object_foreach (container, key, value) {
        if (strcmp(key, "type") != 0)
            change_texts(copy, pooled(copy->job, json_pack("[O]", value)), change, context);
    }
}

static const char *short_name(Job *job, const json_t *monster, bool starts_sentence)
{
    static const Rewrite shortenings[] = {{",.*", ""}, {"(?:adult|ancient|young) \\w+ (?=drac|drag)", ""}};
    const char *name = text_at(monster, "shortName");
    bool is_named = number_at(monster, "isNamedCreature");
    if (json_is_true(at(monster, "shortName")))
        name = text_at(monster, "name");
    if (!*name) {
        name = rewritten(job, text_at(monster, "name"), shortenings, COUNT_OF(shortenings));
        name = is_named ? replaced(job, name, " .*", "") : replaced(job, name, ".+", "\\L$0");
    }
    return is_named ? name : text_from(job, "%s %s", starts_sentence ? "The" : "the", name);
}

/* Such as <$to_hit__str$>, or <$damage_avg__2.5+str$>. */
static const char *variable_text(Job *job, const Match *match, void *context)
{
    Copy *copy = context;
    const json_t *monster = copy->monster;
    const char *name = match->group[1];
    Match sum = find(job, match->group[2], "^(?:(\\d+)(?:\\.\\d+)?\\+)?(str|dex|con|int|wis|cha)$");
    int modifier = fray_ability_modifier(number_at(monster, sum.group[2]));
    int proficient = modifier + proficiency_at_cr(job, rating_of(job, monster));
    if (!afford(copy, strlen(text_at(monster, "name")) + strlen(text_at(monster, "shortName"))))
        return "";
    if (strcmp(name, "name") == 0)
        return text_at(monster, "name");
    if (has(job, name, "^(?:title_)?short_name$"))
        return short_name(job, monster, has(job, name, "title"));
    if (sum.found && has(job, name, "^(?:spell_)?dc$"))
        return text_from(job, "%d", SAVE_BASE + proficient);
    if (sum.found && strcmp(name, "to_hit") == 0)
        return text_from(job, "%+d", proficient);
    if (sum.found && strcmp(name, "damage_avg") == 0)
        return text_from(job, "%d", number_in(sum.group[1]) + modifier);
    if (sum.found && strcmp(name, "damage_mod") == 0)
        return modifier ? text_from(job, " %c %d", modifier < 0 ? '-' : '+', abs(modifier)) : "";
    fail_copy(copy, text_from(job, "fray cannot work out %s in its _copy; write the number there",
                              match->group[0]));
    return "";
}

static const char *without_variables(Copy *copy, const char *text, void *context)
{
    return replaced_each(copy->job, text, "<\\$(\\w+?)(?:__([^$]*))?\\$>", variable_text, copy);
}

static void gather_mods(Copy *copy, json_t *mods, const json_t *more)
{
    const char *path;
    json_t *value, *own = duplicate(copy, more);
    json_object_foreach (own, path, value)
        json_array_extend(list_at(copy->job, mods, path), as_list(copy->job, value));
}

/* Those for one field go first, then "_" for the monster as a whole, then "*" for all its prose. */
static void apply_mods(Copy *copy, json_t *mods)
{
    static const char *const prose[] = {"action",      "bonus",          "reaction",        "trait",
                                        "legendary",   "mythic",         "spellcasting",    "actionHeader",
                                        "bonusHeader", "reactionHeader", "legendaryHeader", "mythicHeader"};
    const char *path;
    json_t *list;
    json_object_foreach (mods, path, list)
        change_texts(copy, list, without_variables, NULL);
    json_object_foreach (mods, path, list) {
        if (strcmp(path, "_") == 0 || strcmp(path, "*") == 0)
            continue;
        FOR_VALUES (mod, list)
            apply_mod(copy, path, mod);
    }
    FOR_VALUES (mod, json_object_get(mods, "_"))
        apply_mod(copy, "", mod);
    FOR_VALUES (mod, json_object_get(mods, "*")) {
        for (int i = 0; i < COUNT_OF(prose); i++)
            apply_mod(copy, prose[i], duplicate(copy, mod));
    }
}

static json_t *needed(Copy *copy, const char *kind, const json_t *reference)
{
    json_t *found = look_up(copy->job, copy->library, kind, reference);
    if (!found)
        fail_copy(copy, text_from(copy->job,
                                  "it is built on \"%s\" of %s, which is not in this file; add that to the "
                                  "file's \"%s\" list",
                                  words_at(copy->job, reference, "name"),
                                  words_at(copy->job, reference, "source"), kind));
    return found;
}

/* A field that the copy sets to null is not taken, and some are taken only if it asks for them. */
static void inherit(Job *job, json_t *monster, json_t *base, const json_t *preserve)
{
    const char *key;
    json_t *value;
    json_object_foreach (base, key, value) {
        bool stays_behind = has(job, key, "^(?:legendaryGroup|variant|_versions)$") &&
                            !json_object_get(preserve, key) && !json_object_get(preserve, "*");
        if (!stays_behind && !json_object_get(monster, key))
            set(job, monster, key, value);
    }
}

static json_t *resolved(Copy *copy, const char *kind, const json_t *original, int depth);

static void apply_templates(Copy *copy, const json_t *original, json_t *mods, int depth)
{
    /* Older files name their one template as _trait. */
    json_t *references = at(original, at(original, "_copy._trait") ? "_copy._trait" : "_copy._templates");
    references = as_list(copy->job, references);
    FOR_VALUES (reference, references) {
        const json_t *template =
            resolved(copy, "monsterTemplate", needed(copy, "monsterTemplate", reference), depth + 1);
        const char *key;
        json_t *value, *fields = at(template, "apply._root");
        json_object_foreach (fields, key, value) {
            if (!json_object_get(original, key))
                set(copy->job, copy->monster, key, value);
        }
        gather_mods(copy, mods, at(template, "apply._mod"));
    }
}

/* Returns a value of its own, or NULL with a problem in `outer`. */
static json_t *resolved(Copy *outer, const char *kind, const json_t *original, int depth)
{
    Job *job = outer->job;
    if (depth > LONGEST_CHAIN)
        fail_copy(outer, "its _copy leads in a circle, or through more than 16 others");
    json_t *own = duplicate(outer, original);
    const json_t *order = at(original, "_copy");
    if (!own || !order)
        return own;
    Copy copy = {.job = job, .library = outer->library, .monster = own};
    json_t *mods = new_map(job);
    json_object_del(own, "_copy");
    inherit(job, own, resolved(&copy, kind, needed(&copy, kind, order), depth + 1), at(order, "_preserve"));
    gather_mods(&copy, mods, at(order, "_mod"));
    apply_templates(&copy, original, mods, depth);
    apply_mods(&copy, mods);
    outer->problem = copy.problem;
    return copy.problem ? NULL : own;
}

bool resolve_copy(Copy *copy, const char *kind)
{
    if (at(copy->monster, "_copy"))
        copy->monster = resolved(copy, kind, copy->monster, 0);
    return !copy->problem;
}
