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

/* test_file.c. Returns {name, passed, problem} for each test. */
json_t *run_test_file(Reader *reader, const Item *root);

/* play.c. Checking finds the mistakes that show without playing. */
extern const Key script_step_keys[];
void check_script(Reader *reader, const Item *steps);
void play_script(Script *script, const Item *steps);

/* expect.c. Compares the fight with what the step expects. */
void check_expectations(Script *script, const Item *step);

#endif
