/* Facts as rows of one size, so that a world can hold them. */
#ifndef FACTS_FACTS_H
#define FACTS_FACTS_H

#include "engine/base/error.h"
#include "engine/base/util.h"
#include "fray/facts.h"

enum { FACT_BYTES = 252, MAX_FACT_TERMS = 16 };

typedef struct {
    int32_t size;
    char text[FACT_BYTES]; /* each term ends in a zero byte, and the rest is zero too */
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

/* False for want of memory. */
bool append_fact(fray_facts *facts, const Fact *fact);

int find_fact(const fray_facts *facts, const Fact *pattern, int from); /* or -1 */
bool query_holds(const fray_facts *facts, const FactQuery *query);

#endif
