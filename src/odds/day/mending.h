/* How a party heals between two fights. It uses whatever has a `heal` step, and the cheapest first. */
#ifndef DAY_MENDING_H
#define DAY_MENDING_H

#include "engine/rules/fight.h"
#include "engine/scenario/scenario.h"

/* Both run on a fight that has not begun, whose first creatures are the `party`. */
void mend_before_short_rest(Fight *fight, const Member *party, int party_size);
void mend(Fight *fight, const Member *party, int party_size);

#endif
