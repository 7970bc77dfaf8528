/* The worth of what lasts on a creature, and of ending it. */
#ifndef TACTICS_VALUE_LASTING_H
#define TACTICS_VALUE_LASTING_H

#include "engine/tactics/value/estimate.h"

/* Of the steps `condition`, `effect` and `grapple`, on the estimate's target. */
float worth_of_lasting(const Estimate *estimate, const Node *step);

/* Of an effect, a zone or a summons that is running, for the rest of its time. */
float worth_of_effect(Thought *thought, const Effect *effect);

/* Of ending the target's effects that are so named, or with no names, its spells. */
float worth_of_ending(const Estimate *estimate, NodeRef names);
float worth_of_removing(const Estimate *estimate, WordSet conditions);

float worth_of_summons(const Estimate *estimate, const Node *step);

#endif
