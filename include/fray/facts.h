/* A fact base: a set of tuples of words and numbers, such as (sewer, clogged) or (ada, gold, 12).
 *
 * A fact is passed as an array of terms that ends with NULL; FRAY_TERMS("sewer", "clogged") makes one. It has
 * 1 to 16 terms and 250 bytes. A set holds up to 50,000. Case is ignored, and "07" is "7". In a pattern, "_"
 * stands for any one term. A query is a pattern with any number of "not" in front. */
#ifndef FRAY_FACTS_H
#define FRAY_FACTS_H

#include "base.h"

#ifdef __cplusplus
#include <initializer_list>
#define FRAY_TERMS(...) (std::initializer_list<const char *>{__VA_ARGS__, nullptr}.begin())
#else
#define FRAY_TERMS(...) ((const char *const[]){__VA_ARGS__, NULL})
#endif

typedef struct fray_facts fray_facts;

/* A copy of `from`, or an empty set if that is NULL. Returns NULL on failure. */
FRAY_API fray_facts *fray_facts_new(const fray_facts *from, fray_error *error);
FRAY_API void fray_facts_free(fray_facts *facts);

/* Adding what is there, or removing what is not, changes nothing. Removing takes every match. */
FRAY_API bool fray_facts_add(fray_facts *facts, const char *const *fact, fray_error *error);
FRAY_API bool fray_facts_remove(fray_facts *facts, const char *const *pattern, fray_error *error);

/* A query that is empty or too long matches no fact. */
FRAY_API bool fray_facts_holds(const fray_facts *facts, const char *const *query);
FRAY_API const void *fray_facts_choose(const fray_facts *facts, const char *const *query, const void *if_true,
                                       const void *if_false);

/* Facts are numbered from 0, oldest first. Returns the first match from number `from` on, or -1. */
FRAY_API int fray_facts_count(const fray_facts *facts);
FRAY_API int fray_facts_match(const fray_facts *facts, const char *const *pattern, int from);

/* NULL past the last term. It lasts until the set changes. */
FRAY_API const char *fray_facts_term(const fray_facts *facts, int fact, int position);

#endif
