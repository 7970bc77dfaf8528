/* Grapples, and every other effect that an action can end. */
#ifndef RULES_GRAPPLES_H
#define RULES_GRAPPLES_H

#include "engine/rules/fight.h"

bool is_holding(const Fight *fight, CreatureId holder, CreatureId held);
int count_held_by_hand(const Fight *fight, CreatureId holder);
const Effect *escapable_effect(const Fight *fight, CreatureId actor, CreatureId bearer);
void free_a_limb(Fight *fight, CreatureId holder, FeatureRef limb, CreatureId next_target);

#endif
