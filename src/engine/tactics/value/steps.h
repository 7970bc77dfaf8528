/* What the steps of the effect language are worth. */
#ifndef TACTICS_VALUE_STEPS_H
#define TACTICS_VALUE_STEPS_H

#include "engine/tactics/value/estimate.h"

float worth_of_steps(Estimate *estimate, NodeRef steps);

/* Of steps that are run on each creature that an area takes, as many as `most`. */
float worth_over_area(const Estimate *estimate, NodeRef area, NodeRef test, NodeRef steps, int most);

#endif
