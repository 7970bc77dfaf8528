/* Facts as rows of one size, so that a world can hold them. */
#ifndef FACTS_FACTS_H
#define FACTS_FACTS_H

#include "engine/base/error.h"
#include "engine/base/util.h"
#include "fray/facts.h"

enum { FACT_BYTES = 252, MAX_FACT_TERMS = 16, MAX_FACTS = 50000, NO_FACT = -1 };

/* A row's share of the hash table of its set. */
typedef struct {
    uint32_t hash;
    int32_t newest; /* the newest fact in the bucket that has this row's number */
    int32_t older;  /* the next fact in this fact's own bucket */
} FactLinks;

typedef struct {
    int32_t size;
    char text[FACT_BYTES]; /* each term ends in a zero byte, and the rest is zero too */
    FactLinks links;
} Fact;

typedef struct {
    Fact pattern;
    bool negated;
} FactQuery;

/* A set that is borrowed from a world has no `storage`, and so cannot be changed. */
struct fray_facts {
    const Fact *items;
    int count, capacity;
    Fact *storage; /* the same rows as `items`, if it owns them */
};

/* Terms end with NULL. A fact has no wildcard, and only a query starts with "not". */
bool make_fact(const char *const *terms, Fact *fact, fray_error *error);
bool make_pattern(const char *const *terms, Fact *pattern, fray_error *error);
bool make_query(const char *const *terms, FactQuery *query, fray_error *error);

/* `text` is that of a sound fact. */
Fact fact_of_text(const char *text, int size);

#define FOR_TERMS(term, text, size)                                                                          \
    for (const char *term = (text); term < (text) + (size); term = next_term(term))
const char *next_term(const char *term);

/* Digits, with a sign and a fraction or not. */
bool is_numeral(const char *term);

bool fact_matches(const Fact *pattern, const Fact *fact);
int find_fact(const fray_facts *facts, const Fact *pattern, int from); /* or NO_FACT */
bool query_holds(const fray_facts *facts, const FactQuery *query);

/* Adds a fact to a set that owns its rows, unless it is there. Fails only for want of memory. */
bool keep_fact(fray_facts *facts, const Fact *fact);

/* index.c. Whoever appends a row calls index_last_fact, and whoever moves rows calls index_facts_again. */
void index_last_fact(Fact *rows, int count);
void index_facts_again(Fact *rows, int count);
void drop_fact(Fact *rows, int count, int row);                 /* leaves one row fewer */
int find_exact_fact(const fray_facts *facts, const Fact *fact); /* or NO_FACT */

#endif
