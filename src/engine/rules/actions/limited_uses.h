/* A feature's own uses, and the pools that several draw on. */
#ifndef RULES_LIMITED_USES_H
#define RULES_LIMITED_USES_H

#include "engine/rules/fight.h"

/* A pool is a feature with `uses`; with no name, `otherwise` is meant. */
FeatureRef pool_named(const Fight *fight, CreatureId who, NodeRef name, FeatureRef otherwise);
int uses_left(const Fight *fight, CreatureId who, FeatureRef pool);
void expend(Fight *fight, CreatureId who, FeatureRef pool, int uses); /* or if negative, regains */

Refusal check_available(const Fight *fight, CreatureId who, FeatureRef feature);
void spend_use(Fight *fight, CreatureId who, FeatureRef feature);
void recharge_features(Fight *fight, CreatureId who);

#endif
