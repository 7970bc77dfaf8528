/* A D&D Beyond character, as its character service gives one. It stores inputs: base scores, and `modifiers`
 * from its species, classes, feats and items. */
#ifndef IMPORT_FORMATS_BEYOND_BEYOND_H
#define IMPORT_FORMATS_BEYOND_BEYOND_H

#include "formats/import/formats/sheet/sheet.h"

enum { LIGHT_ARMOR = 1, MEDIUM_ARMOR, HEAVY_ARMOR, SHIELD_ARMOR };

typedef struct {
    Job *job;
    const json_t *data;
    json_t *modifiers; /* those at work; one that fray adds itself in a fight has `run` */
    int level, proficiency;
} Hero;

/* numbers.c */
const json_t *override_of(const Hero *hero, int type, int subject); /* what the player typed in; or NULL */
const char *ability_of_id(int id);                                  /* or NULL */
json_t *printed_numbers_of(const Hero *hero);                       /* for take_printed */
int total_bonus(const Hero *hero, const char *subtypes);            /* `subtypes` is a pattern */

#endif
