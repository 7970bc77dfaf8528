#include "engine/rules/actions/costs.h"

#include "engine/base/names.h"
#include "engine/rules/actions/feature_names.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/multiattack.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"

static Refusal check_turn_resource(const Creature *who, Cost cost)
{
    bool action = cost == COST_ACTION;
    if (has_rule(who, action ? RULE_NO_ACTIONS : RULE_NO_BONUS_ACTIONS))
        return REFUSED_cannot_act;
    if (who->paid & BIT(cost))
        return action ? REFUSED_no_action : REFUSED_no_bonus_action;
    if ((has_rule(who, RULE_ACTION_OR_BONUS) && (who->paid & (BIT(COST_ACTION) | BIT(COST_BONUS)))) ||
        ((action || has_rule(who, RULE_ACTION_OR_BONUS)) && has_rule(who, RULE_ACTION_OR_MOVE) &&
         who->feet_moved))
        return REFUSED_cannot_act;
    return ACCEPTED;
}

Refusal check_payable(const Fight *fight, CreatureId id, Cost cost)
{
    const Creature *who = creature(fight, id);
    switch (cost) {
    case COST_ACTION:
    case COST_BONUS:
        return who->acting ? check_turn_resource(who, cost) : REFUSED_not_your_turn;
    case COST_REACTION:
        return can_react(who) ? ACCEPTED : who->paid & BIT(cost) ? REFUSED_no_reaction : REFUSED_cannot_act;
    case COST_LEGENDARY:
        if (who->legendary_spent >= block_of(fight, id)->legendary_uses || !who->derived.legendary)
            return REFUSED_no_legendary_action;
        return who->status != STATUS_UP || has_rule(who, RULE_NO_ACTIONS) ? REFUSED_cannot_act : ACCEPTED;
    case COST_FREE:
        return ACCEPTED;
    default:
        return has_rule(who, RULE_NO_ACTIONS) ? REFUSED_cannot_act : ACCEPTED;
    }
}

static bool allows(const Fight *fight, const Command *command, FeatureRef ref)
{
    const Feature *grant = feature_at(fight, ref);
    MomentDetails now = {.feature = command->with};
    Scope scope = {.self = command->actor,
                   .target = command->actor,
                   .source = command->actor,
                   .feature = ref,
                   .now = &now};
    bool any_spell = feature_at(fight, command->with)->kind == KIND_SPELL &&
                     feature_at(fight, command->with)->cost == COST_ACTION &&
                     !feature_at(fight, command->with)->spell.casting_rounds &&
                     names_include(fight->content, grant->grants, id_key("spell"));
    bool any_item = feature_at(fight, command->with)->of_item &&
                    names_include(fight->content, grant->grants, id_key("item"));
    return (any_spell || any_item || is_among(fight, grant->grants, command->with) ||
            is_any_attack(fight, grant->grants, command->with)) &&
           holds(fight, &scope, grant->grants_test) &&
           check_available(fight, command->actor, ref) == ACCEPTED;
}

/* With `counted`, only one that has a number of uses, such as a flurry that is under way. */
static FeatureRef find_grant(const Fight *fight, const Command *command, Cost cost, bool counted)
{
    FOR_OWN_IN (ref, fight, command->actor, FEATURES_WITH_GRANTS) {
        const Feature *grant = feature_at(fight, ref);
        if (grant->grants && grant->cost == cost && (grant->limits.uses || !counted) &&
            allows(fight, command, ref))
            return ref;
    }
    return 0;
}

Refusal choose_turn_cost(const Fight *fight, const Command *command, Plan *plan)
{
    const Creature *who = creature(fight, command->actor);
    Cost usual = (Cost)feature_at(fight, command->with)->cost;
    plan->cost = command->cost == COST_USUAL ? usual : command->cost;
    if (!command->cost && who->derived.borrows &&
        (plan->paid_through = find_grant(fight, command, COST_FREE, true))) {
        plan->cost = COST_FREE;
    } else if (command->cost != COST_BONUS && fight->world->attacks_made.total &&
               attacks_left_after(fight, command->actor, command->with) >= 0) {
        plan->cost = COST_ATTACK;
    } else if (usual == COST_INTERACTION && plan->cost != COST_BONUS) {
        plan->cost = who->paid & BIT(COST_INTERACTION) ? COST_ACTION : plan->cost;
    } else if (plan->cost != usual) {
        plan->paid_through = find_grant(fight, command, plan->cost, false);
        if (!plan->paid_through)
            return REFUSED_wrong_cost;
    }
    Refusal refusal = check_payable(fight, command->actor, plan->cost);
    if (refusal == REFUSED_no_action && has_grants(fight, command->actor) &&
        (plan->paid_through = find_grant(fight, command, COST_FREE, false))) {
        plan->cost = COST_FREE;
        refusal = ACCEPTED;
    }
    return refusal == ACCEPTED && plan->paid_through && has_rule(who, RULE_NO_ACTIONS) ? REFUSED_cannot_act
                                                                                       : refusal;
}

void pay(Fight *fight, const Command *command, const Plan *plan)
{
    if (RARELY(plan->hands.changes) && plan->hands.interacts)
        EMIT(fight, pays, .who = command->actor, .value = COST_INTERACTION);
    if (plan->cost == COST_ACTION && feature_at(fight, command->with)->magical &&
        block_of(fight, command->actor)->character)
        EMIT(fight, pays, .who = command->actor, .value = COST_MAGIC);
    if (plan->cost != COST_FREE && plan->cost != COST_ATTACK)
        EMIT(fight, pays, .who = command->actor, .value = (int32_t)plan->cost);
    for (int i = 1;
         RARELY(plan->cost == COST_LEGENDARY) && i < legendary_cost_of(feature_at(fight, command->with)); i++)
        EMIT(fight, pays, .who = command->actor, .value = COST_LEGENDARY);
    if (RARELY(plan->hands.changes))
        EMIT(fight, holds, .who = command->actor, .with = plan->hands.held[0],
             .holds = {plan->hands.held[1], plan->hands.swaps});
    if (plan->cost == COST_ATTACK ||
        (plan->cost == COST_ACTION && block_of(fight, command->actor)->derived.multiattack &&
         attacks_left_after(fight, command->actor, command->with) >= 0))
        EMIT(fight, strikes, .who = command->actor, .with = command->with);
    const Feature *feature = feature_at(fight, command->with);
    if (feature->kind != KIND_SPELL && (feature->spell.parent_distance | feature->limits.pool |
                                        feature->options.index | is_limited(feature)))
        spend_use(fight, command->actor, command->with);
    if (RARELY(plan->paid_through))
        spend_use(fight, command->actor, plan->paid_through);
}
