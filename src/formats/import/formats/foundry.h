/* Foundry VTT actors. They store inputs, so AC, bonuses and DCs are worked out here. */
#ifndef IMPORT_FORMATS_FOUNDRY_H
#define IMPORT_FORMATS_FOUNDRY_H

#include "formats/import/import.h"

typedef struct {
    Job *job;
    const json_t *root, *system, *items;
    int proficiency;
} Actor;

/* Older versions say `data`. */
static inline json_t *system_of(const json_t *thing)
{
    return at(thing, at(thing, "system") ? "system" : "data");
}

/* foundry.c */
int actor_modifier(const Actor *actor, const char *ability);
int value_of_formula(const Actor *actor, const json_t *formula); /* such as "@prof * 2"; dice count as 0 */
const char *skill_of_code(const char *code);                     /* or NULL */

/* foundry_text.c: an item's description as a book would print it. */
const char *printed_description(const Actor *actor, const json_t *item);

/* foundry_character.c */
json_t *read_foundry_character(const Actor *actor);

#endif
