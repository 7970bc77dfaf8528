/* Folds a log's events into a world. It has no rules, dice or definitions, only the names that the log uses.
 */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "engine/world/effectors.h"
#include "formats/json/values.h"
#include "formats/log/log.h"
#include "fray/json.h"
#include "platform/input.h"

enum { LARGEST_NUMBER = 200000000, LONGEST_LINE = 16 << 20 };

struct fray_replay {
    /* The log comes from a file, or else from a copy of its text. */
    FILE *file;
    char *text;
    size_t size, bytes_read;
    bool ended;

    char *path;
    LIST_OF(char) line;
    int line_number;
    json_t *entry, *features, *blocks; /* the last two map an id to its place in `names` */
    size_t next_event;
    Builder names;
    LIST_OF(TextRef) sides;
    TextRef creature_names[MAX_CREATURES + 1]; /* A log of 0.1.0 has none. */
    World *world;
    NameTable name_table;
    uint16_t faces[2 * MAX_DICE];
    Fact fact;
    char *bytes;
    fray_event current;
    fray_world handle;
};

void fray_replay_free(fray_replay *replay)
{
    if (!replay)
        return;
    if (replay->file)
        fclose(replay->file);
    json_decref(replay->entry);
    json_decref(replay->features);
    json_decref(replay->blocks);
    builder_free(&replay->names);
    deallocate(replay->sides.items);
    deallocate(replay->world);
    deallocate(replay->path);
    deallocate(replay->text);
    deallocate(replay->line.items);
    deallocate(replay->bytes);
    deallocate(replay);
}

#define damaged(replay, error, format, ...)                                                                  \
    bad_input(error, "%s:%d:1: " format, (replay)->path, (replay)->line_number, __VA_ARGS__)

static int next_byte(fray_replay *replay)
{
    int byte = EOF;
    if (replay->file)
        byte = getc(replay->file);
    else if (replay->bytes_read < replay->size)
        byte = (unsigned char)replay->text[replay->bytes_read++];
    replay->ended = byte == EOF;
    return byte;
}

/* With a NUL after it. */
static bool read_line(fray_replay *replay, fray_error *error)
{
    replay->line.count = 0;
    for (int byte = 0; byte != '\n' && (byte = next_byte(replay)) != EOF;) {
        replay->line_number += !replay->line.count;
        if (replay->line.count == LONGEST_LINE)
            return damaged(replay, error, "%s", "the line is longer than 16 MB");
        if (!list_add(&replay->line, (char)byte))
            return out_of_memory(error);
    }
    return list_add(&replay->line, '\0') || out_of_memory(error);
}

/* Leaves `entry` NULL at the end. A last line that was cut short is the end too. */
static bool read_entry(fray_replay *replay, fray_error *error)
{
    json_decref(replay->entry);
    replay->entry = NULL;
    replay->next_event = 0;
    while (!replay->ended) {
        fray_error problem;
        if (!read_line(replay, error))
            return false;
        const char *line = replay->line.items;
        size_t length = (size_t)replay->line.count - 1;
        if (strspn(line, " \t\r\n") == length)
            continue;
        replay->entry = parse_line(line, length, &problem);
        return replay->entry || line[length - 1] != '\n' || damaged(replay, error, "%s", problem.message);
    }
    return !replay->file || !ferror(replay->file) ||
           bad_input(error, "%s: cannot read: %s", replay->path, strerror(errno));
}

static bool read_header(fray_replay *replay, fray_error *error)
{
    const char *format =
        read_entry(replay, NULL) ? json_string_value(json_object_get(replay->entry, "format")) : NULL;
    if (!format || strcmp(format, LOG_FORMAT) != 0)
        return bad_input(error, "%s:1:1: this is not a fray log; `fray run FILE --log LOG` writes one",
                         replay->path);
    json_int_t version = json_integer_value(json_object_get(replay->entry, "version"));
    if (version < 1)
        return damaged(replay, error, "%s", "the \"version\" of this log is missing or wrong");
    if (version != LOG_VERSION)
        return damaged(replay, error,
                       "this log is version %lld, and this fray reads version %d; use a newer fray", version,
                       LOG_VERSION);
    size_t index;
    json_t *side;
    json_array_foreach (json_object_get(replay->entry, "sides"), index, side) {
        if (!json_is_string(side))
            return damaged(replay, error, "%s", "a side's name is not text");
        if (!list_add(&replay->sides, add_text(&replay->names, json_string_value(side))))
            return out_of_memory(error);
    }
    replay->name_table = (NameTable){.content = &replay->names.content,
                                     .world = replay->world,
                                     .side_names = replay->sides.items,
                                     .side_count = replay->sides.count,
                                     .logged_names = replay->creature_names};
    if (!read_entry(replay, error))
        return false;
    return replay->entry || damaged(replay, error, "%s", "the log ends before its fight begins");
}

static fray_replay *replay_new(const char *name, fray_error *error)
{
    fray_replay *replay = allocate_zeroed(1, sizeof *replay);
    if (replay && builder_init(&replay->names, NULL) && (replay->path = copy_text(name)) &&
        (replay->features = json_object()) && (replay->blocks = json_object()) &&
        (replay->world = world_new(1)))
        return replay;
    fray_replay_free(replay);
    out_of_memory(error);
    return NULL;
}

fray_replay *fray_replay_open(const char *path, fray_error *error)
{
    if (IS_MISSING(path, error))
        return NULL;
    fray_replay *replay = replay_new(path, error);
    if (!replay)
        return NULL;
    replay->file = open_input(path, error);
    if (replay->file && read_header(replay, error))
        return replay;
    fray_replay_free(replay);
    return NULL;
}

fray_replay *fray_replay_parse(const char *name, const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(name, error) || IS_MISSING(text, error))
        return NULL;
    fray_replay *replay = replay_new(name, error);
    if (!replay)
        return NULL;
    replay->text = allocate(size + 1);
    replay->size = size;
    if (replay->text)
        memcpy(replay->text, text, size);
    if (replay->text ? read_header(replay, error) : out_of_memory(error))
        return replay;
    fray_replay_free(replay);
    return NULL;
}

/* A feature or a stat block that is no more than its id. */
static int32_t stand_in(fray_replay *replay, FieldType type, const char *id)
{
    json_t *known = type == FIELD_FEATURE ? replay->features : replay->blocks;
    if (json_object_get(known, id))
        return (int32_t)json_integer_value(json_object_get(known, id));
    TextRef text = add_text(&replay->names, id);
    int32_t ref = type == FIELD_FEATURE ? add_feature(&replay->names, (Feature){.id = text})
                                        : add_block(&replay->names, (Block){.id = text});
    replay->names.failed |= json_object_set_new(known, id, json_integer(ref)) != 0;
    return ref;
}

static bool read_integer(const json_t *json, int32_t *value)
{
    json_int_t number = json_integer_value(json);
    *value = (int32_t)number;
    return json_is_integer(json) && number >= -LARGEST_NUMBER && number <= LARGEST_NUMBER;
}

static bool read_list(fray_replay *replay, const Field *field, const json_t *list, Event *event,
                      int32_t *value)
{
    size_t count = json_array_size(list),
           most = field->type == FIELD_SLOTS ? SLOT_LEVELS : COUNT_OF(replay->faces);
    for (size_t i = 0; i < count && count <= most; i++) {
        const json_t *item = json_array_get(list, i);
        int32_t number =
            json_is_string(item) && field->words ? find_word(field->words, json_string_value(item)) : -1;
        if (field->words ? number < 0 : !read_integer(item, &number))
            return false;
        if (field->type == FIELD_WORDS)
            *value |= BIT(number);
        else if (field->type == FIELD_SLOTS)
            value[i] = number;
        else
            replay->faces[event->faces.count++] = (uint16_t)number;
    }
    return json_is_array(list) && count <= most;
}

static bool read_creatures(fray_replay *replay, const json_t *list, Event *event)
{
    for (size_t i = 0; i < json_array_size(list) && i < MAX_TARGETS; i++) {
        const char *id = json_string_value(json_array_get(list, i));
        CreatureId found = id ? find_creature(&replay->name_table, id) : NOBODY;
        if (!found)
            return false;
        replay->faces[event->faces.count++] = (uint16_t)found;
    }
    return json_is_array(list) && json_array_size(list) <= MAX_TARGETS;
}

static bool read_name(fray_replay *replay, const Field *field, const char *name, Event *event, int32_t *value)
{
    switch (field->type) {
    case FIELD_WORD:
        return (*value = find_word(field->words, name)) >= 0;
    case FIELD_CREATURE:
        *value = find_creature(&replay->name_table, name);
        if (event->kind != EVENT_joins || value != &event->who)
            return *value;
        event->joins.id = add_text(&replay->names, name);
        return !*value && (*value = creature_end(replay->world)) <= MAX_CREATURES;
    case FIELD_SIDE:
        for (*value = 0; *value < replay->sides.count; ++*value) {
            if (strcmp(text_of(replay->name_table.content, replay->sides.items[*value]), name) == 0)
                return true;
        }
        return false;
    default:
        *value = stand_in(replay, field->type, name);
        return true;
    }
}

static bool read_field(fray_replay *replay, const Field *field, const json_t *json, Event *event)
{
    int32_t *value = writable_field(field, event); /* A test holds that an event has no other size. */
    if (!json)
        return (field->optional && (event->kind != EVENT_joins || value != &event->who)) ||
               field->type == FIELD_MAYBE_POINT;
    switch (field->type) {
    case FIELD_NUMBER:
        return read_integer(json, value);
    case FIELD_FLAG:
        *value = json_is_true(json);
        return json_is_boolean(json);
    case FIELD_MAYBE_POINT:
        ((MaybePoint *)value)->given = true;
        return point_from_json(json, (Point *)value);
    case FIELD_POINT:
        return point_from_json(json, (Point *)value);
    case FIELD_FACT:
        event->data.bytes = replay->fact.text;
        return fact_from_json(json, &replay->fact, NULL) && (event->data.size = replay->fact.size);
    case FIELD_TEXT:
        event->data.size = (int)json_string_length(json) + 1;
        return (event->data.bytes = json_string_value(json)) != NULL;
    case FIELD_BYTES:
        deallocate(replay->bytes);
        event->data.bytes = replay->bytes = bytes_from_json(json, &event->data.size);
        return replay->bytes && event->data.offset >= 0 &&
               event->data.offset <= replay->world->sections[SECTION_HOST].count;
    case FIELD_CREATURES:
        return read_creatures(replay, json, event);
    case FIELD_WORDS:
    case FIELD_SLOTS:
    case FIELD_FACES:
        return read_list(replay, field, json, event, value);
    default:
        *value = NO_SIDE;
        return json_is_string(json)
                   ? read_name(replay, field, json_string_value(json), event, value)
                   : json_is_null(json) && (event->kind == EVENT_fight_ends || event->kind == EVENT_settles);
    }
}

static bool read_event(fray_replay *replay, const json_t *json, Event *event, fray_error *error)
{
    const char *name = json_string_value(json_object_get(json, "event"));
    *event = (Event){.faces.items = replay->faces};
    while (name && event->kind < EVENT_KINDS && strcmp(event_forms[event->kind].name, name) != 0)
        event->kind++;
    if (!name || event->kind == EVENT_KINDS || event_forms[event->kind].audience == AUDIENCE_ENGINE)
        return damaged(replay, error, "no event named \"%s\"", name ? name : "");
    for (const Field *field = event_forms[event->kind].fields; field->name; field++) {
        if (!read_field(replay, field, json_object_get(json, field->name), event))
            return damaged(replay, error, "the \"%s\" of a \"%s\" event is missing or wrong", field->name,
                           name);
    }
    const char *own_name = json_string_value(json_object_get(json, "name"));
    if (event->kind == EVENT_joins && own_name && strlen(own_name) < CREATURE_NAME_BYTES)
        replay->creature_names[event->who] = add_text(&replay->names, own_name);
    return !replay->names.failed || out_of_memory(error);
}

/* A log of 0.1.0 has no such lists, so its events count as seen. */
static uint64_t watchers_named(const fray_replay *replay, const json_t *names)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        for (int side = 0; name && side < replay->sides.count; side++) {
            if (strcmp(text_of(replay->name_table.content, replay->sides.items[side]), name) == 0)
                bits |= watcher_bit(side);
        }
    }
    return bits;
}

bool fray_replay_next(fray_replay *replay, const fray_event **next, fray_error *error)
{
    if (IS_MISSING(replay, error))
        return false;
    *next = NULL;
    const json_t *json = NULL;
    while (replay->entry && !json) {
        const json_t *events = json_object_get(replay->entry, "events");
        if (!json_is_array(events))
            return damaged(replay, error, "%s", "this line has no list of \"events\"");
        json = json_array_get(events, replay->next_event++);
        if (!json && !read_entry(replay, error))
            return false;
    }
    if (!json)
        return true;
    Event event;
    if (!read_event(replay, json, &event, error))
        return false;
    for (SectionKind full; (full = full_section(replay->world, (EventKind)event.kind, &event)) != SECTIONS;) {
        if (!world_grow(&replay->world, full))
            return out_of_memory(error);
    }
    replay->name_table.world = replay->world;
    replay->current = borrow_event(&replay->name_table, replay->world, &event);
    replay->current.circumstances.who.unseen_by = watchers_named(replay, json_object_get(json, "unseen_by"));
    replay->current.circumstances.other.unseen_by =
        watchers_named(replay, json_object_get(json, "other_unseen_by"));
    apply_event(replay->world, &event);
    *next = &replay->current;
    return true;
}

bool fray_replay_is_over(const fray_replay *replay)
{
    if (!replay)
        return false;
    return replay->world->over;
}

const fray_world *fray_replay_world(fray_replay *replay)
{
    if (!replay)
        return NULL;
    replay->handle = world_handle(replay->name_table, NULL, NOBODY);
    return &replay->handle;
}

char *fray_replay_state_json(const fray_replay *replay)
{
    if (!replay)
        return NULL;
    return dump_line(state_json(&replay->name_table));
}
