/* Fills the meaning of a rule from its slots. */
#include <string.h>

#include "formats/import/prose/grammar.h"

static bool merge_key(Job *job, json_t *map, const char *key, json_t *value)
{
    json_t *old = json_object_get(map, key);
    if (json_is_array(old) && json_is_array(value)) {
        json_t *both = pooled(job, json_copy(old));
        json_array_extend(both, value);
        set(job, map, key, both);
        return true;
    }
    /* How a creature casts is told over several sentences. */
    if (old && strcmp(key, "caster") == 0) {
        json_t *both = pooled(job, json_copy(old));
        set(job, map, key, both);
        return merge_into(job, both, value);
    }
    if (old)
        return json_equal(old, value);
    set(job, map, key, value);
    return true;
}

bool merge_into(Job *job, json_t *map, json_t *more)
{
    const char *key;
    json_t *value;
    FOR_VALUES (part, more) {
        if (!merge_into(job, map, part))
            return false;
    }
    json_object_foreach (more, key, value) {
        if (!merge_key(job, map, key, value))
            return false;
    }
    return true;
}

static json_t *fill_text(Prose *prose, const char *form, json_t *const *slots)
{
    Job *job = prose->job;
    if (strncmp(form, "$id", strlen("$id")) == 0)
        return new_text(job, text_from(job, "%s%s", text_at(prose->entry, "id"), form + strlen("$id")));
    if (strlen(form) == 2 && !json_is_string(slots[form[1] - '0']))
        return slots[form[1] - '0'];
    const char *text = "";
    for (const char *mark; (mark = strchr(form, '$')); form = mark + 2) {
        const json_t *slot = slots[mark[1] - '0'];
        text =
            text_from(job, "%s%.*s%s", text, (int)(mark - form), form,
                      json_is_integer(slot) ? text_from(job, "%d", number_at(slot, "")) : text_at(slot, ""));
    }
    text = text_from(job, "%s%s", text, form);
    return has(job, text, "^[+-]?\\d+$") ? new_number(job, number_in(text))
           : *text                       ? new_text(job, text)
                                         : NULL;
}

/* {for_each: MAPS, KEYS} is a list of those maps, each with the keys. */
static bool spread(Job *job, json_t **meaning)
{
    json_t *maps = pooled(job, json_incref(at(*meaning, "for_each"))), *list = new_list(job);
    json_object_del(*meaning, "for_each");
    FOR_VALUES (map, maps) {
        json_t *copy = pooled(job, json_copy(map));
        if (!merge_into(job, copy, *meaning))
            return false;
        add(job, list, copy);
    }
    *meaning = list;
    return true;
}

bool fill_meaning(Prose *prose, json_t *form, json_t *const *slots, json_t **meaning)
{
    Job *job = prose->job;
    const char *key;
    json_t *part, *filled;
    *meaning = json_is_array(form)              ? new_list(job)
               : json_is_object(form)           ? new_map(job)
               : strchr(text_at(form, ""), '$') ? fill_text(prose, text_at(form, ""), slots)
                                                : form;
    FOR_VALUES (item, form) {
        if (!fill_meaning(prose, item, slots, &filled))
            return false;
        if (json_is_array(filled))
            json_array_extend(*meaning, filled);
        else if (json_object_size(filled) ||
                 !json_object_size(item)) /* a map whose slots were all empty goes */
            add(job, *meaning, filled);
    }
    json_object_foreach (form, key, part) {
        if (!fill_meaning(prose, part, slots, &filled))
            return false;
        if (strcmp(key, "with") == 0 && !merge_into(job, *meaning, filled))
            return false;
        if (filled && strcmp(key, "with") != 0 && strcmp(key, "implied") != 0 &&
            !merge_key(job, *meaning, key, filled))
            return false;
    }
    return !at(*meaning, "for_each") || spread(job, meaning);
}
