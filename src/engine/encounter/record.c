#include "engine/encounter/record.h"

#include <string.h>

fray_event borrow_event(const NameTable *name_table, const World *before, const Event *event)
{
    return (fray_event){*event, name_table, circumstances_of(before, event)};
}

static void *copy_of(const void *bytes, size_t size)
{
    void *copy = allocate(size);
    if (copy)
        memcpy(copy, bytes, size);
    return copy;
}

bool record_event(fray_event *record, const NameTable *name_table, const World *before, const Event *event)
{
    *record = borrow_event(name_table, before, event);
    record->event.faces.items = NULL;
    if (event->kind == EVENT_effect_begins)
        record->event.effect.whole = NULL;
    if (has_data(event)) {
        record->event.data.bytes = copy_of(event->data.bytes, (size_t)event->data.size);
        return record->event.data.bytes != NULL;
    }
    if (!event->faces.count)
        return true;
    record->event.faces.items =
        copy_of(event->faces.items, (size_t)event->faces.count * sizeof *event->faces.items);
    return record->event.faces.items != NULL;
}

void clear_events(EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i].event;
        if (has_data(event))
            deallocate((void *)event->data.bytes);
        deallocate((void *)event->faces.items);
    }
    events->count = 0;
}

bool event_as_told(const fray_event *record, CreatureId viewer, Event *event, Clearance *clearance)
{
    *event = record->event;
    return perceive(viewer_at_table(record->name_table->world, viewer), &record->circumstances, event,
                    clearance);
}

bool event_as_told_to(const fray_event *record, const char *viewer, Event *event, Clearance *clearance)
{
    if (!viewer)
        return event_as_told(record, NOBODY, event, clearance);
    CreatureId id = find_viewer(record->name_table, viewer);
    return id && event_as_told(record, id, event, clearance);
}

const char *fray_event_kind(const fray_event *event)
{
    if (!event)
        return "";
    return event_forms[event->event.kind].name;
}

static const Field *field_named(const fray_event *record, const char *key)
{
    const Field *field = event_forms[record->event.kind].fields;
    while (field->name && strcmp(field->name, key) != 0)
        field++;
    return field->name ? field : NULL;
}

const char *fray_event_word(const fray_event *record, const char *key)
{
    if (!record || !key)
        return NULL;
    const NameTable *name_table = record->name_table;
    const Field *field = field_named(record, key);
    if (!field)
        return NULL;
    int32_t value = (int32_t)field_value(field, &record->event);
    switch (field->type) {
    case FIELD_WORD:
        return field->words->words[value];
    case FIELD_WORDS:
        return value ? field->words->words[__builtin_ctz((unsigned)value)] : NULL;
    case FIELD_CREATURE:
        return value ? creature_id(name_table, value) : NULL;
    case FIELD_FEATURE:
        return value ? feature_id(name_table->content, value) : NULL;
    case FIELD_BLOCK:
        return text_of(name_table->content, content_block(name_table->content, value)->id);
    case FIELD_SIDE:
        return value == NO_SIDE ? NULL : text_of(name_table->content, name_table->side_names[value]);
    case FIELD_TEXT:
        return record->event.data.bytes;
    default:
        return NULL;
    }
}

int fray_event_number(const fray_event *record, const char *key)
{
    if (!record || !key)
        return 0;
    const Field *field = field_named(record, key);
    return field && (field->type == FIELD_NUMBER || field->type == FIELD_FLAG)
               ? (int)field_value(field, &record->event)
               : 0;
}

bool fray_event_square(const fray_event *record, const char *key, fray_square *square)
{
    if (!record || !key)
        return false;
    const Field *field = field_named(record, key);
    if (!field ||
        !(field->type == FIELD_POINT || (field->type == FIELD_MAYBE_POINT &&
                                         ((const MaybePoint *)field_place(field, &record->event))->given)))
        return false;
    const Point *point = field_place(field, &record->event);
    *square = (fray_square){point->x, point->y, point->z};
    return true;
}

char *fray_event_narrate(const fray_event *record, const char *viewer)
{
    if (!record)
        return NULL;
    Writer out = {0};
    Event event;
    Clearance clearance;
    if (event_as_told_to(record, viewer, &event, &clearance))
        narrate_event(&out, record->name_table, &event, clearance);
    return writer_finish(&out);
}
