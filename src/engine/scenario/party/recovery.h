/* What the winners do between a fight and the next. docs/answers.md states these rulings. */
#ifndef PARTY_RECOVERY_H
#define PARTY_RECOVERY_H

#include "engine/scenario/scenario.h"

/* A longer rest is greater. */
typedef enum { NO_REST, SHORT_REST, LONG_REST } Rest;

/* The dying of a side die or pull through, in a fight that is over. */
void settle_the_dying(Fight *fight, int side);

/* The winners settle their dying and gather their weapons, unless they have already, and the fight's passing
 * effects end. `start` is the world that the fight began from. */
void regroup(Fight *fight, const World *start);

/* Once they have regrouped, ten minutes pass and then the rest. With `mends` they heal as mending.h says. */
void recuperate(Fight *fight, const fray_scenario *scenario, Rest rest, bool mends);

#endif
