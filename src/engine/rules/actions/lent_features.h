/* What a creature has beyond its present stat block: lent features, and what it keeps in another form. */
#ifndef RULES_LENT_FEATURES_H
#define RULES_LENT_FEATURES_H

#include "engine/rules/fight.h"

FeatureRef lent_feature_after(const Fight *fight, CreatureId who, FeatureRef ref, Sort sort);
const Effect *lending_effect(const Fight *fight, CreatureId who, FeatureRef ref);

static inline FeatureRef next_in_range(const Fight *fight, FeatureRef after, FeatureRef first, int count,
                                       Sort sort)
{
    FeatureRef ref = max_of(after + 1, first);
    ref += sort && ref < first + count ? feature_at(fight, ref)->derived.skip[sort] : 0;
    return ref < first + count ? ref : 0;
}

static inline FeatureRef sort_after(const Fight *fight, CreatureId who, FeatureRef ref, Sort sort)
{
    const Block *block = block_of(fight, who);
    return RARELY(creature(fight, who)->derived.borrows)
               ? lent_feature_after(fight, who, ref, sort)
               : next_in_range(fight, ref, block->first_feature, block->feature_count, sort);
}

static inline FeatureRef own_feature_after(const Fight *fight, CreatureId who, FeatureRef ref)
{
    return sort_after(fight, who, ref, SORT_ANY);
}

#define FOR_SORT(ref, fight, who, sort) for (FeatureRef ref = 0; (ref = sort_after(fight, who, ref, sort));)
#define FOR_OWN(ref, fight, who) FOR_SORT (ref, fight, who, SORT_ANY)

static inline bool has_grants(const Fight *fight, CreatureId who)
{
    return block_of(fight, who)->derived.has_grants || creature(fight, who)->derived.borrows;
}

/* Its numbers as they stand, in another form or drained. */
int modifier_of(const Fight *fight, CreatureId who, int ability);
int save_of(const Fight *fight, CreatureId who, int ability);
int skill_of(const Fight *fight, CreatureId who, int skill);
int attack_ability(const Fight *fight, CreatureId who, FeatureRef attack); /* -1 for none */

#endif
