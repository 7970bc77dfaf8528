/* Short and Long Rests, which are taken before a fight or after it. */
#ifndef RULES_RESTS_H
#define RULES_RESTS_H

#include "engine/rules/fight.h"

static inline bool is_rest(const Fight *fight, FeatureRef ref)
{
    return feature_at(fight, ref)->steps && node_at(fight, feature_at(fight, ref)->steps)->kind == STEP_rest;
}

#endif
