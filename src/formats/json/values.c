#include "formats/json/values.h"
#include "formats/json/text.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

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

char *dump_line(json_t *value)
{
    char *line = value ? json_text(value, JSON_COMPACT | JSON_REAL_PRECISION(12)) : NULL;
    json_decref(value);
    return line;
}

static bool is_whole_real(const json_t *value)
{
    const double largest_exact = 9007199254740992.0; /* 2^53 */
    double real = json_real_value(value);
    return json_is_real(value) && real >= -largest_exact && real <= largest_exact &&
           real == (double)(json_int_t)real;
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

json_t *text_json(const Content *content, TextRef text)
{
    return json_string(text_of(content, text));
}

json_t *word_json(const Vocabulary *vocabulary, int word)
{
    return json_string(vocabulary->words[word]);
}

json_t *words_json(const Vocabulary *vocabulary, WideSet set)
{
    json_t *words = json_array();
    for (int word = 0; word < vocabulary->count; word++) {
        if (set & BIT64(word))
            push(&words, word_json(vocabulary, word));
    }
    return words;
}

json_t *point_json(Point at)
{
    return at.z ? json_pack("[iii]", at.x, at.y, at.z) : json_pack("[ii]", at.x, at.y);
}

json_t *creature_json(const NameTable *name_table, CreatureId id)
{
    return id ? json_string(creature_id(name_table, id)) : json_null();
}

json_t *side_json(const NameTable *name_table, int side)
{
    return side == NO_SIDE ? json_null() : text_json(name_table->content, name_table->side_names[side]);
}

json_t *count_json(uint64_t count)
{
    return json_integer((json_int_t)count);
}

json_t *seed_json(uint64_t seed)
{
    return json_sprintf("%" PRIu64, seed);
}

/* A coordinate far off any map is kept far off it, and small enough to compute with. */
bool point_from_json(const json_t *value, Point *at)
{
    enum { FAR = 20000 };
    int parts[3] = {0};
    size_t count = json_array_size(value);
    for (size_t i = 0; i < count && i < 3; i++) {
        json_int_t part = json_integer_value(json_array_get(value, i));
        if (!json_is_integer(json_array_get(value, i)))
            return false;
        parts[i] = part > FAR ? FAR : part < -FAR ? -FAR : (int)part;
    }
    *at = (Point){parts[0], parts[1], parts[2]};
    return count == 2 || count == 3;
}
