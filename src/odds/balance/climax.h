/* Keeps a day's boss its hardest fight. A fight is as hard as the share of the party's Hit Points that it
 * costs. */
#ifndef BALANCE_CLIMAX_H
#define BALANCE_CLIMAX_H

#include "odds/balance/estimates.h"

/* Finds how many foes the boss's fight must gain, or the others lose, before the rest are shared out. Call it
 * before any adjustment in that direction is estimated. */
void find_boss_lead(Estimator *estimator, bool must_get_harder);

/* Adds a sentence if another fight was harder than the boss's in this playtest. */
void warn_of_anticlimax(json_t **sentences, const Opposition *opposition, const Playtest *playtest);

#endif
