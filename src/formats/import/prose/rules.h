/* The grammar as it is compiled, for rules.c, which makes it, and grammar.c, which runs it. */
#ifndef IMPORT_PROSE_RULES_H
#define IMPORT_PROSE_RULES_H

#include "formats/import/prose/grammar.h"

enum { MOST_SLOTS = 9, MOST_NEEDS = 6, TRIPLES = 1 << 12, ASCII_BYTES = 128 };

/* Three letters in a row, hashed. A text cannot match a rule unless it has those that the rule needs. */
static inline uint16_t triple_at(const char *letters)
{
    const unsigned char *bytes = (const unsigned char *)letters;
    return (uint16_t)(((bytes[0] * 37U + bytes[1]) * 61U + bytes[2]) % TRIPLES);
}

/* What a rule's pattern calls back to ask. A callout's number is CALLOUT_STEP times this, plus its slot. */
typedef enum { RULE_ENDS, SLOT_STARTS, SLOT_GROWS, SLOT_ENDS, WORD_IS_PLAIN } Callout;
enum { CALLOUT_STEP = 10 };

/* Each slot is two groups: an empty one that marks its start while it is still growing, and then its words.
 */
static inline size_t mark_group(size_t slot)
{
    return 2 * slot - 1;
}

static inline size_t slot_group(size_t slot)
{
    return 2 * slot;
}

typedef struct PhraseKind PhraseKind;

typedef struct {
    uint8_t first_bytes[ASCII_BYTES / 8]; /* a bit for each with which it may start */
    uint16_t needs[MOST_NEEDS];
    int need_count;
    PhraseKind *first_kind; /* of a slot with which it must start */
    Pattern pattern;        /* as the grammar writes it; compiled when it is first needed */
    json_t *meaning;
    PhraseKind *kinds[MOST_SLOTS + 1]; /* from 1; NULL for a slot that keeps its words */
    int slots;
} GrammarRule;

static inline bool may_start_with(const GrammarRule *rule, char letter)
{
    unsigned char byte = (unsigned char)letter;
    return byte >= ASCII_BYTES || rule->first_bytes[byte / 8] >> (byte % 8) & 1;
}

/* A kind of phrase has either rules or a lookup. */
struct PhraseKind {
    Lookup *lookup;
    LIST_OF(GrammarRule) rules;
};

typedef struct {
    Pattern *pattern;
    const char *replacement;
} Spelling;

typedef struct {
    json_t *source;
    json_t *places; /* of each kind's name in `kinds` */
    LIST_OF(PhraseKind *) kinds;
    json_t *rule_words; /* as the keys of a map */
    json_t *creatures;
    json_t *spells; /* the id of each, by its letters and by those of its old names */
    LIST_OF(Spelling) spellings;
    json_t *respelled; /* what they have made of each sentence so far */
} Rulebook;

/* Free the rulebook whether or not this succeeds. */
bool load_rules(Job *job, Rulebook *book);
void free_rules(Rulebook *book);

Rulebook *rulebook_of(Grammar *grammar);
PhraseKind *kind_named(Job *job, Rulebook *book, const char *name);
bool starts_plain_word(const Rulebook *book, const char *text);
bool compile_rule(Job *job, Rulebook *book, GrammarRule *rule);

#endif
