/* First guesses at an encounter: a leader and some of its band, sized by experience points. */
#ifndef BALANCE_LINEUPS_H
#define BALANCE_LINEUPS_H

#include "odds/balance/bands.h"

enum { KINDS_OF_FOLLOWER = 2 };

typedef struct {
    const Band *band;
    BlockRef leader;
    BlockRef followers[KINDS_OF_FOLLOWER]; /* The second may be 0. */
    int counts[KINDS_OF_FOLLOWER];
} Lineup;

typedef struct {
    const fray_scenario *scenario;
    const Bands *bands;
    int type;      /* of all but the boss, or ANY_TYPE */
    BlockRef boss; /* or 0 */
    fray_rng rng;
} LineupMaker;

/* Finds one that is none of those before it, and of another band where that fits as well. Returns false if
 * there is none. */
bool make_lineup(LineupMaker *maker, const Lineup *earlier, int earlier_count, Lineup *lineup);

#endif
