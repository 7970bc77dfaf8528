/* What follows from the state of the fight rather than from any one act. */
#ifndef RULES_CONSEQUENCES_H
#define RULES_CONSEQUENCES_H

#include "engine/rules/fight.h"

void settle_all(Fight *fight);

static inline void settle(Fight *fight)
{
    if (RARELY(fight->world->watchful | effect_count(fight->world)) &&
        (fight->stirred.anyone || fight->stirred.by_anything || anyone_in(fight->world, GROUP_RESTLESS)))
        settle_all(fight);
}

#endif
