/* Matches whole phrases against the rules in src/import/grammar/, which words.yaml explains. */
#ifndef IMPORT_PROSE_GRAMMAR_H
#define IMPORT_PROSE_GRAMMAR_H

#include "formats/import/import.h"

/* The feature being read, and the creature that has it. */
typedef struct {
    Job *job;
    Grammar *grammar;
    const json_t *block;
    const json_t *entry;
    const char *self; /* a pattern for what the text calls the creature */
    json_t *known;    /* the meanings found so far */
} Prose;

Grammar *load_grammar(Job *job);
void free_grammar(Grammar *grammar);
const json_t *grammar_spellings(const Grammar *grammar);

/* What all of `text` means as that kind of phrase, or NULL. The value is shared: copy it to change it. */
json_t *meaning_of(Prose *prose, const char *kind, const char *text);

/* meanings.c. Each fails when two parts give one key different values. */
bool fill_meaning(Prose *prose, json_t *form, json_t *const *slots, json_t **meaning);
bool merge_into(Job *job, json_t *map, json_t *more);

/* names.c: the kinds of phrase that depend on the creature or on the built-in content. */
typedef json_t *Lookup(Prose *prose, const char *text);
Lookup *lookup_for(const char *kind);
const char *self_pattern(Job *job, const json_t *block);

#endif
