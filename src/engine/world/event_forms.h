/* Events as tables of named fields, for files and messages. */
#ifndef WORLD_EVENT_FORMS_H
#define WORLD_EVENT_FORMS_H

#include "engine/world/event.h"

typedef enum {
    FIELD_NUMBER,
    FIELD_FLAG,
    FIELD_WORD,
    FIELD_WORDS,
    FIELD_CREATURE,
    FIELD_FEATURE,
    FIELD_BLOCK,
    FIELD_SIDE,
    FIELD_POINT,
    FIELD_MAYBE_POINT,
    FIELD_SLOTS,
    FIELD_FACES,
    FIELD_FACT,
    FIELD_TEXT,
    FIELD_BYTES
} FieldType;

typedef enum { SECRET_NOT, SECRET_OWN, SECRET_THEIRS, SECRET_MASTER } Secrecy;
typedef enum {
    AUDIENCE_EVERYONE,
    AUDIENCE_WATCHERS,
    AUDIENCE_ALLIES,
    AUDIENCE_MASTER,
    AUDIENCE_ENGINE
} Audience;

typedef struct {
    const char *name;
    FieldType type;
    size_t offset;
    const Vocabulary *words;
    Secrecy secrecy;
    bool optional; /* left out when 0 */
} Field;

typedef struct {
    const char *name;
    Audience audience;
    const Field *fields; /* ends at one with no name */
} EventForm;

extern const EventForm event_forms[EVENT_KINDS];

#endif
