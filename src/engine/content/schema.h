/* The keys of the language as tables. One reader and one describer work from them. */
#ifndef CONTENT_SCHEMA_H
#define CONTENT_SCHEMA_H

#include "engine/content/content.h"
#include "engine/content/field.h"

/* A field that a key of a file fills. */
typedef Field Key;

/* `keys` ends at one with no name. A primitive's first key names it. */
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
#define KEY_AT(key, key_type, field) FIELD_AT(OWNER, key, key_type, field)
/* clang-format off */
#define KEY(key, key_type, field) {KEY_AT(key, key_type, field)}
#define REQUIRED(key, key_type, field) {KEY_AT(key, key_type, field), .required = true}
#define NUMBER(key, field, least, most) {KEY_AT(key, FIELD_NUMBER, field), .low = (least), .high = (most)}
#define BIT_OF(key, field, bit) {KEY_AT(key, KEY_BIT, field), .low = (bit)}
#define FEET(key, field) {KEY_AT(key, KEY_FEET, field)}
#define WORD(key, field, vocabulary) {KEY_AT(key, FIELD_WORD, field), .words = &vocabulary##_words}
#define WORDS(key, field, vocabulary) {KEY_AT(key, FIELD_WORDS, field), .words = &vocabulary##_words}
#define REQUIRED_WORDS(key, field, vocabulary) {KEY_AT(key, FIELD_WORDS, field), .words = &vocabulary##_words, .required = true}
#define NUMBER_BY_WORD(key, field, vocabulary, least, most) {KEY_AT(key, KEY_NUMBER_BY_WORD, field), .words = &vocabulary##_words, .low = (least), .high = (most)}
#define OWN_READER(key) {.name = #key, .type = KEY_OWN_READER}
#define OWN_READER_OF(key, field) {KEY_AT(key, KEY_OWN_READER, field)}
#define END_OF_KEYS {.name = NULL}
/* clang-format on */

#endif
