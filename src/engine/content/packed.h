/* Most numbers in the tables of nodes and features are 0, so the library holds only the others, and spreads
 * them out as it is loaded. */
#ifndef CONTENT_PACKED_H
#define CONTENT_PACKED_H

#include "engine/base/util.h"

enum { NUMBERS_IN_A_MASK = 32 };

/* Each mask has a bit for each of the next numbers of `table` that is not 0, and `values` lists those. */
static inline void unpack_table(int32_t *table, const int32_t *masks, int mask_count, const int32_t *values)
{
    for (int i = 0; i < mask_count; i++, table += NUMBERS_IN_A_MASK) {
        FOR_BITS (place, masks[i])
            table[place] = *values++;
    }
}

#endif
