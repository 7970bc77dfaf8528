/* Tells a creature's traits, effects and reactions that a moment has come. */
#ifndef RULES_TRIGGERS_H
#define RULES_TRIGGERS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

/* The order is: traits, effects from the oldest, zones, then features that are a choice. */
void fire_listeners(Fight *fight, Moment moment, CreatureId self, CreatureId other, MomentDetails *now);
void offer_choices(Fight *fight, Moment moment, CreatureId self, MomentDetails *now);
void run_triggers(Fight *fight, Scope scope, Moment moment, NodeRef triggers, bool of_others);
void run_effect_triggers(Fight *fight, const Effect *effect, Moment moment, CreatureId other,
                         MomentDetails *now);

static inline bool has_listeners_among(const Fight *fight, MomentSet moments, CreatureId self)
{
    MomentSet heard = creature(fight, self)->derived.hooks | fight->world->watches | fight->zones.moments;
    return RARELY(heard & moments);
}

/* Could anything answer this moment? If not, a rule need not prepare its details. */
static inline bool has_listeners(const Fight *fight, Moment moment, CreatureId self)
{
    return has_listeners_among(fight, BIT64(moment), self);
}

/* Lets traits, effects and Reactions answer a moment of `self`. They may change `now`. */
static inline void fire(Fight *fight, Moment moment, CreatureId self, CreatureId other, MomentDetails *now)
{
    if (has_listeners(fight, moment, self))
        fire_listeners(fight, moment, self, other, now);
}

/* For a moment with no roll or damage at hand. */
static inline void fire_without_details(Fight *fight, Moment moment, CreatureId self, CreatureId other)
{
    if (has_listeners(fight, moment, self))
        fire_listeners(fight, moment, self, other, &(MomentDetails){0});
}

#endif
