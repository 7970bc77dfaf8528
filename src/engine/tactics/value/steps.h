/* What the steps of the effect language are worth. */
#ifndef TACTICS_VALUE_STEPS_H
#define TACTICS_VALUE_STEPS_H

#include "engine/tactics/value/estimate.h"

float worth_of_steps(Estimate *estimate, NodeRef steps);

#endif
