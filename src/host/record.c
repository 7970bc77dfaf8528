#include "host/record.h"

#include <string.h>

static Party party_of(const World *world, CreatureId id)
{
    return (Party){world->creatures[id].side, world->creatures[id].hidden};
}

fray_event borrow_event(const Cast *cast, const World *before, const Event *event)
{
    Party who = event->kind == EVENT_joins ? (Party){event->joins.side, event->joins.hidden}
                                           : party_of(before, event->who);
    who.hidden = who.hidden && event->kind != EVENT_found && event->kind != EVENT_arrives &&
                 (event->kind != EVENT_status || event->value == STATUS_RESERVE);
    return (fray_event){*event, cast, who, party_of(before, event->other), before->round};
}

bool record_event(fray_event *record, const Cast *cast, const World *before, const Event *event)
{
    *record = borrow_event(cast, before, event);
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
    int side = record->cast->world->creatures[viewer].side;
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

char *fray_event_narrate(const fray_event *record, const char *viewer)
{
    Writer out = {0};
    Event event;
    Clearance clearance;
    CreatureId id = viewer ? find_creature(record->cast, viewer) : NOBODY;
    if ((id || !viewer) && perceive(record, id, &event, &clearance))
        narrate_event(&out, record->cast, &event, clearance);
    return writer_finish(&out);
}
