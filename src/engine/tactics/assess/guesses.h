/* A creature's numbers: read off its stat block where that is known, and else as a table would guess them. */
#ifndef TACTICS_ASSESS_GUESSES_H
#define TACTICS_ASSESS_GUESSES_H

#include "engine/tactics/assess/situation.h"

/* Fills the numbers of every creature in `known`, whose `seen` is set. */
void find_numbers(Situation *situation);

/* What the creature itself would deal in a round if it left the form that it has taken. */
float threat_in_true_form(const Situation *situation);

/* Its damage in a round, against a usual foe. */
float threat_on_paper(const Profile *profile);

#endif
