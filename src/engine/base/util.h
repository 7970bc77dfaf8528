#ifndef BASE_UTIL_H
#define BASE_UTIL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "engine/base/memory.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define BIT(index) ((int)(1U << (index)))
#define BIT64(index) ((int64_t)(UINT64_C(1) << (index)))

/* Stops the build if a set has too few bits for so many members. */
#define ASSERT_FITS(count, Set) _Static_assert((count) <= 8 * sizeof(Set), #Set " is too narrow for " #count)

/* For a hot function that the compiler would not copy into its callers, and a rare one that would burden
 * them. */
#define NEVER_INLINE __attribute__((noinline))
#define ALWAYS_INLINE inline __attribute__((always_inline))

/* Keeps the code for what follows out of the straight path. */
#define RARELY(condition) __builtin_expect(!!(condition), 0)

/* Visits the index of each set bit, lowest first. */
#define FOR_BITS(index, set)                                                                                 \
    for (int index##_left = (set), index = 0;                                                                \
         index##_left && (index = __builtin_ctz((unsigned)index##_left), true); index##_left &= ~BIT(index))

/* The index of the lowest bit of a set that is not empty. */
static inline int lowest_bit(int set)
{
    return __builtin_ctz((unsigned)set);
}

static inline int min_of(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_of(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return max_of(low, min_of(value, high));
}

static inline int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

/* Makes room for `wanted` items in the allocated array whose address is `array_pointer`. On failure the
 * array is left as it was. */
bool reserve(void *array_pointer, int *capacity, int wanted, size_t item_size);

/* A growing array. Zero is an empty list. */
#define LIST_OF(Type)                                                                                        \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        int count, capacity;                                                                                 \
    }
/* NOLINTNEXTLINE(bugprone-sizeof-expression): an item may be a pointer */
#define list_reserve(list, wanted) reserve(&(list)->items, &(list)->capacity, wanted, sizeof *(list)->items)
#define list_add(list, item)                                                                                 \
    (list_reserve(list, (list)->count + 1) && ((list)->items[(list)->count++] = (item), true))

#endif
