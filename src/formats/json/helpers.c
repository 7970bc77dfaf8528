#include "formats/json/helpers.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "engine/base/util.h"

json_t *at(const json_t *value, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, ".");
        value = json_is_array(value) && *path == '0' ? json_array_get(value, 0)
                                                     : json_object_getn(value, path, length);
        path += length + (path[length] == '.');
    }
    return json_is_null(value) ? NULL : (json_t *)value;
}

const char *text_at(const json_t *value, const char *path)
{
    const char *text = json_string_value(at(value, path));
    return text ? text : "";
}

double real_at(const json_t *value, const char *path)
{
    return json_number_value(at(value, path));
}

bool is_at(const json_t *value, const char *path, const char *text)
{
    return strcmp(text_at(value, path), text) == 0;
}

bool lists(const json_t *list, const char *text)
{
    FOR_VALUES (item, list) {
        if (is_at(item, "", text))
            return true;
    }
    return false;
}

static bool is_whole_real(const json_t *value)
{
    const double largest_exact = 9007199254740992.0; /* 2^53 */
    double real = json_real_value(value);
    return json_is_real(value) && real >= -largest_exact && real <= largest_exact &&
           real == (double)(json_int_t)real;
}

bool whole_number_at(const json_t *object, const char *key, uint64_t low, uint64_t high, uint64_t *number,
                     fray_error *error)
{
    const json_t *value = json_object_get(object, key);
    if (!value || json_is_null(value))
        return true;
    uint64_t read = 0;
    bool is_whole = false;
    if (json_is_string(value)) {
        const char *digits = json_string_value(value);
        errno = 0;
        read = strtoull(digits, NULL, 10);
        is_whole = *digits && !digits[strspn(digits, "0123456789")] && !errno;
    } else if ((json_is_integer(value) || is_whole_real(value)) && json_number_value(value) >= 0) {
        read = (uint64_t)(json_is_integer(value) ? json_integer_value(value)
                                                 : (json_int_t)json_real_value(value));
        is_whole = true;
    }
    if (!is_whole || read < low || read > high)
        return set_error(error, FRAY_BAD_INPUT, "bad_request",
                         "\"%s\" needs a whole number from %" PRIu64 " to %" PRIu64, key, low, high);
    *number = read;
    return true;
}

void put(json_t **object, const char *key, json_t *value)
{
    if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}

void push(json_t **array, json_t *value)
{
    if (json_array_append_new(*array, value) != 0) {
        json_decref(*array);
        *array = NULL;
    }
}

char *json_text(const json_t *value, size_t flags)
{
    json_free_t release;
    json_get_alloc_funcs(NULL, &release);
    char *dumped = json_dumps(value, flags);
    if (!dumped)
        return NULL;
    char *text = copy_text(dumped);
    release(dumped);
    return text;
}

char *dump_line(json_t *value)
{
    char *line = value ? json_text(value, JSON_COMPACT | JSON_REAL_PRECISION(12)) : NULL;
    json_decref(value);
    return line;
}

/* JSON has one kind of number, and many languages write 7 as 7.0. Returns false if memory ran out. */
static bool make_whole_reals_integers(json_t *parent)
{
    const char *key;
    size_t index;
    json_t *child;
    bool made = true;
    json_object_foreach (parent, key, child) {
        if (is_whole_real(child))
            made &= json_object_set_new(parent, key, json_integer((json_int_t)json_real_value(child))) == 0;
        else
            made &= make_whole_reals_integers(child);
    }
    json_array_foreach (parent, index, child) {
        if (is_whole_real(child))
            made &= json_array_set_new(parent, index, json_integer((json_int_t)json_real_value(child))) == 0;
        else
            made &= make_whole_reals_integers(child);
    }
    return made;
}

json_t *parse_line(const char *line, size_t size, fray_error *problem)
{
    size_t mark = size >= 3 && memcmp(line, "\uFEFF", 3) == 0 ? 3 : 0;
    json_error_t error;
    json_t *value = json_loadb(line + mark, size - mark, JSON_REJECT_DUPLICATES, &error);
    if (json_is_object(value) && make_whole_reals_integers(value))
        return value;
    if (json_is_object(value)) {
        out_of_memory(problem);
    } else if (value) {
        set_error(problem, FRAY_BAD_INPUT, "bad_request", "the line is JSON, but not an object");
    } else { /* what follows "near" is raw input, which may not be text */
        const char *near = strstr(error.text, " near ");
        set_error(problem, FRAY_BAD_INPUT, "bad_request", "the line is not JSON: %.*s at character %d",
                  near ? (int)(near - error.text) : (int)sizeof error.text, error.text,
                  max_of(1, error.column));
    }
    json_decref(value);
    return NULL;
}
