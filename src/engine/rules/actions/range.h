/* Where a feature acts from, and how far it reaches. */
#ifndef RULES_RANGE_H
#define RULES_RANGE_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

/* The actor's own space, or that of a creature through which it casts its spells. */
Box casting_space(const Fight *fight, CreatureId actor, FeatureRef with);

Box distant_origin_of(const Fight *fight, CreatureId actor, FeatureRef with);

/* The space that a feature's range is measured from. */
static inline Box origin_of(const Fight *fight, CreatureId actor, FeatureRef with)
{
    if (feature_at(fight, with)->aiming.from_zone || has_rule(creature(fight, actor), RULE_SEES_BY_SUMMONS))
        return distant_origin_of(fight, actor, with);
    return creature(fight, actor)->box;
}

/* The familiar that would deliver a touch spell to a target out of the caster's reach, or NOBODY. */
CreatureId deliverer_of(const Fight *fight, CreatureId caster, FeatureRef with, CreatureId target);

int range_of(const Fight *fight, CreatureId who, FeatureRef with, int feet);

/* Can the scope's feature still get from its origin to its target, which was `feet` away when it was aimed?
 */
bool is_still_in_range(const Fight *fight, const Scope *scope, int feet);

MaybePoint remote_point(const Fight *fight, const Command *command);

static inline int farthest_feet(const Feature *feature)
{
    return max_of(feature->attack.reach_feet, feature->aiming.long_range_feet);
}

#endif
