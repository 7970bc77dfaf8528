/* How long an effect can be expected to matter. */
#ifndef TACTICS_VALUE_DURATION_H
#define TACTICS_VALUE_DURATION_H

#include "engine/tactics/value/leverage.h"

/* On the estimate's target. One that is `set_aside` is left alone until its side is beaten. */
Duration duration_of(const Estimate *estimate, const Lasting *lasting, bool set_aside);

/* The rounds of something that has no bearer to shake it off. */
float rounds_of_upkeep(const Estimate *estimate, const Lasting *lasting);

/* Do the steps end the effect that runs or lends them? */
bool has_an_end(const Estimate *estimate, NodeRef steps);

/* So many rounds, each of which is reached with the chance `keeps` from the one before. */
float rounds_kept(float keeps, float most);

MomentSet ending_moments(const Estimate *estimate, const Lasting *lasting);

#endif
