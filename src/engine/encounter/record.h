/* An event as a host keeps it, with who could perceive it. */
#ifndef ENCOUNTER_RECORD_H
#define ENCOUNTER_RECORD_H

#include "engine/view/perception.h"
#include "engine/world/event_forms.h"
#include "fray/encounter.h"

struct fray_event {
    Event event;
    const NameTable *name_table;
    Circumstances circumstances;
};

typedef LIST_OF(fray_event) EventList;

/* A borrowed event shares the faces and the data of `event`. A recorded one has its own, until its list is
 * cleared. */
fray_event borrow_event(const NameTable *name_table, const World *before, const Event *event);
bool record_event(fray_event *record, const NameTable *name_table, const World *before, const Event *event);
void clear_events(EventList *events);

/* The event as the player of `viewer` perceived it. Returns false if nothing of it was perceived. */
bool event_as_told(const fray_event *record, CreatureId viewer, Event *event, Clearance *clearance);

/* The same for a viewer's name. NULL is the game master, and a name that is unknown perceives nothing. */
bool event_as_told_to(const fray_event *record, const char *viewer, Event *event, Clearance *clearance);

#endif
