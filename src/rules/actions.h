/* From a command to its events: check it, pay for it, carry it out. */
#ifndef RULES_ACTIONS_H
#define RULES_ACTIONS_H

#include "rules/movement.h"

/* What checking a command found out, so that carrying it out need not look again. */
typedef struct {
    Cost cost;
    FeatureRef paid_through; /* the feature that lets it pay that way, or 0 */
    Path path;
} Plan;

/* economy.c */
Refusal check_payable(const Fight *fight, CreatureId who, Cost cost);
Refusal check_available(const Fight *fight, CreatureId who, FeatureRef feature);
Refusal choose_turn_cost(const Fight *fight, const Command *command, Plan *plan);
void pay(Fight *fight, const Command *command, const Plan *plan);
void recharge_features(Fight *fight, CreatureId who);

/* multiattack.c: how many attacks the action would still hold after this one, or -1 if it has no room. */
int attacks_left_after(const Fight *fight, CreatureId who, FeatureRef feature);

/* legal.c. The one judge of commands: options are whatever it accepts. It reads only what the actor knows. */
Refusal check_command(const Fight *fight, const Question *question, const Command *command, Plan *plan);

/* The parts of that check: the feature and its cost, then the target apart from where it stands. */
Refusal check_feature(const Fight *fight, const Question *question, const Command *command, Plan *plan);
Refusal check_target_kind(const Fight *fight, CreatureId actor, FeatureRef with, CreatureId target);

static inline int farthest_feet(const Feature *feature)
{
    return max_of(feature->reach, feature->long_range);
}

/* options.c. The visitor returns false to stop; so does this, if it was stopped. `verbs` is a set. */
typedef bool OptionVisitor(void *context, const Command *option);
bool visit_options(const Fight *fight, const Question *question, int verbs, OptionVisitor *visit,
                   void *context);

/* perform.c */
/* Asks in the middle of a rule, unless there is nothing to choose, and carries the answer out. False if the
 * creature passes. */
bool offer(Fight *fight, const Question *question, Occasion *now);

static inline Question turn_question(const World *world)
{
    return (Question){.kind = world->over ? ASK_NOTHING : ASK_TURN, .actor = world->turn};
}

/* Checks one command of a turn and plays on to the next decision of a turn. */
void play_command(Fight *fight, const Command *command);

#endif
