/* A feature's own uses, and the pools that several draw on. */
#ifndef RULES_LIMITED_USES_H
#define RULES_LIMITED_USES_H

#include "engine/rules/fight.h"

/* A pool is a feature with `uses`; with no name, `otherwise` is meant. */
FeatureRef pool_named(const Fight *fight, CreatureId who, NodeRef name, FeatureRef otherwise);
int uses_left(const Fight *fight, CreatureId who, FeatureRef pool);

/* Spends uses of a pool, or regains them if `uses` is negative. */
void expend(Fight *fight, CreatureId who, FeatureRef pool, int uses);

/* Has the feature a use left, and is its requirement met? */
Refusal check_available(const Fight *fight, CreatureId who, FeatureRef feature);

void spend_use(Fight *fight, CreatureId who, FeatureRef feature);
void recharge_features(Fight *fight, CreatureId who);

#endif
