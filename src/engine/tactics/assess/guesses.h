/* A creature's numbers: read off its stat block where that is known, and else as a table would guess them. */
#ifndef TACTICS_ASSESS_GUESSES_H
#define TACTICS_ASSESS_GUESSES_H

#include "engine/tactics/assess/situation.h"

/* Fills the numbers of every creature in `known`, whose `seen` is set. */
void find_numbers(Situation *situation);

/* The same from one foe's looks and deeds alone, for a creature that does not size up the whole fight. */
typedef struct {
    float hp, threat;
    float ease; /* of hitting it, beside a usual foe */
} Glance;

Glance glance_at(const View *view, ProfileTable *profiles, CreatureId foe);

#endif
