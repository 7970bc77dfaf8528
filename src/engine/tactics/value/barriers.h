/* The worth of what a zone keeps apart: walls, cages, fog and darkness. */
#ifndef TACTICS_VALUE_BARRIERS_H
#define TACTICS_VALUE_BARRIERS_H

#include "engine/tactics/value/estimate.h"

float worth_of_barrier(const Estimate *estimate, const Lasting *lasting, const Region *region, float rounds);

#endif
