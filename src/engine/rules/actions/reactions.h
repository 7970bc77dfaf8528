/* Acting out of turn: Opportunity Attacks, readied actions, Legendary Actions and Lair Actions. */
#ifndef RULES_REACTIONS_H
#define RULES_REACTIONS_H

#include "engine/rules/fight.h"

static inline bool can_react(const Creature *who)
{
    return who->status == STATUS_UP && !(who->paid & BIT(COST_REACTION)) && !has_rule(who, RULE_NO_REACTIONS);
}

static inline bool can_take_opportunity(const Creature *who)
{
    bool spare = who->reactions_taken <= who->derived.extra_reactions && who->status == STATUS_UP &&
                 !has_rule(who, RULE_NO_REACTIONS);
    return (can_react(who) || spare) && !has_rule(who, RULE_NO_OPPORTUNITY_ATTACKS);
}

static inline bool leaves_reach(const Fight *fight, CreatureId watcher, Box from, Box to)
{
    int reach = creature(fight, watcher)->derived.reach;
    Box box = creature(fight, watcher)->box;
    return feet_between(fight, box, from) <= reach && feet_between(fight, box, to) > reach;
}

/* Would it, if the watcher saw it? */
bool step_could_provoke(const Fight *fight, CreatureId watcher, CreatureId mover, Box from, Box to,
                        Mode mode);

/* Offers an Opportunity Attack to each foe whose reach this step leaves. */
void provoke(Fight *fight, CreatureId mover, Box to, Mode mode);

void cue_all_readied(Fight *fight, Cue cue, CreatureId actor);
void offer_legendary_actions(Fight *fight, CreatureId after);

/* To each creature in its lair that has not had that chance in this round. Returns whether there was any. */
bool offer_lair_actions(Fight *fight);

/* Offers their readied actions to those who were waiting for `actor` to do this. */
static inline void cue_readied(Fight *fight, Cue cue, CreatureId actor)
{
    if (has_had(fight->world, EFFECT_READIED))
        cue_all_readied(fight, cue, actor);
}

#endif
