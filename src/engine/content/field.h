/* The one way to describe a struct's fields in a table. The keys of content and scenario files, the fields of
 * events and the fields of saves are all such tables, and their readers and writers work from them. */
#ifndef CONTENT_FIELD_H
#define CONTENT_FIELD_H

#include <string.h>

#include "engine/content/words.h"

typedef enum {
    /* In any table. */
    FIELD_NUMBER,
    FIELD_FLAG,
    FIELD_WORD,
    FIELD_WORDS,

    /* What a key of a file is compiled from. */
    KEY_BARE, /* the word alone, or `word: true` */
    KEY_BIT,  /* a flag that is bit `low` of its field */
    KEY_FEET,
    KEY_TEXT,
    KEY_NAME,
    KEY_NAMES,
    KEY_SHARED,
    KEY_BLOCK,
    KEY_OPTION,
    KEY_FEATURES, /* fills a first and a count */
    KEY_DURATION,
    KEY_STEP_ROWS,
    KEY_AMOUNT_ROWS,
    KEY_AMOUNT_PAIR,
    KEY_AMOUNT,
    KEY_OWNERS_NUMBER, /* an amount, worked out for the stat block as it is read */
    KEY_FIXED_AMOUNT,  /* no dice */
    KEY_TO_HIT,
    KEY_RANGE, /* fills two numbers */
    KEY_DAMAGE,
    KEY_AREA,
    KEY_PREDICATE,
    KEY_ALTERNATIVES,
    KEY_STEPS,
    KEY_MODIFIERS,
    KEY_TRIGGERS,
    KEY_ZONE,
    KEY_PLANS,
    KEY_NUMBER_BY_WORD, /* fills an array */
    KEY_SPEEDS,
    KEY_SLOTS,
    KEY_CR,
    KEY_RECHARGE,
    KEY_OWN_READER, /* known here, and read by the caller */

    /* The state of a fight, in events and saves. */
    FIELD_NUMBERS, /* `count` of them, each an int32_t */
    FIELD_CREATURE,
    FIELD_SIDE,
    FIELD_FEATURE,
    FIELD_BLOCK,
    FIELD_STEP, /* of an Effect; a save puts its `label` beside it */
    FIELD_ID,   /* a TextRef */
    FIELD_RULES,
    FIELD_POINT,
    FIELD_MAYBE_POINT,
    FIELD_SLOTS,

    /* What an event points to. */
    FIELD_FACES,
    FIELD_CREATURES,
    FIELD_FACT,
    FIELD_TEXT,
    FIELD_BYTES
} FieldType;

/* Who may be told a field of an event. */
typedef enum { SECRET_NOT, SECRET_OWN, SECRET_THEIRS, SECRET_MASTER } Secrecy;

/* A table of these ends at one with no name. */
typedef struct {
    const char *name;
    const Vocabulary *words;
    FieldType type;
    Secrecy secrecy;
    int low, high; /* the bounds of a number */
    uint16_t offset, size;
    int16_t count;
    bool required; /* a file must give it */
    bool optional; /* an event leaves it out when it is 0 */
} Field;

/* The first designators of a Field. */
#define FIELD_AT(Owner, key, field_type, member)                                                             \
    .name = #key, .type = (field_type), .offset = offsetof(Owner, member),                                   \
    .size = sizeof(((Owner *)0)->member)

/* By its size, a field is a bool, an int16_t, a 64-bit set, or else an int32_t or an enum. */
static inline int64_t load_number(const void *field, size_t size)
{
    switch (size) {
    case sizeof(bool):
        return *(const bool *)field;
    case sizeof(int16_t):
        return *(const int16_t *)field;
    case sizeof(int64_t): {
        int64_t wide; /* It may be aligned to only four bytes. */
        memcpy(&wide, field, sizeof wide);
        return wide;
    }
    default:
        return *(const int32_t *)field;
    }
}

static inline void store_number(void *field, size_t size, int64_t value)
{
    switch (size) {
    case sizeof(bool):
        *(bool *)field = value != 0;
        break;
    case sizeof(int16_t):
        *(int16_t *)field = (int16_t)value;
        break;
    case sizeof(int64_t):
        memcpy(field, &value, sizeof value);
        break;
    default:
        *(int32_t *)field = (int32_t)value;
    }
}

/* Where a field lies in its struct. */
static inline const void *field_place(const Field *field, const void *owner)
{
    return (const char *)owner + field->offset;
}

static inline void *writable_field(const Field *field, void *owner)
{
    return (char *)owner + field->offset;
}

/* These two are for a field that is one number, word, set or reference. */
static inline int64_t field_value(const Field *field, const void *owner)
{
    return load_number(field_place(field, owner), field->size);
}

static inline void set_field(const Field *field, void *owner, int64_t value)
{
    store_number(writable_field(field, owner), field->size, value);
}

#endif
