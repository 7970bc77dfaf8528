#include "engine/encounter/record.h"

#include <string.h>

static Party party_of(const World *world, CreatureId id)
{
    return (Party){world->creatures[id].side, world->creatures[id].hidden};
}

fray_event borrow_event(const NameTable *name_table, const World *before, const Event *event)
{
    Party who = event->kind == EVENT_joins ? (Party){event->joins.side, event->joins.hidden}
                                           : party_of(before, event->who);
    who.hidden = who.hidden && event->kind != EVENT_found && event->kind != EVENT_arrives &&
                 (event->kind != EVENT_status || event->value == STATUS_RESERVE);
    return (fray_event){*event, name_table, who, party_of(before, event->other), before->round};
}

bool record_event(fray_event *record, const NameTable *name_table, const World *before, const Event *event)
{
    *record = borrow_event(name_table, before, event);
    record->event.faces.items = NULL;
    if (event->kind == EVENT_effect_begins)
        record->event.effect.whole = NULL;
    if (has_data(event)) {
        void *bytes = malloc((size_t)event->data.size);
        record->event.data.bytes = bytes ? memcpy(bytes, event->data.bytes, (size_t)event->data.size) : NULL;
        return bytes != NULL;
    }
    if (!event->faces.count)
        return true;
    size_t size = (size_t)event->faces.count * sizeof *event->faces.items;
    void *faces = malloc(size);
    record->event.faces.items = faces ? memcpy(faces, event->faces.items, size) : NULL;
    return faces != NULL;
}

void release_record(fray_event *record)
{
    free(has_data(&record->event) ? (void *)record->event.data.bytes : (void *)record->event.faces.items);
    record->event = (Event){0};
}

bool perceive(const fray_event *record, CreatureId viewer, Event *event, Clearance *clearance)
{
    *event = record->event;
    *clearance = (Clearance){true, true, true};
    if (!viewer)
        return true;
    if (event_forms[event->kind].audience == AUDIENCE_MASTER)
        return false;
    int side = record->name_table->world->creatures[viewer].side;
    *clearance = (Clearance){record->who.side == side, record->other.side == side, false};
    if (record->other.hidden && !clearance->theirs) {
        event->other = NOBODY;
        if (event->kind == EVENT_attack_roll)
            event->d20.cover = 0;
    }
    if (record->who.hidden && !clearance->own) {
        event->who = NOBODY;
        return event->kind == EVENT_attack_roll && clearance->theirs; /* an attack from hiding is felt */
    }
    if (event->kind == EVENT_casts && !record->round && !clearance->own)
        return false; /* it was cast before the fight */
    if (event->kind == EVENT_effect_begins && event->effect.kind == EFFECT_TRAP)
        return event->effect.known_to & side_bit(side);
    return clearance->own || event_forms[event->kind].audience == AUDIENCE_EVERYONE;
}

const char *fray_event_kind(const fray_event *event)
{
    return event_forms[event->event.kind].name;
}

static const Field *field_named(const fray_event *record, const char *key, const int32_t **value)
{
    const Field *field = event_forms[record->event.kind].fields;
    while (field->name && strcmp(field->name, key) != 0)
        field++;
    *value = (const int32_t *)&record->event + field->offset / sizeof(int32_t);
    return field->name ? field : NULL;
}

const char *fray_event_word(const fray_event *record, const char *key)
{
    const NameTable *name_table = record->name_table;
    const int32_t *value;
    const Field *field = field_named(record, key, &value);
    switch (field ? field->type : FIELD_NUMBER) {
    case FIELD_WORD:
        return field->words->words[*value];
    case FIELD_WORDS:
        return *value ? field->words->words[__builtin_ctz((unsigned)*value)] : NULL;
    case FIELD_CREATURE:
        return *value ? creature_id(name_table, *value) : NULL;
    case FIELD_FEATURE:
        return *value ? feature_id(name_table->content, *value) : NULL;
    case FIELD_BLOCK:
        return text_of(name_table->content, content_block(name_table->content, *value)->id);
    case FIELD_SIDE:
        return *value == NO_SIDE ? NULL : text_of(name_table->content, name_table->side_names[*value]);
    case FIELD_TEXT:
        return record->event.data.bytes;
    default:
        return NULL;
    }
}

int fray_event_number(const fray_event *record, const char *key)
{
    const int32_t *value;
    const Field *field = field_named(record, key, &value);
    return field && (field->type == FIELD_NUMBER || field->type == FIELD_FLAG) ? *value : 0;
}

bool fray_event_square(const fray_event *record, const char *key, fray_square *square)
{
    const int32_t *value;
    const Field *field = field_named(record, key, &value);
    if (!field || !(field->type == FIELD_POINT ||
                    (field->type == FIELD_MAYBE_POINT && ((const MaybePoint *)value)->given)))
        return false;
    *square = (fray_square){value[0], value[1], value[2]};
    return true;
}

char *fray_event_narrate(const fray_event *record, const char *viewer)
{
    Writer out = {0};
    Event event;
    Clearance clearance;
    CreatureId id = viewer ? find_creature(record->name_table, viewer) : NOBODY;
    if ((id || !viewer) && perceive(record, id, &event, &clearance))
        narrate_event(&out, record->name_table, &event, clearance);
    return writer_finish(&out);
}
