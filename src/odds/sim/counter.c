#include "odds/sim/counter.h"

#include <stdlib.h>
#include <string.h>

#include "engine/dice/rng.h"

enum { FIRST_CAPACITY = 64, HASH_MULTIPLIER = 8191 };

/* The slot that holds the key, or else the free one where it belongs. */
static Count *slot_for(const Counter *counter, const CountKey *key)
{
    uint64_t hash = (uint64_t)key->kind;
    for (int i = 0; i < KEY_PARTS; i++)
        hash = hash * HASH_MULTIPLIER + (uint64_t)key->parts[i];
    for (hash = rng_mix(hash);; hash++) {
        Count *slot = &counter->slots[hash & (uint64_t)(counter->capacity - 1)];
        if (!slot->count || memcmp(&slot->key, key, sizeof *key) == 0)
            return slot;
    }
}

static bool grow(Counter *counter)
{
    Counter larger = {.capacity = max_of(FIRST_CAPACITY, 2 * counter->capacity), .failed = counter->failed};
    larger.slots = allocate_zeroed((size_t)larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    counter_merge(&larger, counter);
    deallocate(counter->slots);
    *counter = larger;
    return true;
}

void counter_add(Counter *counter, Count more)
{
    if (!more.count)
        return;
    if (2 * counter->used >= counter->capacity && !grow(counter)) {
        counter->failed = true;
        return;
    }
    Count *slot = slot_for(counter, &more.key);
    if (!slot->count) {
        *slot = more;
        counter->used++;
        return;
    }
    slot->count += more.count;
    if (more.first_trial < slot->first_trial)
        slot->first_trial = more.first_trial;
}

void counter_merge(Counter *into, const Counter *from)
{
    into->failed |= from->failed;
    for (int i = 0; i < from->capacity; i++)
        counter_add(into, from->slots[i]);
}

/* Free slots come last. */
static int compare_keys(const void *first, const void *second)
{
    const Count *a = first, *b = second;
    if (!a->count || !b->count)
        return !a->count - !b->count;
    if (a->key.kind != b->key.kind)
        return a->key.kind - b->key.kind;
    for (int i = 0; i < KEY_PARTS; i++) {
        if (a->key.parts[i] != b->key.parts[i])
            return a->key.parts[i] < b->key.parts[i] ? -1 : 1;
    }
    return 0;
}

void counter_sort(Counter *counter)
{
    if (counter->slots)
        qsort(counter->slots, (size_t)counter->capacity, sizeof *counter->slots, compare_keys);
}

enum { THE_KIND = -1 };

static int part_of(const Count *row, int part)
{
    return part == THE_KIND ? row->key.kind : row->key.parts[part];
}

Counts counts_with(Counts counts, int part, int value)
{
    while (counts.first < counts.end && part_of(counts.first, part) != value)
        counts.first++;
    const Count *end = counts.first;
    while (end < counts.end && part_of(end, part) == value)
        end++;
    return (Counts){counts.first, end};
}

Counts counts_of_kind(const Counter *sorted, int kind)
{
    if (!sorted->slots)
        return (Counts){0};
    return counts_with((Counts){.first = sorted->slots, .end = sorted->slots + sorted->used}, THE_KIND, kind);
}

uint64_t sum_of_counts(Counts counts)
{
    uint64_t sum = 0;
    FOR_COUNTS (row, counts)
        sum += row->count;
    return sum;
}
