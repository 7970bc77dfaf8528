/* What a creature has beyond its present stat block: lent features, and what it keeps in another form. */
#ifndef RULES_LENT_FEATURES_H
#define RULES_LENT_FEATURES_H

#include "engine/rules/fight.h"

FeatureRef lent_feature_after(const Fight *fight, CreatureId who, FeatureRef ref, FeatureGroup group);
const Effect *lending_effect(const Fight *fight, CreatureId who, FeatureRef ref);

static inline FeatureRef next_in_range(const Fight *fight, FeatureRef after, FeatureRef first, int count,
                                       FeatureGroup group)
{
    FeatureRef ref = max_of(after + 1, first);
    ref += group && ref < first + count ? feature_at(fight, ref)->derived.skip[group] : 0;
    return ref < first + count ? ref : 0;
}

static inline FeatureRef next_feature_in(const Fight *fight, CreatureId who, FeatureRef ref,
                                         FeatureGroup group)
{
    const Block *block = block_of(fight, who);
    return RARELY(creature(fight, who)->derived.borrows)
               ? lent_feature_after(fight, who, ref, group)
               : next_in_range(fight, ref, block->first_feature, block->feature_count, group);
}

static inline FeatureRef own_feature_after(const Fight *fight, CreatureId who, FeatureRef ref)
{
    return next_feature_in(fight, who, ref, FEATURES_ALL);
}

#define FOR_OWN_IN(ref, fight, who, group)                                                                   \
    for (FeatureRef ref = 0; (ref = next_feature_in(fight, who, ref, group));)
#define FOR_OWN(ref, fight, who) FOR_OWN_IN (ref, fight, who, FEATURES_ALL)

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
