/* Short and Long Rests, which are taken before a fight or after it. */
#ifndef RULES_RESTS_H
#define RULES_RESTS_H

#include "engine/rules/fight.h"

static inline bool is_rest(const Fight *fight, FeatureRef ref)
{
    return feature_at(fight, ref)->steps && node_at(fight, feature_at(fight, ref)->steps)->kind == STEP_rest;
}

int rounds_of_rest(bool is_long);

/* For a creature and its summons, outside a fight: ends what runs out, and shortens what does not. */
void let_time_pass(Fight *fight, CreatureId who, int rounds);

#endif
