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

static bool is_whole_number(const char *text)
{
    text += *text == '+' || *text == '-';
    return *text && !text[strspn(text, "0123456789")];
}

/* A slot that stands alone keeps its kind of value. Any other form becomes text, or a number if it reads as
 * one. */
static json_t *fill_text(Prose *prose, const char *form, json_t *const *slots)
{
    Job *job = prose->job;
    if (strncmp(form, "$id", strlen("$id")) == 0) {
        prose->used_own_names = true;
        return new_text(job, text_from(job, "%s%s", text_at(prose->entry, "id"), form + strlen("$id")));
    }
    if (strlen(form) == 2) {
        json_t *slot = slots[form[1] - '0'];
        bool is_number = is_whole_number(text_at(slot, ""));
        return is_number ? new_number(job, number_at(slot, "")) : slot;
    }
    const char *text = "";
    for (const char *mark; (mark = strchr(form, '$')); form = mark + 2) {
        const json_t *slot = slots[mark[1] - '0'];
        const char *words =
            json_is_integer(slot) ? text_from(job, "%d", number_at(slot, "")) : text_at(slot, "");
        text =
            *text || mark > form ? text_from(job, "%s%.*s%s", text, (int)(mark - form), form, words) : words;
    }
    if (*form)
        text = text_from(job, "%s%s", text, form);
    if (is_whole_number(text))
        return new_number(job, number_in(text));
    return *text ? new_text(job, text) : NULL;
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

static bool fill_list(Prose *prose, const json_t *form, json_t *const *slots, json_t *list)
{
    FOR_VALUES (item, form) {
        json_t *filled;
        if (!fill_meaning(prose, item, slots, &filled))
            return false;
        bool all_slots_empty = json_object_size(item) && !json_object_size(filled);
        if (json_is_array(filled))
            json_array_extend(list, filled);
        else if (!all_slots_empty)
            add(prose->job, list, filled);
    }
    return true;
}

static bool fill_map(Prose *prose, json_t *form, json_t *const *slots, json_t *map)
{
    const char *key;
    json_t *part, *filled;
    json_object_foreach (form, key, part) {
        if (!fill_meaning(prose, part, slots, &filled))
            return false;
        if (!filled || strcmp(key, "implied") == 0)
            continue;
        bool merged = strcmp(key, "with") == 0 ? merge_into(prose->job, map, filled)
                                               : merge_key(prose->job, map, key, filled);
        if (!merged)
            return false;
    }
    return true;
}

bool fill_meaning(Prose *prose, json_t *form, json_t *const *slots, json_t **meaning)
{
    if (json_is_array(form)) {
        *meaning = new_list(prose->job);
        return fill_list(prose, form, slots, *meaning);
    }
    if (json_is_object(form)) {
        *meaning = new_map(prose->job);
        return fill_map(prose, form, slots, *meaning) &&
               (!json_object_get(*meaning, "for_each") || spread(prose->job, meaning));
    }
    *meaning = strchr(text_at(form, ""), '$') ? fill_text(prose, text_at(form, ""), slots) : form;
    return true;
}
