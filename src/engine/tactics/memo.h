/* Worths that one decision has worked out. */
#ifndef TACTICS_MEMO_H
#define TACTICS_MEMO_H

#include <stdint.h>

enum { MEMO_BITS = 10 };

typedef struct {
    uint64_t decision;
    int32_t mark; /* the creature last attacked: a guess at where to look, which changes no choice */
    struct CacheEntry {
        uint64_t key, decision;
        int worth;
    } entries[1 << MEMO_BITS];
} Memo;

#endif
