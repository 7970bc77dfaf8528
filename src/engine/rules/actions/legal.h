/* Is a command legal? Nothing here emits or rolls, so a refusal changes nothing. */
#ifndef RULES_LEGAL_H
#define RULES_LEGAL_H

#include "engine/rules/actions/plan.h"
#include "engine/rules/combat/attack.h"
#include "engine/rules/fight.h"

/* The one judge of commands: options are whatever it accepts. It reads only what the actor knows. */
Refusal check_command(const Fight *fight, const Question *question, const Command *command, Plan *plan);

/* The commonest use of an action, which check_feature has no ground to refuse. */
static inline bool opens_with_plain_attack(const Fight *fight, const Question *question, CreatureId actor,
                                           FeatureRef with)
{
    const Creature *who = creature(fight, actor);
    return feature_at(fight, with)->derived.plain && question->kind == ASK_TURN &&
           actor == fight->world->turn && who->acting && !fight->short_cuts_off &&
           !((who->paid & BIT(COST_ACTION)) | who->status | who->controlled | who->derived.borrows |
             (who->derived.modifier_kinds & (BIT64(MODIFIER_rule) | BIT64(MODIFIER_bars))) |
             fight->world->attacks_made.total | block_of(fight, actor)->character);
}

/* And for a plain attack, the commonest aim, which check_aim has no ground to refuse. */
static inline bool is_simply_aimed(const Fight *fight, const Command *command)
{
    return !(command->form | command->point_count | command->target_count) &&
           !has_had(fight->world, EFFECT_IMMUNITY) &&
           is_simple_melee_attack(fight, command->actor, feature_at(fight, command->with), command->target) &&
           is_present(creature(fight, command->target));
}

/* The part of check_command that is about the feature and its cost, whatever it is aimed at. */
Refusal check_feature(const Fight *fight, const Question *question, const Command *command, Plan *plan);

/* The rest of check_command, for a use of a feature that check_feature has passed. */
Refusal check_particulars(const Fight *fight, const Question *question, const Command *command);

#endif
