#include "engine/facts/facts.h"
#include "engine/base/letters.h"

#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

const char *next_term(const char *term)
{
    return term + strlen(term) + 1;
}

static bool same_term(const char *a, const char *b)
{
    while (*a && *b) {
        char first[LETTER_BYTES], second[LETTER_BYTES];
        int size = take_folded_letter(&a, first);
        if (take_folded_letter(&b, second) != size || memcmp(first, second, (size_t)size) != 0)
            return false;
    }
    return !*a && !*b;
}

bool is_numeral(const char *term)
{
    term += *term == '-' || *term == '+';
    size_t whole = strspn(term, digits), fraction = term[whole] == '.' ? strspn(term + whole + 1, digits) : 0;
    return whole && !term[whole + (fraction ? fraction + 1 : 0)];
}

/* A number goes in with no sign or zero that it can do without. */
static bool add_term(Fact *fact, const char *term)
{
    bool negative = false;
    size_t length = strlen(term);
    if (is_numeral(term)) {
        const char *end = term + length;
        negative = *term == '-';
        term += strspn(term, "+-");
        while (term[0] == '0' && term[1] && term[1] != '.')
            term++;
        while (memchr(term, '.', (size_t)(end - term)) && (end[-1] == '0' || end[-1] == '.'))
            end--;
        length = (size_t)(end - term);
        negative = negative && (length > 1 || *term != '0');
    }
    if ((size_t)fact->size + negative + length + 1 >= FACT_BYTES)
        return false;
    if (negative)
        fact->text[fact->size++] = '-';
    memcpy(fact->text + fact->size, term, length);
    fact->size += (int)length + 1;
    return true;
}

bool make_pattern(const char *const *terms, Fact *pattern, fray_error *error)
{
    *pattern = (Fact){0};
    if (!terms[0])
        return bad_input(error, "a fact needs a word or a number, as in [sewer, clogged]");
    if (same_term(terms[0], "not"))
        return bad_input(error, "only a query can start with \"not\"; remove the fact instead");
    for (int i = 0; terms[i]; i++) {
        if (!terms[i][0])
            return bad_input(error, "term %d of this fact is empty", i + 1);
        if (i == MAX_FACT_TERMS || !add_term(pattern, terms[i]))
            return bad_input(error, "a fact holds %d terms and %d bytes at most", MAX_FACT_TERMS,
                             FACT_BYTES - 2);
    }
    return true;
}

bool make_fact(const char *const *terms, Fact *fact, fray_error *error)
{
    for (int i = 0; terms[i]; i++) {
        if (strcmp(terms[i], "_") == 0)
            return bad_input(error, "\"_\" stands for any term, so it cannot be in a fact");
    }
    return make_pattern(terms, fact, error);
}

bool make_query(const char *const *terms, FactQuery *query, fray_error *error)
{
    for (query->negated = false; *terms && same_term(*terms, "not"); terms++)
        query->negated = !query->negated;
    return make_pattern(terms, &query->pattern, error);
}

Fact fact_of_text(const char *text, int size)
{
    Fact fact = {.size = size};
    memcpy(fact.text, text, (size_t)size);
    return fact;
}

bool fact_matches(const Fact *pattern, const Fact *fact)
{
    const char *term = fact->text;
    FOR_TERMS (wanted, pattern->text, pattern->size) {
        if (!*term || (strcmp(wanted, "_") != 0 && !same_term(wanted, term)))
            return false;
        term = next_term(term);
    }
    return !*term;
}

static bool has_wildcard(const Fact *pattern)
{
    FOR_TERMS (term, pattern->text, pattern->size) {
        if (strcmp(term, "_") == 0)
            return true;
    }
    return false;
}

int find_fact(const fray_facts *facts, const Fact *pattern, int from)
{
    if (!has_wildcard(pattern)) {
        int row = find_exact_fact(facts, pattern);
        return row >= from ? row : NO_FACT;
    }
    for (int row = max_of(from, 0); row < facts->count; row++) {
        if (fact_matches(pattern, &facts->items[row]))
            return row;
    }
    return NO_FACT;
}

bool query_holds(const fray_facts *facts, const FactQuery *query)
{
    return (find_fact(facts, &query->pattern, 0) >= 0) != query->negated;
}
