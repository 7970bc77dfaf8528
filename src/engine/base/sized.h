/* Public structs start with their `size`, since a caller may have been built with fewer fields. */
#ifndef BASE_SIZED_H
#define BASE_SIZED_H

#include <stdbool.h>
#include <string.h>

/* Fills as much of the caller's struct as it has, and leaves its `size` alone. Returns true. */
static inline bool fill_sized(void *theirs, const void *ours, size_t our_size)
{
    size_t size = *(size_t *)theirs < our_size ? *(size_t *)theirs : our_size;
    if (size > sizeof size)
        memcpy((char *)theirs + sizeof size, (const char *)ours + sizeof size, size - sizeof size);
    return true;
}

/* Makes the caller's struct, which has `size` bytes, equal ours as far as both go. */
static inline void start_sized(void *theirs, size_t size, const void *ours, size_t our_size)
{
    if (!theirs || size < sizeof size)
        return;
    memset(theirs, 0, size);
    *(size_t *)theirs = size;
    fill_sized(theirs, ours, our_size);
}

/* Reads the caller's struct. The fields that the caller lacks keep what `ours` had. */
static inline void read_sized(void *ours, size_t our_size, const void *theirs)
{
    memcpy(ours, theirs, *(const size_t *)theirs < our_size ? *(const size_t *)theirs : our_size);
}

#endif
