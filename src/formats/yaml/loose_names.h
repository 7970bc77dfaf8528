/* Names as players write them: "splint" for Splint Armor, "Crossbow, light", "great sword", "daggers". */
#ifndef YAML_LOOSE_NAMES_H
#define YAML_LOOSE_NAMES_H

#include <stdbool.h>

/* Whether the names have the same words, whatever their order, their spacing, a plural, or words such as "of"
 * and "armor" that tell nothing apart. */
bool loosely_same_name(const char *a, const char *b);

/* Whether each telling word of `part` is in `name`. */
bool has_words_of(const char *name, const char *part);

/* "Acid Arrow" for "Someone's Acid Arrow", or NULL if the name does not start with an owner. */
const char *without_owner(const char *name);

#endif
