/* An event as a host keeps it, with who could perceive it. */
#ifndef HOST_RECORD_H
#define HOST_RECORD_H

#include "fray/encounter.h"
#include "world/event_forms.h"

/* A creature that an event names, as it was at that instant. */
typedef struct {
    int side;
    bool hidden;
} Party;

struct fray_event {
    Event event;
    const Cast *cast;
    Party who, other;
    int round;
};

/* A borrowed event shares the faces of `event`; a recorded one has its own, until it is released. */
fray_event borrow_event(const Cast *cast, const World *before, const Event *event);
bool record_event(fray_event *record, const Cast *cast, const World *before, const Event *event);
void release_record(fray_event *record);

/* The event as `viewer` perceived it, with unknown creatures left out, or false if it perceived nothing. */
bool perceive(const fray_event *record, CreatureId viewer, Event *event, Clearance *clearance);

#endif
