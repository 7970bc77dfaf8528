/* Events as tables of named fields, for files and messages. */
#ifndef WORLD_EVENT_FORMS_H
#define WORLD_EVENT_FORMS_H

#include "engine/content/field.h"
#include "engine/world/event.h"

typedef enum {
    AUDIENCE_EVERYONE,
    AUDIENCE_WATCHERS,
    AUDIENCE_ALLIES,
    AUDIENCE_MASTER,
    AUDIENCE_ENGINE
} Audience;

typedef struct {
    const char *name;
    Audience audience;
    const Field *fields; /* ends at one with no name */
} EventForm;

extern const EventForm event_forms[EVENT_KINDS];

#endif
