#include "formats/draft/tree.h"

#include <stdio.h>
#include <stdlib.h>

void tree_release(Tree *tree)
{
    while (tree->handles) {
        fray_fields *fields = tree->handles;
        tree->handles = fields->next;
        json_decref(fields->map);
        deallocate(fields);
    }
    json_decref(tree->root);
}

bool is_sound(const Tree *tree, fray_error *error)
{
    if (tree->problem.status && error)
        *error = tree->problem;
    return !tree->problem.status;
}

static void run_out_of_memory(Tree *tree)
{
    if (!tree->problem.status)
        out_of_memory(&tree->problem);
}

fray_fields *fields_of(Tree *tree, json_t *map)
{
    for (fray_fields *fields = tree->handles; fields; fields = fields->next) {
        if (fields->map == map) {
            json_decref(map);
            return fields;
        }
    }
    fray_fields *fields = map ? allocate(sizeof *fields) : NULL;
    if (!fields) {
        json_decref(map);
        run_out_of_memory(tree);
        return NULL;
    }
    *fields = (fray_fields){.tree = tree, .map = map, .next = tree->handles};
    return tree->handles = fields;
}

/* Jansson does not say which it was. */
static void note_failure(Tree *tree, const char *key)
{
    spoil(tree, "\"%s\" could not be set: a name is NULL or not UTF-8, or memory ran out", key ? key : "");
}

void set_value(fray_fields *fields, const char *key, json_t *value)
{
    if (!fields)
        json_decref(value);
    else if (json_object_set_new(fields->map, key, value) != 0)
        note_failure(fields->tree, key);
}

/* A file may give one value where it means a list of one. */
void insert_value(fray_fields *fields, const char *key, json_t *value, bool in_front)
{
    if (!fields) {
        json_decref(value);
        return;
    }
    json_t *present = json_object_get(fields->map, key);
    if (!json_is_array(present))
        set_value(fields, key, present && !json_is_null(present) ? json_pack("[O]", present) : json_array());
    json_t *list = json_object_get(fields->map, key);
    if (json_array_insert_new(list, in_front ? 0 : json_array_size(list), value) != 0)
        note_failure(fields->tree, key);
}

void fray_fields_word(fray_fields *fields, const char *key, const char *word)
{
    set_value(fields, key, json_string(word));
}

void fray_fields_words(fray_fields *fields, const char *key, const char *const *words)
{
    json_t *list = json_array();
    for (; words && *words; words++)
        push(&list, json_string(*words));
    set_value(fields, key, list);
}

void fray_fields_number(fray_fields *fields, const char *key, int number)
{
    set_value(fields, key, json_integer(number));
}

void fray_fields_numbers(fray_fields *fields, const char *key, const int *numbers, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        push(&list, json_integer(numbers[i]));
    set_value(fields, key, list);
}

void fray_fields_flag(fray_fields *fields, const char *key, bool flag)
{
    set_value(fields, key, json_boolean(flag));
}

void fray_fields_dice(fray_fields *fields, const char *key, int dice, int sides, int bonus, const char *type)
{
    char roll[sizeof "-2147483648d-2147483648-2147483648"];
    if (dice)
        snprintf(roll, sizeof roll, "%dd%d%+d", dice, sides, bonus);
    else
        snprintf(roll, sizeof roll, "%d", bonus);
    set_value(fields, key, type ? json_sprintf("%s %s", roll, type) : json_string(roll));
}

fray_fields *fray_fields_map(fray_fields *fields, const char *key)
{
    if (!fields)
        return NULL;
    if (!json_is_object(json_object_get(fields->map, key)))
        set_value(fields, key, json_object());
    json_t *map = json_object_get(fields->map, key);
    return json_is_object(map) ? fields_of(fields->tree, json_incref(map)) : NULL;
}

fray_fields *fray_fields_add(fray_fields *fields, const char *key)
{
    if (!fields)
        return NULL;
    json_t *map = json_object();
    insert_value(fields, key, json_incref(map), false);
    return fields_of(fields->tree, map);
}
