/* Reads one entry's prose into a feature, sentence by sentence. */
#ifndef IMPORT_PROSE_PROSE_H
#define IMPORT_PROSE_PROSE_H

#include "formats/import/prose/grammar.h"

/* sentences.c */
json_t *sentences_of(Job *job, const char *text);
const char *in_grammar_spelling(Prose *prose, const char *sentence, bool after_self);

/* A feature being put together from the meanings of its sentences. */
typedef struct {
    Prose *prose;
    json_t *feature;
    json_t *cursor; /* the list that the next step joins; NULL where it would be unclear whom it is for */
    json_t *save, *around; /* the latest save, and the list that holds it */
    json_t *open;          /* the lasting effects that a later sentence may speak of */
    json_t *open_in;       /* the list that holds the latest of them */
    json_t *lasting;       /* all of them */
    const char *spoken_of; /* the one that the sentence at hand is about, or NULL */
    bool has_target;
} Draft;

/* draft.c. False if a meaning does not fit with what came before it. */
bool make_draft(Prose *prose, const json_t *meanings, Draft *draft);

/* finish.c. The feature in its shortest form, or NULL if the draft needs more to be said. With `cut_short`,
 * the text goes on unread, so an effect without an end may well have one there. */
json_t *finish_draft(Draft *draft, bool cut_short);
json_t *tidied(Job *job, json_t *value);

/* multiattack.c and spells.c: parts of make_draft and finish_draft. */
bool change_plans(Job *job, json_t *feature, const char *change, json_t *value);
json_t *written_plans(Job *job, const json_t *plans);
/* Moves what each feature's `narrows` says to the features that it is about. */
void narrow_targets(Job *job, const json_t *entries);
bool add_spells(Job *job, json_t *feature, json_t *list);
void settle_slot_spells(Job *job, json_t *feature); /* of a finished feature, before its `block` is taken */

/* feature.c. What it cannot read is under `missing`, and keys for the stat block itself are under `block`.
 * NULL if nothing of it can be read. */
json_t *read_prose_entry(Prose *prose);
bool is_multiattack(const json_t *entry);
void add_missing(Job *job, json_t *feature, const char *text);
void add_requirement(Job *job, json_t *feature, json_t *predicate);

/* forms.c. It changes the `feature` of each entry, once all have been read. */
void settle_forms(Job *job, const json_t *creature, const json_t *entries);

#endif
