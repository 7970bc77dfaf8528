/* A scenario as JSON, edited and read again. */
#include <string.h>

#include "engine/base/names.h"
#include "formats/json/documents.h"
#include "formats/save/source.h"
#include "formats/scenario/scenario_file.h"
#include "odds/studies/answers.h"

static void plain_key(const char *key, char plain[NAME_BYTES])
{
    name_to_id(key, plain);
    for (char *at = plain; (at = strchr(at, '-'));)
        *at = '_';
}

json_t *with_plain_keys(const json_t *map)
{
    json_t *plain = json_object(), *value;
    const char *key;
    json_object_foreach ((json_t *)map, key, value) {
        char name[NAME_BYTES];
        plain_key(key, name);
        put(&plain, name, json_incref(value));
    }
    return plain;
}

static json_t *editable_side(json_t *given)
{
    json_t *side = json_is_array(given) ? json_object() : with_plain_keys(given), *members = json_array();
    json_t *list = json_is_array(given) ? given : json_object_get(side, "members");
    for (size_t i = 0; i < (json_is_array(list) ? json_array_size(list) : 1); i++)
        push(&members, with_plain_keys(json_is_array(list) ? json_array_get(list, i) : list));
    put(&side, "members", members);
    return side;
}

json_t *editable_source(const fray_scenario *scenario)
{
    json_t *given = source_json(scenario), *source = given ? with_plain_keys(given) : NULL,
           *sides = json_array();
    for (size_t i = 0; i < json_array_size(json_object_get(source, "sides")); i++)
        push(&sides, editable_side(json_array_get(json_object_get(source, "sides"), i)));
    put(&source, "sides", sides);
    json_decref(given);
    return source;
}

/* A line and a column in text that the user never saw would only mislead. */
fray_scenario *scenario_from_json(const char *name, const json_t *source, fray_error *error)
{
    fray_error problem;
    Document document;
    fray_scenario *scenario = NULL;
    if (document_from_json(&document, "", source, &problem))
        scenario = read_scenario_root("", document.root, FROM_TEXT, &problem);
    if (!scenario)
        set_error(error, problem.status, problem.code, "%s: %s", name,
                  problem.message + strspn(problem.message, ":0123456789 "));
    document_free(&document);
    return scenario;
}

static bool goes_by(const json_t *item, const char *name)
{
    static const char *const keys[] = {"id", "name", "creature", "class"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (same_name(text_in(item, keys[i]), name))
            return true;
    }
    return false;
}

/* A map's key, or an item of a list by its name or its place from 1. Returns NULL, or what is there. */
static json_t *child_of(json_t *parent, const char *step, const char **key, size_t *index)
{
    json_t *child;
    json_object_foreach (parent, *key, child) {
        if (same_name(*key, step))
            return child;
    }
    *key = step;
    for (*index = 0; (child = json_array_get(parent, *index)); ++*index) {
        if (goes_by(child, step) ||
            (strspn(step, "0123456789") == strlen(step) && strtoul(step, NULL, 10) == *index + 1))
            return child;
    }
    return NULL;
}

/* A path may start at a side, a member or a stat block. */
static json_t *named_part(json_t *source, const char *name)
{
    const char *key;
    size_t index = 0;
    json_t *sides = json_object_get(source, "sides"), *found = child_of(sides, name, &key, &index);
    for (size_t i = 0; !found && i < json_array_size(sides); i++)
        found = child_of(json_object_get(json_array_get(sides, i), "members"), name, &key, &index);
    return found ? found : child_of(json_object_get(source, "creatures"), name, &key, &index);
}

/* Takes the reference to `value`. */
static bool set_at(json_t *source, char *path, json_t *value)
{
    char *rest, *step = strtok_r(path, ".", &rest);
    for (json_t *parent = source; step && (json_is_object(parent) || json_is_array(parent));) {
        const char *key;
        size_t index = 0;
        char *next = strtok_r(NULL, ".", &rest);
        json_t *child = child_of(parent, step, &key, &index);
        if (!next)
            return (json_is_array(parent) ? json_array_set_new(parent, index, value)
                                          : json_object_set_new(parent, key, value)) == 0;
        if (!child)
            child = parent == source ? named_part(source, step)
                                     : child_of(json_object_get(parent, "members"), step, &key, &index);
        if (!child && json_object_set_new(parent, step, json_object()) == 0)
            child = json_object_get(parent, step);
        parent = child;
        step = next;
    }
    json_decref(value);
    return false;
}

fray_scenario *fray_scenario_vary(const fray_scenario *scenario, const char *path, const char *value,
                                  fray_error *error)
{
    if (IS_MISSING(scenario, error) || IS_MISSING(path, error))
        return NULL;
    Document document;
    Writer name = {0};
    write_text(&name, "%s=%s", path, value);
    char *steps = strdup(path);
    json_t *source = editable_source(scenario);
    bool sound =
        document_parse(&document, path, value, strlen(value), error) &&
        ((steps && source && !name.failed) || out_of_memory(error)) &&
        (set_at(source, steps, item_json(document.root)) ||
         bad_input(error, "\"%s\" leads nowhere in this scenario; a path is like ogre.count or map.light",
                   path));
    fray_scenario *varied = sound ? scenario_from_json(name.text, source, error) : NULL;
    document_free(&document);
    json_decref(source);
    free(steps);
    free(name.text);
    return varied;
}
