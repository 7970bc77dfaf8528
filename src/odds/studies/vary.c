#include "odds/studies/vary.h"

#include <string.h>

#include "engine/base/names.h"
#include "formats/json/documents.h"
#include "formats/json/helpers.h"
#include "fray/answers.h"
#include "odds/studies/source.h"

static bool goes_by(const json_t *item, const char *name)
{
    static const char *const keys[] = {"id", "name", "creature", "class"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (same_name(text_at(item, keys[i]), name))
            return true;
    }
    return false;
}

/* The map's own spelling of the key, or else the step itself. */
static const char *key_for(json_t *map, const char *step)
{
    const char *key;
    json_t *value;
    json_object_foreach (map, key, value) {
        if (same_name(key, step))
            return key;
    }
    return step;
}

/* An item is named by what it is called, or by its place from 1. Returns the list's size if none is. */
static size_t index_for(const json_t *list, const char *step)
{
    bool is_a_number = strspn(step, "0123456789") == strlen(step);
    size_t place = is_a_number ? strtoul(step, NULL, 10) : 0;
    size_t index = 0;
    while (index < json_array_size(list) && index + 1 != place && !goes_by(json_array_get(list, index), step))
        index++;
    return index;
}

/* Returns NULL if there is none. */
static json_t *child_of(json_t *parent, const char *step)
{
    if (json_is_array(parent))
        return json_array_get(parent, index_for(parent, step));
    return json_object_get(parent, key_for(parent, step));
}

static json_t *member_named(json_t *side, const char *name)
{
    return child_of(json_object_get(side, "members"), name);
}

/* A path may start at a side, a member, a stat block or a day's fight. The first of that name is meant. */
static json_t *named_part(json_t *source, const char *name)
{
    json_t *sides = json_object_get(source, "sides");
    json_t *fights = json_object_get(source, "fights");
    json_t *found = child_of(sides ? sides : fights, name);
    if (!found)
        found = member_named(json_object_get(source, "party"), name);
    if (!found)
        found = member_named(json_object_get(source, "foes"), name);
    for (size_t i = 0; !found && i < json_array_size(sides); i++)
        found = member_named(json_array_get(sides, i), name);
    for (size_t i = 0; !found && i < json_array_size(fights); i++)
        found = named_part(json_array_get(fights, i), name);
    return found ? found : child_of(json_object_get(source, "creatures"), name);
}

/* A map that is only the name of a ground is spelled out, so that a path can go into it. */
static bool spell_out_maps(json_t *source)
{
    FOR_VALUES (fight, json_object_get(source, "fights")) {
        if (!spell_out_maps(fight))
            return false;
    }
    json_t *ground = json_object_get(source, "map");
    return !json_is_string(ground) ||
           json_object_set_new(source, "map", json_pack("{sO}", "ground", ground)) == 0;
}

/* A map that the scenario leaves out is made on the way. Returns NULL where the path leads nowhere. */
static json_t *step_into(json_t *parent, const char *step)
{
    json_t *child = child_of(parent, step);
    if (!child)
        child = named_part(parent, step);
    if (!child)
        child = member_named(parent, step);
    if (!child && json_object_set_new(parent, step, json_object()) == 0)
        child = json_object_get(parent, step);
    return child;
}

/* Takes the reference to `value`, and cuts up `path`. */
static bool set_at(json_t *source, char *path, json_t *value)
{
    json_t *parent = source;
    char *step = path;
    for (char *dot = strchr(step, '.'); dot; dot = strchr(step, '.')) {
        *dot = '\0';
        parent = step_into(parent, step);
        step = dot + 1;
    }
    if (json_is_array(parent))
        return json_array_set_new(parent, index_for(parent, step), value) == 0;
    return json_object_set_new(parent, key_for(parent, step), value) == 0;
}

static bool change_source(json_t *source, const char *path, const Item *value, fray_error *error)
{
    char *steps = spell_out_maps(source) ? copy_text(path) : NULL;
    if (!steps)
        return out_of_memory(error);
    bool changed = set_at(source, steps, item_json(value));
    deallocate(steps);
    return changed ||
           bad_input(error, "\"%s\" leads nowhere in this scenario; a path is like ogre.count or map.light",
                     path);
}

char *vary_source(json_t *source, const char *path, const char *value, fray_error *error)
{
    Writer name = {0};
    write_text(&name, "%s=%s", path, value);
    Document document = {0};
    bool changed = false;
    if (!source || name.failed)
        out_of_memory(error);
    else if (document_parse(&document, path, value, strlen(value), error))
        changed = change_source(source, path, document.root, error);
    document_free(&document);
    if (changed)
        return name.text;
    deallocate(name.text);
    return NULL;
}

fray_scenario *fray_scenario_vary(const fray_scenario *scenario, const char *path, const char *value,
                                  fray_error *error)
{
    if (IS_MISSING(scenario, error) || IS_MISSING(path, error) || IS_MISSING(value, error))
        return NULL;
    json_t *source = editable_source(scenario);
    char *name = vary_source(source, path, value, error);
    fray_scenario *varied = name ? scenario_from_json(name, source, error) : NULL;
    json_decref(source);
    deallocate(name);
    return varied;
}
