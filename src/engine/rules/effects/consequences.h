/* What follows from the state of the fight rather than from any one act. */
#ifndef RULES_CONSEQUENCES_H
#define RULES_CONSEQUENCES_H

#include "engine/rules/fight.h"

void resolve_all_consequences(Fight *fight);

static inline bool may_have_consequences(const Fight *fight)
{
    if (fight->changed.anyone)
        return true;
    return fight->emitted != fight->changed.emitted_before &&
           (fight->changed.by_anything || anyone_in(fight->world, GROUP_RESTLESS));
}

/* Sees to whatever follows from the events so far. Most of the time one test shows that nothing does. */
static inline void resolve_consequences(Fight *fight)
{
    if (RARELY(fight->short_cuts_off) ||
        (RARELY(fight->world->watchful | effect_count(fight->world)) && may_have_consequences(fight)))
        resolve_all_consequences(fight);
}

#endif
