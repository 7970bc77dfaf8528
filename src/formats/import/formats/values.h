/* What the readers of other tools' data share. */
#ifndef IMPORT_FORMATS_VALUES_H
#define IMPORT_FORMATS_VALUES_H

#include "formats/import/import.h"
#include "fray/rules.h"

/* Plain text for text, a number, {name: ...}, or a list of those. */
const char *words_of(Job *job, const json_t *value, const char *between);
const char *words_at(Job *job, const json_t *monster, const char *path); /* with semicolons between */
const char *pairs_of(Job *job, json_t *map);                             /* {fly: 60} as "fly 60" */
const char *in_parentheses(Job *job, const char *words);                 /* after a space; "" for no words */
const char *size_named(Job *job, const char *letter);

int proficiency_at_cr(Job *job, const char *cr);
void set_score(Job *job, json_t *block, int ability, const json_t *score); /* unless it is no number */

/* Notes each field that holds something and whose key does not match the pattern `known`. */
void note_other_fields(Job *job, const json_t *block, const json_t *source, const char *known);

/* As add_entry, for tools whose lists of features also hold headings, further paragraphs with no name, and
 * Bonus Actions among the actions. `section` may also be mythic_actions. */
void add_listed(Job *job, json_t *block, const char *section, const char *name, const char *markdown);
void add_initiative_roll(Job *job, json_t *block, const char *edge); /* Advantage or Disadvantage */

/* A block that the converter will skip, with `problem` as the cause. */
json_t *refused_block(Job *job, const char *name, const char *problem);

#endif
