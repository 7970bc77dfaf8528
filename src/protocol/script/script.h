/* Tests kept as data: a scenario, a script of commands with their dice, and what must then be so.
 * docs/testing.md has the format. */
#ifndef SCRIPT_SCRIPT_H
#define SCRIPT_SCRIPT_H

#include "formats/json/documents.h"
#include "formats/json/values.h"
#include "formats/yaml/reader.h"

typedef struct {
    Reader *reader; /* for a test that is badly written */
    Reader verdict; /* for one that fails */
    fray_encounter *encounter;
    int checks;
} Script;

/* play.c */
void play_script(Script *script, const Item *steps);

/* expect.c */

void check_expectations(Script *script, const Item *step);

#endif
