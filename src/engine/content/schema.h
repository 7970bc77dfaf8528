/* The keys of the language as tables. One reader and one describer work from them. */
#ifndef CONTENT_SCHEMA_H
#define CONTENT_SCHEMA_H

#include "engine/content/content.h"
#include "engine/content/field.h"

typedef enum {
    KEY_BARE, /* the word alone, or `word: true` */
    KEY_FLAG,
    KEY_BIT, /* a flag that is bit `low` of its field */
    KEY_NUMBER,
    KEY_FEET,
    KEY_WORD,
    KEY_WORDS,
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
    KEY_OWN_READER /* known here, and read by the caller */
} KeyType;

typedef struct {
    const char *name;
    KeyType type;
    size_t offset, size;
    bool required;
    const Vocabulary *words;
    int low, high;
} Key;

/* `keys` ends at one with no name. A primitive's first key names it. */
static inline int64_t field_value(const Key *key, const void *owner)
{
    return load_number((const char *)owner + key->offset, key->size);
}

typedef struct {
    const char *wording;
    const Key *keys;
} Form;

typedef struct {
    const char *what;
    const Form *forms;
    int count;
} Family;

extern const Family step_family, predicate_family, modifier_family;

/* How much of a node a primitive of this kind uses. */
size_t primitive_bytes(const Family *family, int kind);

extern const Form trigger_form, amount_form;
extern const Key feature_keys[], form_keys[], block_keys[], spellcasting_keys[];

/* For tables of keys; the includer defines OWNER as the struct that they fill. */
#define KEY_AT(key, key_type, field)                                                                         \
    .name = #key, .type = (key_type), .offset = offsetof(OWNER, field), .size = sizeof(((OWNER *)0)->field)
/* clang-format off */
#define KEY(key, key_type, field) {KEY_AT(key, key_type, field)}
#define REQUIRED(key, key_type, field) {KEY_AT(key, key_type, field), .required = true}
#define NUMBER(key, field, least, most) {KEY_AT(key, KEY_NUMBER, field), .low = (least), .high = (most)}
#define BIT_OF(key, field, bit) {KEY_AT(key, KEY_BIT, field), .low = (bit)}
#define FEET(key, field) {KEY_AT(key, KEY_FEET, field)}
#define WORD(key, field, vocabulary) {KEY_AT(key, KEY_WORD, field), .words = &vocabulary##_words}
#define WORDS(key, field, vocabulary) {KEY_AT(key, KEY_WORDS, field), .words = &vocabulary##_words}
#define REQUIRED_WORDS(key, field, vocabulary) {KEY_AT(key, KEY_WORDS, field), .words = &vocabulary##_words, .required = true}
#define NUMBER_BY_WORD(key, field, vocabulary, least, most) {KEY_AT(key, KEY_NUMBER_BY_WORD, field), .words = &vocabulary##_words, .low = (least), .high = (most)}
#define OWN_READER(key) {.name = #key, .type = KEY_OWN_READER}
#define OWN_READER_OF(key, field) {KEY_AT(key, KEY_OWN_READER, field)}
#define END_OF_KEYS {.name = NULL}
/* clang-format on */

#endif
