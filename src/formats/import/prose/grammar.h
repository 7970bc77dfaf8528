/* Matches whole phrases against the rules in ../grammar/, which words.yaml explains. */
#ifndef IMPORT_PROSE_GRAMMAR_H
#define IMPORT_PROSE_GRAMMAR_H

#include "formats/import/import.h"

/* The feature being read, and the creature that has it. */
typedef struct {
    Job *job;
    Grammar *grammar;
    const json_t *block;
    const json_t *entry;
    bool used_own_names;    /* The meaning of the sentence at hand may hold only for this feature. */
    const char *entry_name; /* in the grammar's spelling, once that has been needed */

    json_t *self_words; /* each word that the text calls the creature by, with its SelfWord */
    json_t *action_ids; /* by each name that an action goes by; false where several share one */
    json_t *attacks;    /* a list of {id, melee, ranged, spell} */
    const char *spells; /* the text of its Spellcasting, with only letters and signs */
    json_t *components; /* those that its Spellcasting does without, as keys of a feature */
    json_t *heads;      /* how many it starts with, or NULL */
} Prose;

Grammar *load_grammar(Job *job);
void free_grammar(Grammar *grammar);

/* What all of `text` means as that kind of phrase, or NULL. The value is shared: copy it to change it. */
json_t *meaning_of(Prose *prose, const char *kind, const char *text);

/* The latest sentence is known by its address, so this must be called once its text may have been released.
 */
void forget_sentence(Grammar *grammar);
void start_creature(Grammar *grammar); /* No earlier meaning or respelled text may be in use. */

/* rules.c */
bool grammar_has_word(const char *word);
json_t *creature_ids(Prose *prose); /* a map for names.c to fill, which lasts as long as the grammar */
const char *respelled(Prose *prose, const char *sentence); /* by the grammar's `spellings` */
json_t *spell_with_id(Prose *prose, const char *id); /* its id today, or NULL if fray has no such spell */

/* meanings.c. Each fails when two parts give one key different values. */
bool fill_meaning(Prose *prose, json_t *form, json_t *const *slots, json_t **meaning);
bool merge_into(Job *job, json_t *map, json_t *more);

/* names.c: the kinds of phrase that depend on the creature or on the built-in content. */
typedef json_t *Lookup(Prose *prose, const char *text);
Lookup *lookup_for(const char *kind);
bool is_built_in_name(Lookup *lookup);
void learn_names(Prose *prose);
bool lists_spell(Prose *prose, const char *name); /* in its Spellcasting */

/* self.c */
json_t *find_self_words(Job *job, const json_t *block);
const char *with_self_marked(Prose *prose, const char *sentence); /* in lower case, with @ for the creature */

#endif
