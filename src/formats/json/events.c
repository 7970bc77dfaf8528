/* Events as JSON, field by field from their tables. */
#include <string.h>

#include "formats/json/values.h"
#include "fray/json.h"

static json_t *numbers_json(const int32_t *numbers, const uint16_t *faces, int count)
{
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        push(&array, json_integer(numbers ? numbers[i] : faces[i]));
    return array;
}

static json_t *field_json(const NameTable *name_table, const Event *event, const Field *field,
                          const int32_t *value)
{
    switch (field->type) {
    case FIELD_FLAG:
        return json_boolean(*value);
    case FIELD_WORD:
        return word_json(field->words, *value);
    case FIELD_WORDS:
        return words_json(field->words, *value);
    case FIELD_CREATURE:
        return creature_json(name_table, *value);
    case FIELD_FEATURE:
        return json_string(feature_id(name_table->content, *value));
    case FIELD_BLOCK:
        return text_json(name_table->content, content_block(name_table->content, *value)->id);
    case FIELD_SIDE:
        return side_json(name_table, *value);
    case FIELD_POINT:
    case FIELD_MAYBE_POINT:
        return point_json((Point){value[0], value[1], value[2]});
    case FIELD_SLOTS:
        return numbers_json(value, NULL, SLOT_LEVELS);
    case FIELD_FACES:
        return numbers_json(NULL, event->faces.items, event->faces.count);
    case FIELD_FACT:
        return fact_json(event->data.bytes, event->data.size);
    case FIELD_TEXT:
        return json_string(event->data.bytes);
    case FIELD_BYTES:
        return bytes_json(event->data.bytes, event->data.size);
    default:
        return json_integer(*value);
    }
}

static bool is_told(const Field *field, const int32_t *value, Clearance clearance)
{
    const bool cleared[] = {[SECRET_NOT] = true,
                            [SECRET_OWN] = clearance.own,
                            [SECRET_THEIRS] = clearance.theirs,
                            [SECRET_MASTER] = clearance.master};
    bool absent =
        field->type == FIELD_MAYBE_POINT ? !((const MaybePoint *)value)->given : field->optional && !*value;
    return cleared[field->secrecy] && !absent;
}

static json_t *event_json(const NameTable *name_table, const Event *event, Clearance clearance, bool narrated)
{
    json_t *json = json_pack("{ss}", "event", event_forms[event->kind].name);
    for (const Field *field = event_forms[event->kind].fields; field->name; field++) {
        const int32_t *value = (const int32_t *)event + field->offset / sizeof(int32_t);
        if (is_told(field, value, clearance))
            put(&json, field->name, field_json(name_table, event, field, value));
    }
    Writer text = {0};
    if (narrated)
        narrate_event(&text, name_table, event, clearance);
    if (text.length || text.failed)
        put(&json, "text", text.failed ? NULL : json_string(text.text));
    free(text.text);
    return json;
}

json_t *events_json(const fray_encounter *encounter, CreatureId viewer, bool narrated)
{
    json_t *events = json_array();
    for (int i = 0; i < encounter->events.count; i++) {
        Event event;
        Clearance clearance;
        if (perceive(&encounter->events.items[i], viewer, &event, &clearance))
            push(&events, event_json(&encounter->name_table, &event, clearance, narrated));
    }
    return events;
}

char *fray_event_json(const fray_event *record, const char *viewer)
{
    Event event;
    Clearance clearance;
    CreatureId id = viewer ? find_creature(record->name_table, viewer) : NOBODY;
    bool perceived = (id || !viewer) && perceive(record, id, &event, &clearance);
    return perceived ? dump_line(event_json(record->name_table, &event, clearance, true)) : strdup("null");
}
