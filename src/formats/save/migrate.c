#include "formats/save/migrate.h"

#include <stdio.h>

#include "engine/base/names.h"
#include "formats/json/helpers.h"
#include "formats/save/save.h"
#include "formats/save/source.h"

/* The files of version_1/, which the build turns into text. */
extern const char version_1_defaults[], version_1_steps[], version_1_renamed[];

static const char *first_class_of(const json_t *character)
{
    json_t *class = value_at(character, "class");
    const char *name = json_string_value(class);
    if (json_object_size(class))
        name = json_object_iter_key(json_object_iter(class));
    return name ? name : "";
}

static bool give_defaults(void *frozen, json_t *entry, bool is_member)
{
    static const char *const of_all_classes[] = {"class_spells", "learns", "picks"};
    json_t *of_its_class = value_at(json_object_get(frozen, "classes"), first_class_of(entry));
    if (!of_its_class)
        return true;
    json_t *defaults = json_object();
    if (json_object_update(defaults, of_its_class) != 0) {
        json_decref(defaults);
        return false;
    }
    for (int i = 0; i < COUNT_OF(of_all_classes); i++)
        put(&defaults, of_all_classes[i], json_incref(json_object_get(frozen, of_all_classes[i])));
    return json_object_set_new(entry, "defaults", defaults) == 0;
}

bool keep_version_1_builds(json_t *scenario)
{
    json_t *frozen = json_loads(version_1_defaults, 0, NULL);
    bool kept = frozen && visit_entries(scenario, give_defaults, frozen);
    json_decref(frozen);
    return kept;
}

/* A step of a class's feature was named as in "own:rage#1@effect", by how many characters before it had that
 * feature, which changes with the classes. The effect's own `feature`, "own:grog/rage", says whose it is. */
static bool label_class_step(json_t *effect, const json_t *labels)
{
    const char *step = text_at(effect, "step"), *place = strrchr(step, '@');
    const char *feature = text_at(effect, "feature"), *slash = strrchr(feature, '/');
    if (!place || !slash || strncmp(step, "own:", strlen("own:")) != 0 || strchr(step, '/'))
        return true;
    char general[2 * NAME_BYTES];
    snprintf(general, sizeof general, "own:%.*s%s", (int)strcspn(slash + 1, "#"), slash + 1, place);
    size_t id_end = strcspn(general, "@");
    json_t *label = json_object_get(labels, general);
    if (!label || strcspn(step, "#@") != id_end || strncmp(step, general, id_end) != 0)
        return true;
    return json_object_set(effect, "label", label) == 0 &&
           json_object_set_new(effect, "step", json_sprintf("%s%s", feature, place)) == 0;
}

/* Version 1 named a step by its place alone. */
static bool label_steps(json_t *effects)
{
    json_t *labels = json_loads(version_1_steps, 0, NULL);
    bool labelled = labels != NULL;
    for (size_t i = 0; labelled && i < json_array_size(effects); i++) {
        json_t *effect = json_array_get(effects, i);
        json_t *label = json_object_get(labels, text_at(effect, "step"));
        labelled = label_class_step(effect, labels);
        if (labelled && label && !json_object_get(effect, "label"))
            labelled = json_object_set(effect, "label", label) == 0;
    }
    json_decref(labels);
    return labelled;
}

/* A change is listed under the whole name, or under what follows the stat block's. */
static bool rename_key(json_t *row, const char *key, const json_t *renamed, bool *is_gone)
{
    const char *name = text_at(row, key), *slash = strrchr(name, '/');
    const json_t *change = json_object_get(renamed, name);
    int kept_length = 0;
    if (!change && slash) {
        change = json_object_get(renamed, slash + 1);
        kept_length = (int)(slash + 1 - name);
    }
    if (!change)
        return true;
    if (strcmp(key, "step") == 0)
        json_object_del(row, "label");
    if (json_is_string(change))
        return json_object_set_new(row, key,
                                   json_sprintf("%.*s%s", kept_length, name, json_string_value(change))) == 0;
    /* An effect outlives its step, as one that only gives conditions. A zone or a tally cannot. */
    *is_gone |= strcmp(text_at(row, "kind"), "zone") == 0 || json_object_get(row, "who");
    json_object_del(row, key);
    return true;
}

static bool rename_within(json_t *value, const json_t *renamed, bool *is_gone)
{
    static const char *const keys[] = {"step", "feature",       "spell",      "about",      "with",
                                       "then", "concentrating", "first_hand", "second_hand"};
    bool done = true, unused = false;
    const char *key;
    json_t *part;
    for (int i = 0; done && i < COUNT_OF(keys); i++)
        done = rename_key(value, keys[i], renamed, is_gone);
    json_object_foreach (value, key, part)
        done = done && rename_within(part, renamed, &unused);
    for (size_t i = json_array_size(value); done && i > 0; i--) {
        bool row_is_gone = false;
        done = rename_within(json_array_get(value, i - 1), renamed, &row_is_gone);
        if (row_is_gone)
            json_array_remove(value, i - 1);
    }
    return done;
}

bool rename_in_save(json_t *save, const json_t *renamed)
{
    bool unused = false;
    return rename_within(json_object_get(save, "world"), renamed, &unused) &&
           rename_within(json_object_get(save, "under_way"), renamed, &unused);
}

static bool from_version_1(json_t *save)
{
    json_t *renamed = json_loads(version_1_renamed, 0, NULL);
    bool done = renamed && keep_version_1_builds(json_object_get(save, "scenario")) &&
                label_steps(json_object_get(json_object_get(save, "world"), "effects")) &&
                rename_in_save(save, renamed);
    json_decref(renamed);
    return done;
}

/* Each turns a save of its version into one of the next. */
static bool (*const migrations[SAVE_VERSION])(json_t *save) = {[1] = from_version_1};

bool migrate_save(json_t *save, int version)
{
    for (; version < SAVE_VERSION; version++) {
        if (!migrations[version](save))
            return false;
    }
    return true;
}
