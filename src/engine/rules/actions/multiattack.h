/* Whether one more attack fits the Attack action. Attacks may come in any order, and a part may allow
 * several, so this is a matching: by Hall's theorem it exists when no set of parts is wanted beyond its room.
 */
#ifndef RULES_MULTIATTACK_H
#define RULES_MULTIATTACK_H

#include "engine/rules/fight.h"

/* How many attacks the action would still hold after this one, or -1 if it has no room. */
int attacks_left_after(const Fight *fight, CreatureId who, FeatureRef feature);

#endif
