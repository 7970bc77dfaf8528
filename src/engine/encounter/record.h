/* An event as a host keeps it, with who could perceive it. */
#ifndef HOST_RECORD_H
#define HOST_RECORD_H

#include "engine/world/event_forms.h"
#include "fray/encounter.h"

/* A creature that an event names, as it was at that instant. */
typedef struct {
    int side;
    bool hidden;
} Party;

struct fray_event {
    Event event;
    const NameTable *name_table;
    Party who, other;
    int round;
};

/* A borrowed event shares the faces of `event`; a recorded one has its own, until it is released. */
fray_event borrow_event(const NameTable *name_table, const World *before, const Event *event);
bool record_event(fray_event *record, const NameTable *name_table, const World *before, const Event *event);
void release_record(fray_event *record);

/* The event as `viewer` perceived it, with unknown creatures left out, or false if it perceived nothing. */
bool perceive(const fray_event *record, CreatureId viewer, Event *event, Clearance *clearance);

#endif
