/* Whom and where a feature may be aimed at. */
#ifndef RULES_AIM_H
#define RULES_AIM_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

/* Is this a creature that the feature can be aimed at, wherever it stands? */
Refusal check_target_kind(const Fight *fight, CreatureId actor, FeatureRef with, CreatureId target);

/* Checks all the targets and points of a command. */
Refusal check_aim(const Fight *fight, const Question *question, const Command *command);

/* The scope that a command would open, as its actor can judge it. It borrows `now` and `casting`. */
Scope foreseen_scope(const Fight *fight, const Command *command, MomentDetails *now, Casting *casting);

#endif
