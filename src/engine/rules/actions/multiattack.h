/* Whether one more attack fits the Attack action. Attacks may come in any order, and a part may allow
 * several, so this is a matching: by Hall's theorem it exists when no set of parts is wanted beyond its room.
 */
#ifndef RULES_MULTIATTACK_H
#define RULES_MULTIATTACK_H

#include "engine/rules/fight.h"

/* How many attacks the action would still hold after this one, or -1 if it has no room. */
int attacks_left_after(const Fight *fight, CreatureId who, FeatureRef feature);

/* A form with no Multiattack of its own has the Attack action of a creature that keeps its features. */
static inline FeatureRef multiattack_of(const Fight *fight, CreatureId who)
{
    FeatureRef own = block_of(fight, who)->derived.multiattack;
    if (!own && has_rule(creature(fight, who), RULE_KEEPS_FEATURES))
        return true_block_of(fight, who)->derived.multiattack;
    return own;
}

#endif
