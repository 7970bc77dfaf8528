/* The fields at the top of a printed block, as the keys of a stat block. Whatever is left out gets a note. */
#ifndef IMPORT_FIELDS_FIELDS_H
#define IMPORT_FIELDS_FIELDS_H

#include "formats/import/import.h"

/* numbers.c */
const char *in_feet(Job *job, const char *text);            /* with each distance in metres converted */
const char *with_whole_numbers(Job *job, const char *text); /* where a PDF has "DC 1 3" or "ld6" */
const char *without_separators(Job *job, const char *text); /* between thousands */
int average_of(Job *job, const char *dice);                 /* rounded down; dice are such as "2d6+3" */

/* defenses.c */
void read_defenses(Job *job, json_t *block, json_t *creature);

/* abilities.c */
void read_abilities(Job *job, json_t *block, json_t *creature); /* with saves and skills */
void read_senses(Job *job, json_t *block, json_t *creature);
void read_speed(Job *job, const json_t *block, json_t *creature);

#endif
