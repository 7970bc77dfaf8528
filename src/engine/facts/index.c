/* Finds a fact without looking at the others. The hash table lies in the rows themselves, so a world that
 * holds facts stays one flat block, and equal lists of facts are equal byte for byte. */
#include <string.h>

#include "engine/base/letters.h"
#include "engine/facts/facts.h"

static uint32_t hash_of(const Fact *fact)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    FOR_TERMS (term, fact->text, fact->size) {
        for (const char *at = term; *at;) {
            char letter[LETTER_BYTES];
            int size = take_folded_letter(&at, letter);
            for (int i = 0; i < size; i++)
                hash = (hash ^ (unsigned char)letter[i]) * 16777619U;
        }
        hash *= 16777619U;
    }
    return hash ^ hash >> 16;
}

static bool is_power_of_two(int count)
{
    return (count & (count - 1)) == 0;
}

/* The buckets are the first rows, as many as the largest power of two that there are rows for. */
static uint32_t bucket_of(uint32_t hash, int count)
{
    uint32_t buckets = 1U << (31 - __builtin_clz((unsigned)count));
    return hash & (buckets - 1);
}

static void link_row(Fact *rows, int count, int row)
{
    FactLinks *links = &rows[row].links, *bucket = &rows[bucket_of(links->hash, count)].links;
    links->older = bucket->newest;
    bucket->newest = row;
}

void index_facts_again(Fact *rows, int count)
{
    for (int row = 0; row < count; row++)
        rows[row].links.newest = NO_FACT;
    for (int row = 0; row < count; row++)
        link_row(rows, count, row);
}

void index_last_fact(Fact *rows, int count)
{
    Fact *last = &rows[count - 1];
    last->links = (FactLinks){.hash = hash_of(last), .newest = NO_FACT};
    if (is_power_of_two(count))
        index_facts_again(rows, count);
    else
        link_row(rows, count, count - 1);
}

void drop_fact(Fact *rows, int count, int row)
{
    if (row == count - 1 && !is_power_of_two(count)) {
        rows[bucket_of(rows[row].links.hash, count)].links.newest = rows[row].links.older;
        return;
    }
    memmove(rows + row, rows + row + 1, (size_t)(count - 1 - row) * sizeof *rows);
    index_facts_again(rows, count - 1);
}

int find_exact_fact(const fray_facts *facts, const Fact *fact)
{
    if (!facts->count)
        return NO_FACT;
    uint32_t hash = hash_of(fact);
    int row = facts->items[bucket_of(hash, facts->count)].links.newest;
    while (row != NO_FACT &&
           !(facts->items[row].links.hash == hash && fact_matches(fact, &facts->items[row])))
        row = facts->items[row].links.older;
    return row;
}
