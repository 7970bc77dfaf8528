/* Carries out a command that has been checked. */
#ifndef RULES_PERFORM_H
#define RULES_PERFORM_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

/* NOBODY if it gives the attack or the spell up. */
CreatureId ask_for_new_target(Fight *fight, CreatureId actor, FeatureRef with, CreatureId old);

/* Asks in the middle of a rule, unless there is nothing to choose, and carries the answer out. False if the
 * creature passes. */
bool offer(Fight *fight, const Question *question, MomentDetails *now);

/* Carries out a command that a rule compels, if it is legal. */
Refusal compel_command(Fight *fight, const Question *question, const Command *command);

static inline Refusal precast(Fight *fight, const Command *command)
{
    return compel_command(fight, &(Question){.kind = ASK_PRECAST, .actor = command->actor}, command);
}

/* Has its caster brought this spell from an earlier fight? Such effects have serials up to `last_carried`. */
bool is_still_running(const Fight *fight, const Command *cast, int last_carried);

/* Checks one command of a turn and plays on to the next decision of a turn. */
void play_command(Fight *fight, const Question *question, const Command *command);

#endif
