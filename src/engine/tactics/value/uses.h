/* What one use of a feature is worth, before its price. */
#ifndef TACTICS_VALUE_USES_H
#define TACTICS_VALUE_USES_H

#include "engine/tactics/value/estimate.h"

/* Of the estimate's command as it stands, on its one target, or at its point. */
float worth_of_use(Estimate *estimate);

/* Of so many attacks or shots at the command's target. */
float worth_of_attacks(Estimate *estimate, int count);

/* For a feature with an area: of its steps on one creature, if the area took it. */
float worth_in_area(const Estimate *estimate, CreatureId target);

float share_kept_after_backlash(const Estimate *estimate, const Forecast *forecast);

/* What the attacker would add to a hit at no cost: its traits' and effects' triggers, and free choices. */
float worth_of_riders(const Estimate *estimate, const Forecast *forecast, float damage);

/* The best that the estimate's target could do with a feature to a foe within its range and `extra_feet`. */
float worth_of_best_use(const Estimate *estimate, FeatureRef with, int extra_feet);

/* The same, of any feature that it has by those names. */
float worth_of_granted(const Estimate *estimate, NodeRef names, int extra_feet);

/* The nearest that a feature is used without penalty. */
static inline int best_feet(const Feature *feature)
{
    return max_of(feature->attack.reach_feet, feature->aiming.range_feet);
}

#endif
