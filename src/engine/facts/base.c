/* The public fact base. */
#include <stdlib.h>
#include <string.h>

#include "engine/facts/facts.h"

bool keep_fact(fray_facts *facts, const Fact *fact)
{
    if (find_exact_fact(facts, fact) != NO_FACT)
        return true;
    if (!reserve((void *)&facts->storage, &facts->capacity, facts->count + 1, sizeof *fact))
        return false;
    facts->items = facts->storage;
    facts->storage[facts->count++] = *fact;
    index_last_fact(facts->storage, facts->count);
    return true;
}

fray_facts *fray_facts_new(const fray_facts *from, fray_error *error)
{
    fray_facts *facts = allocate_zeroed(1, sizeof *facts);
    bool whole = facts != NULL;
    for (int i = 0; whole && from && i < from->count; i++)
        whole = keep_fact(facts, &from->items[i]);
    if (whole)
        return facts;
    fray_facts_free(facts);
    out_of_memory(error);
    return NULL;
}

void fray_facts_free(fray_facts *facts)
{
    if (facts)
        deallocate(facts->storage);
    deallocate(facts);
}

bool fray_facts_add(fray_facts *facts, const char *const *fact, fray_error *error)
{
    if (IS_MISSING(facts, error))
        return false;
    Fact row;
    if (!make_fact(fact, &row, error))
        return false;
    if (facts->count >= MAX_FACTS && find_exact_fact(facts, &row) == NO_FACT)
        return bad_input(error, "a set of facts holds 50,000 at most");
    return keep_fact(facts, &row) || out_of_memory(error);
}

bool fray_facts_remove(fray_facts *facts, const char *const *pattern, fray_error *error)
{
    if (IS_MISSING(facts, error))
        return false;
    Fact row;
    if (!make_pattern(pattern, &row, error))
        return false;
    int kept = find_fact(facts, &row, 0);
    if (kept == NO_FACT)
        return true;
    if (kept == facts->count - 1) {
        drop_fact(facts->storage, facts->count--, kept);
        return true;
    }
    for (int i = kept + 1; i < facts->count; i++) {
        if (!fact_matches(&row, &facts->items[i]))
            facts->storage[kept++] = facts->items[i];
    }
    facts->count = kept;
    index_facts_again(facts->storage, facts->count);
    return true;
}

bool fray_facts_holds(const fray_facts *facts, const char *const *query)
{
    if (!facts)
        return false;
    FactQuery made;
    return make_query(query, &made, NULL) ? query_holds(facts, &made) : made.negated;
}

const void *fray_facts_choose(const fray_facts *facts, const char *const *query, const void *if_true,
                              const void *if_false)
{
    if (!facts)
        return if_false;
    return fray_facts_holds(facts, query) ? if_true : if_false;
}

int fray_facts_count(const fray_facts *facts)
{
    if (!facts)
        return 0;
    return facts->count;
}

int fray_facts_match(const fray_facts *facts, const char *const *pattern, int from)
{
    if (!facts)
        return -1;
    Fact row;
    return make_pattern(pattern, &row, NULL) ? find_fact(facts, &row, from) : -1;
}

const char *fray_facts_term(const fray_facts *facts, int fact, int position)
{
    if (!facts)
        return NULL;
    if (fact < 0 || fact >= facts->count)
        return NULL;
    FOR_TERMS (term, facts->items[fact].text, facts->items[fact].size) {
        if (position-- == 0)
            return term;
    }
    return NULL;
}
