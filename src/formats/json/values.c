#include "formats/json/values.h"

#include <inttypes.h>
#include <string.h>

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

json_t *name_json(const NameTable *name_table, CreatureId id)
{
    char name[CREATURE_NAME_BYTES];
    creature_name(name_table, id, name);
    return json_string(name);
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
bool point_from_json(const json_t *value, Point *point)
{
    enum { FAR = 20000 };
    int parts[3] = {0};
    size_t count = json_array_size(value);
    for (size_t i = 0; i < count && i < 3; i++) {
        json_int_t part = json_integer_value(json_array_get(value, i));
        if (!json_is_integer(json_array_get(value, i)))
            return false;
        if (part >= -FAR && part <= FAR)
            parts[i] = (int)part;
        else
            parts[i] = part > 0 ? FAR : -FAR;
    }
    *point = (Point){parts[0], parts[1], parts[2]};
    return count == 2 || count == 3;
}

json_t *numbers_json(const int32_t *numbers, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        push(&list, json_integer(numbers[i]));
    return list;
}
