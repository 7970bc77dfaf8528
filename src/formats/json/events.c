/* Events as JSON, field by field from their tables. */
#include <string.h>

#include "formats/json/values.h"
#include "fray/json.h"

static json_t *slots_json(const int32_t *slots)
{
    json_t *array = json_array();
    for (int level = 0; level < SLOT_LEVELS; level++)
        push(&array, json_integer(slots[level]));
    return array;
}

static json_t *faces_json(const Event *event)
{
    json_t *array = json_array();
    for (int i = 0; i < event->faces.count; i++)
        push(&array, json_integer(event->faces.items[i]));
    return array;
}

static json_t *creatures_json(const NameTable *name_table, const Event *event)
{
    json_t *array = json_array();
    for (int i = 0; i < event->faces.count; i++)
        push(&array, creature_json(name_table, event->faces.items[i]));
    return array;
}

static json_t *field_json(const NameTable *name_table, const Event *event, const Field *field)
{
    const void *place = field_place(field, event);
    int32_t value = (int32_t)field_value(field, event);
    switch (field->type) {
    case FIELD_FLAG:
        return json_boolean(value);
    case FIELD_WORD:
        return word_json(field->words, value);
    case FIELD_WORDS:
        return words_json(field->words, field_value(field, event));
    case FIELD_CREATURE:
        return creature_json(name_table, value);
    case FIELD_FEATURE:
        return json_string(feature_id(name_table->content, value));
    case FIELD_BLOCK:
        return text_json(name_table->content, content_block(name_table->content, value)->id);
    case FIELD_SIDE:
        return side_json(name_table, value);
    case FIELD_POINT:
    case FIELD_MAYBE_POINT:
        return point_json(*(const Point *)place);
    case FIELD_SLOTS:
        return slots_json(place);
    case FIELD_FACES:
        return faces_json(event);
    case FIELD_CREATURES:
        return creatures_json(name_table, event);
    case FIELD_FACT:
        return fact_json(event->data.bytes, event->data.size);
    case FIELD_TEXT:
        return json_string(event->data.bytes);
    case FIELD_BYTES:
        return bytes_json(event->data.bytes, event->data.size);
    default:
        return json_integer(value);
    }
}

static bool is_told(const Field *field, const Event *event, Clearance clearance)
{
    const bool cleared[] = {[SECRET_NOT] = true,
                            [SECRET_OWN] = clearance.own,
                            [SECRET_THEIRS] = clearance.theirs,
                            [SECRET_MASTER] = clearance.master};
    bool absent = field->type == FIELD_MAYBE_POINT ? !((const MaybePoint *)field_place(field, event))->given
                                                   : field->optional && !field_value(field, event);
    return cleared[field->secrecy] && !absent;
}

static json_t *event_json(const NameTable *name_table, const Event *event, Clearance clearance)
{
    json_t *json = json_pack("{ss}", "event", event_forms[event->kind].name);
    for (const Field *field = event_forms[event->kind].fields; field->name; field++) {
        if (is_told(field, event, clearance))
            put(&json, field->name, field_json(name_table, event, field));
    }
    if (event->kind == EVENT_joins)
        put(&json, "name", name_json(name_table, event->who));
    return json;
}

static json_t *narrated_event_json(const NameTable *name_table, const Event *event, Clearance clearance)
{
    json_t *json = event_json(name_table, event, clearance);
    Writer text = {0};
    narrate_event(&text, name_table, event, clearance);
    if (text.length || text.failed)
        put(&json, "text", text.failed ? NULL : json_string(text.text));
    deallocate(text.text);
    return json;
}

json_t *events_json(const fray_encounter *encounter, CreatureId viewer)
{
    json_t *events = json_array();
    for (int i = 0; i < encounter->events.count; i++) {
        Event event;
        Clearance clearance;
        if (event_as_told(&encounter->events.items[i], viewer, &event, &clearance))
            push(&events, narrated_event_json(&encounter->name_table, &event, clearance));
    }
    return events;
}

static void put_sides(json_t **json, const char *key, const NameTable *name_table, uint64_t watcher_bits)
{
    if (!watcher_bits)
        return;
    json_t *sides = json_array();
    for (int side = 0; side < name_table->side_count; side++) {
        if (watcher_bits & watcher_bit(side))
            push(&sides, side_json(name_table, side));
    }
    put(json, key, sides);
}

json_t *logged_events_json(const fray_encounter *encounter)
{
    const Clearance everything = {.own = true, .theirs = true, .master = true};
    json_t *events = json_array();
    for (int i = 0; i < encounter->events.count; i++) {
        const fray_event *record = &encounter->events.items[i];
        json_t *json = event_json(record->name_table, &record->event, everything);
        put_sides(&json, "unseen_by", record->name_table, record->circumstances.who.unseen_by);
        put_sides(&json, "other_unseen_by", record->name_table, record->circumstances.other.unseen_by);
        push(&events, json);
    }
    return events;
}

char *fray_event_json(const fray_event *record, const char *viewer)
{
    if (!record)
        return NULL;
    Event event;
    Clearance clearance;
    if (!event_as_told_to(record, viewer, &event, &clearance))
        return copy_text("null");
    return dump_line(narrated_event_json(record->name_table, &event, clearance));
}
