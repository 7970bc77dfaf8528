/* The features that a creature has now: its stat block's, those that effects lend it, and those that it keeps
 * in another form. */
#ifndef RULES_LENT_FEATURES_H
#define RULES_LENT_FEATURES_H

#include "engine/rules/fight.h"

FeatureRef lent_feature_after(const Fight *fight, CreatureId who, FeatureRef ref, FeatureGroup group);
bool has_feature_named(const Fight *fight, CreatureId who, NodeRef names);
const Effect *lending_effect(const Fight *fight, CreatureId who, FeatureRef ref);

/* The next feature of a group after `after`, among `count` features from `first`; or 0. */
static inline FeatureRef next_in_range(const Fight *fight, FeatureRef after, FeatureRef first, int count,
                                       FeatureGroup group)
{
    FeatureRef ref = max_of(after + 1, first);
    if (group != FEATURES_ALL && ref < first + count)
        ref += feature_at(fight, ref)->derived.skip[group];
    return ref < first + count ? ref : 0;
}

enum { EVERY_FEATURE_GROUP = BIT(FEATURE_GROUPS) - 1 };

/* A bit for each group that one of `count` features from `first` is in. */
static inline int groups_among(const Fight *fight, FeatureRef first, int count)
{
    int groups = 0;
    for (int group = 0; group < FEATURE_GROUPS; group++)
        groups |= next_in_range(fight, 0, first, count, (FeatureGroup)group) ? BIT(group) : 0;
    return groups;
}

static inline bool may_borrow_from(const Fight *fight, CreatureId who, FeatureGroup group)
{
    const Derived *derived = &creature(fight, who)->derived;
    return RARELY(derived->borrows) && ((derived->lent_groups & BIT(group)) || fight->short_cuts_off);
}

/* The creature's next feature of a group after `ref`, lent ones included; or 0. */
static inline FeatureRef next_feature_in(const Fight *fight, CreatureId who, FeatureRef ref,
                                         FeatureGroup group)
{
    if (may_borrow_from(fight, who, group))
        return lent_feature_after(fight, who, ref, group);
    const Block *block = block_of(fight, who);
    return next_in_range(fight, ref, block->first_feature, block->feature_count, group);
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
    return block_of(fight, who)->derived.has_grants ||
           (creature(fight, who)->derived.lent_groups & BIT(FEATURES_WITH_GRANTS));
}

#endif
