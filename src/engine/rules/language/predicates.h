/* Testing predicates, and those that only join or turn others. */
#ifndef RULES_PREDICATES_H
#define RULES_PREDICATES_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

bool one_holds(const Fight *fight, const Scope *scope, const Node *predicate); /* and not those after it */

/* An empty predicate holds. */
bool all_hold(const Fight *fight, const Scope *scope, NodeRef predicates);

static inline bool holds(const Fight *fight, const Scope *scope, NodeRef predicates)
{
    return !predicates || all_hold(fight, scope, predicates);
}

/* What the answer of these predicates can change with: DEPENDS_ON_ITSELF, DEPENDS_ON_ANYTHING, or 0. */
static inline int depends_on(const Fight *fight, NodeRef predicates)
{
    if (!predicates)
        return 0;
    return node_at(fight, predicates)->predicate.is_private ? DEPENDS_ON_ITSELF : DEPENDS_ON_ANYTHING;
}

/* A feature's `requires` and `if`, as its owner can judge them. */
bool holds_for(const Fight *fight, CreatureId self, CreatureId target, FeatureRef feature,
               NodeRef predicates);

#endif
