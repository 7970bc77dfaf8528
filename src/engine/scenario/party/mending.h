/* How a party heals between two fights. It uses whatever has a `heal` step, and the cheapest first. */
#ifndef PARTY_MENDING_H
#define PARTY_MENDING_H

#include "engine/rules/fight.h"
#include "engine/scenario/scenario.h"

/* Both run on a fight that is over. */
void mend_before_short_rest(Fight *fight, const fray_scenario *scenario, const CreatureList *party);
void mend(Fight *fight, const fray_scenario *scenario, const CreatureList *party);

#endif
