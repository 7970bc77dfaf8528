/* Counts by key, for things of which only a few of the many possible ones happen. */
#ifndef SIM_COUNTER_H
#define SIM_COUNTER_H

#include "engine/base/util.h"

enum { KEY_PARTS = 4 };

typedef struct {
    int32_t kind, parts[KEY_PARTS];
} CountKey;

typedef struct {
    CountKey key;
    uint64_t count, first_trial;
} Count;

/* Zero is an empty one. A failed allocation is remembered, to be reported once. */
typedef struct {
    Count *slots; /* a hash table, in which a count of 0 marks a free slot */
    int used, capacity;
    bool failed;
} Counter;

/* Neighbouring rows of a sorted Counter. */
typedef struct {
    const Count *first, *end;
} Counts;

#define FOR_COUNTS(row, counts) for (const Count *row = (counts).first; row < (counts).end; row++)

void counter_add(Counter *counter, Count more);
void counter_merge(Counter *into, const Counter *from);

/* Puts the counts in the order of their keys, for reading. Nothing may be added afterwards. */
void counter_sort(Counter *counter);
Counts counts_of_kind(const Counter *sorted, int kind);

/* Narrows `counts` to those whose key has `value` in that part. They must agree in all the parts before it.
 */
Counts counts_with(Counts counts, int part, int value);
uint64_t sum_of_counts(Counts counts);

#endif
