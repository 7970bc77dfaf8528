/* Tables that say how each field of the world's structs is saved. */
#ifndef SAVE_FIELDS_H
#define SAVE_FIELDS_H

#include "engine/world/world.h"

typedef enum {
    SAVED_NUMBER,
    SAVED_NUMBERS, /* `count` of them, each an int32_t */
    SAVED_WORD,
    SAVED_WORDS,
    SAVED_RULES,
    SAVED_CREATURE,
    SAVED_SIDE,
    SAVED_TEXT,
    SAVED_BLOCK,
    SAVED_FEATURE,
    SAVED_STEP /* of an Effect, with its `label` beside it */
} SaveFieldType;

/* A field that is zero is left out, and one that is missing is read as zero. */
typedef struct {
    const char *name;
    SaveFieldType type;
    size_t offset, size;
    int count, low, high;
    const Vocabulary *words;
} SaveField;

/* Each ends at one with no name. */
extern const SaveField world_fields[], creature_fields[], effect_fields[], tally_fields[], strike_fields[],
    last_seen_fields[], command_fields[];

/* The field's type in this row. A readied action keeps a feature where other effects keep a number. */
SaveFieldType type_in_row(const SaveField *field, const SaveField *fields, const void *row);

#endif
