/* Commands to and from JSON. */
#include <string.h>

#include "engine/base/names.h"
#include "engine/base/sized.h"
#include "formats/json/values.h"
#include "fray/json.h"

static const struct {
    const char *key;
    size_t offset;
} text_keys[] = {
    {"do", offsetof(fray_command, verb)},
    {"actor", offsetof(fray_command, actor)},
    {"with", offsetof(fray_command, with)},
    {"target", offsetof(fray_command, target)},
    {"direction", offsetof(fray_command, direction)},
    {"cost", offsetof(fray_command, cost)},
    {"skill", offsetof(fray_command, skill)},
    {"then", offsetof(fray_command, then)},
    {"cue", offsetof(fray_command, cue)},
    {"form", offsetof(fray_command, form)},
    {"option", offsetof(fray_command, option)},
    {"pay", offsetof(fray_command, pay)},
};

static const char *const other_keys[] = {"to",     "point",  "targets", "dc",    "knock_out", "slot",
                                         "points", "amount", "size",    "types", "spare"};

static const char **text_field(const fray_command *command, int index)
{
    return (const char **)((const char *)command + text_keys[index].offset);
}

static json_t *texts_json(const char *const *texts, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        push(&list, json_string(texts[i]));
    return list;
}

json_t *command_json(const fray_command *command)
{
    json_t *json = json_object();
    for (int i = 0; i < COUNT_OF(text_keys); i++) {
        if (*text_field(command, i))
            put(&json, text_keys[i].key, json_string(*text_field(command, i)));
    }
    if (command->has_point)
        put(&json, strcmp(command->verb, "move") == 0 ? "to" : "point",
            point_json((Point){command->point.x, command->point.y, command->point.z}));
    if (command->target_count)
        put(&json, "targets", texts_json(command->targets, command->target_count));
    if (command->type_count)
        put(&json, "types", texts_json(command->types, command->type_count));
    if (command->spared)
        put(&json, "spare", texts_json(command->spared, command->spared_count));
    if (command->feet)
        put(&json, "size", json_integer(command->feet));
    if (command->amount)
        put(&json, "amount", json_integer(command->amount));
    if (command->slot)
        put(&json, "slot", json_integer(command->slot));
    if (command->more_point_count) {
        json_t *points = json_array();
        push(&points, json_incref(json_object_get(json, "point")));
        for (int i = 0; i < command->more_point_count; i++)
            push(&points, point_json((Point){command->more_points[i].x, command->more_points[i].y,
                                             command->more_points[i].z}));
        json_object_del(json, "point");
        put(&json, "points", points);
    }
    if (command->dc)
        put(&json, "dc", json_integer(command->dc));
    if (command->knock_out)
        put(&json, "knock_out", json_true());
    return json;
}

static bool ill_typed(fray_error *error, const char *key, const char *wanted)
{
    return set_error(error, FRAY_BAD_INPUT, "bad_request", "\"%s\" must be %s", key, wanted);
}

static bool read_texts(const json_t *list, const char **texts, int most, int *count)
{
    if (!json_is_array(list) || json_array_size(list) > (size_t)most)
        return false;
    for (*count = 0; (size_t)*count < json_array_size(list); ++*count) {
        texts[*count] = json_string_value(json_array_get(list, (size_t)*count));
        if (!texts[*count])
            return false;
    }
    return true;
}

static int *number_field(fray_command *command, const char *key)
{
    if (strcmp(key, "dc") == 0)
        return &command->dc;
    if (strcmp(key, "slot") == 0)
        return &command->slot;
    if (strcmp(key, "size") == 0)
        return &command->feet;
    return strcmp(key, "amount") == 0 ? &command->amount : NULL;
}

static bool read_points(const json_t *list, NamedCommand *named)
{
    size_t count = json_array_size(list);
    for (size_t i = 0; i < count; i++) {
        Point at;
        if (i == MAX_POINTS || !point_from_json(json_array_get(list, i), &at))
            return false;
        named->points[i] = (fray_square){at.x, at.y, at.z};
    }
    if (!count)
        return false;
    named->command.has_point = true;
    named->command.point = named->points[0];
    named->command.more_points = named->points + 1;
    named->command.more_point_count = (int)count - 1;
    return true;
}

static bool read_other_key(const char *key, const json_t *value, NamedCommand *named, fray_error *error)
{
    fray_command *command = &named->command;
    if (strcmp(key, "to") == 0 || strcmp(key, "point") == 0) {
        Point at = {0};
        command->has_point = point_from_json(value, &at);
        command->point = (fray_square){at.x, at.y, at.z};
        return command->has_point ||
               ill_typed(error, key, "a square: [x, y] or [x, y, height], in whole numbers");
    }
    if (strcmp(key, "targets") == 0) {
        command->targets = named->targets;
        return read_texts(value, named->targets, MAX_TARGETS, &command->target_count) ||
               ill_typed(error, key, "a list of up to 32 ids");
    }
    if (strcmp(key, "spare") == 0) {
        command->spared = named->spared;
        return read_texts(value, named->spared, MAX_SPARED, &command->spared_count) ||
               ill_typed(error, key, "a list of up to 10 ids");
    }
    if (strcmp(key, "types") == 0) {
        command->types = named->types;
        return read_texts(value, named->types, CREATURE_TYPES, &command->type_count) ||
               ill_typed(error, key, "a list of creature types");
    }
    if (strcmp(key, "points") == 0)
        return read_points(value, named) || ill_typed(error, key, "a list of 1 to 10 squares");
    int *field = number_field(command, key);
    if (field) {
        json_int_t number = json_integer_value(value);
        *field = number > 0 && number <= INT32_MAX ? (int)number : 0;
        return *field || ill_typed(error, key, "a whole number above 0");
    }
    if (strcmp(key, "knock_out") == 0) {
        command->knock_out = json_is_true(value);
        return json_is_boolean(value) || ill_typed(error, key, "true or false");
    }

    Suggestion suggestion;
    suggestion_start(&suggestion, key);
    for (int i = 0; i < COUNT_OF(text_keys) + COUNT_OF(other_keys); i++)
        suggestion_offer(&suggestion,
                         i < COUNT_OF(text_keys) ? text_keys[i].key : other_keys[i - COUNT_OF(text_keys)]);
    return set_error(error, FRAY_BAD_INPUT, "bad_request", "a command has no key \"%s\"%s", key,
                     suggestion_hint(&suggestion));
}

static bool read_key(const char *key, const json_t *value, NamedCommand *named, fray_error *error)
{
    for (int i = 0; i < COUNT_OF(text_keys); i++) {
        if (strcmp(text_keys[i].key, key) == 0)
            return (*text_field(&named->command, i) = json_string_value(value)) ||
                   ill_typed(error, key, "text");
    }
    return read_other_key(key, value, named, error);
}

bool command_from_json(json_t *request, NamedCommand *named, fray_error *error)
{
    const char *key;
    json_t *value;
    named->command = (fray_command)FRAY_COMMAND_INIT;
    json_object_foreach (request, key, value) {
        if (!json_is_null(value) && !read_key(key, value, named, error))
            return false;
    }
    return true;
}

char *fray_command_json(const fray_command *given)
{
    fray_command command = FRAY_COMMAND_INIT;
    if (given)
        read_sized(&command, sizeof command, given);
    return command.verb ? dump_line(command_json(&command)) : NULL;
}

/* The command's texts lie in its source. */
typedef struct {
    NamedCommand named;
    json_t *source;
} ParsedCommand;

fray_command *fray_command_parse(const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(text, error))
        return NULL;
    ParsedCommand *parsed = allocate_zeroed(1, sizeof *parsed);
    if (!parsed) {
        out_of_memory(error);
        return NULL;
    }
    parsed->source = parse_line(text, size, error);
    if (parsed->source && command_from_json(parsed->source, &parsed->named, error))
        return &parsed->named.command;
    fray_command_free(&parsed->named.command);
    return NULL;
}

void fray_command_free(fray_command *command)
{
    if (command)
        json_decref(((ParsedCommand *)command)->source);
    deallocate(command);
}
