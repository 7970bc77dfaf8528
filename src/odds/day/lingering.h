/* The effects that are still on the party when its next fight starts. */
#ifndef DAY_LINGERING_H
#define DAY_LINGERING_H

#include "engine/rules/fight.h"

/* A finished fight, whose first creatures are the party, and the time that passes after it. */
typedef struct {
    const Fight *last;
    int party_size, rounds;
} Gap;

/* Has an effect of the last fight any time left after the gap? */
bool outlasts(Gap gap, const Effect *effect);

/* Is it out of the fight for good, by something that neither the gap nor a little care ends? */
bool stays_beaten(Gap gap, CreatureId who);

/* Lays them on the party in `next`, with the time that they have left. */
void carry_effects(Fight *next, Gap gap);

#endif
