#include "formats/json/values.h"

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
    char *line = value ? json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(12)) : NULL;
    json_decref(value);
    return line;
}

json_t *parse_line(const char *line, size_t size, fray_error *problem)
{
    size_t mark = size >= 3 && memcmp(line, "\uFEFF", 3) == 0 ? 3 : 0;
    json_error_t error;
    json_t *value = json_loadb(line + mark, size - mark, JSON_REJECT_DUPLICATES, &error);
    if (json_is_object(value))
        return value;
    if (value) {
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
