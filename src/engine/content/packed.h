/* The built-in tables are mostly zeros and small numbers, and a row is much like the one before it. So the
 * library holds only what differs, in as few bytes as it needs, and spreads that out as it is loaded. */
#ifndef CONTENT_PACKED_H
#define CONTENT_PACKED_H

#include "engine/base/util.h"

enum { NUMBERS_IN_A_MASK = 32, PACKED_BITS = 7, MORE_BYTES = 1 << PACKED_BITS };

typedef struct {
    const int32_t *masks; /* each has a bit for each of the next numbers of the table that is held */
    int mask_count;
    /* Those numbers, PACKED_BITS to a byte and lowest first. All but a number's last byte have MORE_BYTES. */
    const unsigned char *bytes;
    int stride; /* if not 0, a number is held as its exclusive or with the one so far before it */
} PackedTable;

static inline uint32_t unpack_number(const unsigned char **bytes)
{
    uint32_t number = 0;
    for (int shift = 0;; shift += PACKED_BITS) {
        uint32_t byte = *(*bytes)++;
        number |= (byte % MORE_BYTES) << shift;
        if (byte < MORE_BYTES)
            return number;
    }
}

/* `table` starts as `count` zeros. */
static inline void unpack_table(uint32_t *table, int count, PackedTable packed)
{
    uint32_t *numbers = table;
    for (int i = 0; i < packed.mask_count; i++, numbers += NUMBERS_IN_A_MASK) {
        FOR_BITS (place, packed.masks[i])
            numbers[place] = unpack_number(&packed.bytes);
    }
    for (int i = packed.stride; packed.stride && i < count; i++)
        table[i] ^= table[i - packed.stride];
}

#endif
