/* Which effects go with a party when it walks on from a fight. docs/answers.md states these rulings. */
#ifndef PARTY_LINGERING_H
#define PARTY_LINGERING_H

#include "engine/rules/fight.h"

/* Is it on a creature of that side, or of its making, and of a kind to outlast the fight? Its time may still
 * run out on the way. */
bool travels_with(const Fight *fight, int side, const Effect *effect);

/* The zone of a trait, which begins by itself in every fight. */
bool is_an_aura(const Fight *fight, const Effect *effect);

#endif
