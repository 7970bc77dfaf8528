/* Whom and where a feature may be aimed at. */
#ifndef RULES_AIM_H
#define RULES_AIM_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

Refusal check_target_kind(const Fight *fight, CreatureId actor, FeatureRef with, CreatureId target);

Refusal check_aim(const Fight *fight, const Question *question, const Command *command);
Box casting_space(const Fight *fight, CreatureId actor, FeatureRef with); /* its own, or one lent to it */
Box distant_origin_of(const Fight *fight, CreatureId actor, FeatureRef with);

static inline Box origin_of(const Fight *fight, CreatureId actor, FeatureRef with)
{
    return feature_at(fight, with)->aiming.from_zone || has_rule(creature(fight, actor), RULE_SEES_BY_SUMMONS)
               ? distant_origin_of(fight, actor, with)
               : creature(fight, actor)->box;
}

CreatureId deliverer_of(const Fight *fight, CreatureId caster, FeatureRef with,
                        CreatureId target); /* of a touch that it cannot reach */
int range_of(const Fight *fight, CreatureId who, FeatureRef with, int feet);
MaybePoint remote_point(const Fight *fight, const Command *command);

/* The scope that a command would open, as its actor can judge it. It borrows `now` and `casting`. */
Scope foreseen_scope(const Fight *fight, const Command *command, MomentDetails *now, Casting *casting);

static inline int farthest_feet(const Feature *feature)
{
    return max_of(feature->attack.reach_feet, feature->aiming.long_range_feet);
}

#endif
