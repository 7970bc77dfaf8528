#include "engine/rules/actions/costs.h"

#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/rules/actions/feature_names.h"
#include "engine/rules/actions/hands.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/multiattack.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"

static Refusal check_turn_resource(const Creature *who, Cost cost)
{
    bool action = cost == COST_ACTION, only_one = has_rule(who, RULE_ACTION_OR_BONUS);
    if (has_rule(who, action ? RULE_NO_ACTIONS : RULE_NO_BONUS_ACTIONS))
        return REFUSED_cannot_act;
    if (who->paid & BIT(cost))
        return action ? REFUSED_no_action : REFUSED_no_bonus_action;
    if (only_one && (who->paid & (BIT(COST_ACTION) | BIT(COST_BONUS))))
        return REFUSED_action_or_bonus;
    if (has_rule(who, RULE_ACTION_OR_MOVE) && who->feet_moved && (action || only_one))
        return REFUSED_action_or_move;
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
        if (can_react(who))
            return ACCEPTED;
        return who->paid & BIT(cost) ? REFUSED_no_reaction : REFUSED_cannot_act;
    case COST_LEGENDARY:
        if (who->legendary_spent >= block_of(fight, id)->legendary_uses || !who->derived.legendary)
            return REFUSED_no_legendary_action;
        return who->status != STATUS_UP || has_rule(who, RULE_NO_ACTIONS) ? REFUSED_cannot_act : ACCEPTED;
    case COST_LAIR:
        return who->status != STATUS_UP || has_rule(who, RULE_NO_ACTIONS) ? REFUSED_cannot_act : ACCEPTED;
    case COST_FREE:
        return ACCEPTED;
    default:
        return has_rule(who, RULE_NO_ACTIONS) ? REFUSED_cannot_act : ACCEPTED;
    }
}

/* Among the names, "spell" stands for any spell that takes one action, and "item" for any use of an item. */
static bool is_granted(const Fight *fight, NodeRef names, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    if (feature->kind == KIND_SPELL && feature->cost == COST_ACTION && !feature->spell.casting_rounds &&
        names_include(fight->content, names, known_key(NAME_SPELL)))
        return true;
    if (feature->of_item && names_include(fight->content, names, known_key(NAME_ITEM)))
        return true;
    return is_among(fight, names, ref) || is_any_attack(fight, names, ref);
}

static bool can_pay_through(const Fight *fight, const Command *command, FeatureRef ref)
{
    const Feature *grant = feature_at(fight, ref);
    MomentDetails now = {.feature = command->with};
    Scope scope = {.self = command->actor,
                   .target = command->actor,
                   .source = command->actor,
                   .feature = ref,
                   .now = &now};
    return is_granted(fight, grant->grants, command->with) && holds(fight, &scope, grant->grants_test) &&
           check_available(fight, command->actor, ref) == ACCEPTED;
}

/* A feature that lets the command be paid for with `cost`, or 0. With `counted`, only one that has a number
 * of uses, such as a run of extra attacks that is under way. */
static FeatureRef find_grant(const Fight *fight, const Command *command, Cost cost, bool counted)
{
    FOR_OWN_IN (ref, fight, command->actor, FEATURES_WITH_GRANTS) {
        const Feature *grant = feature_at(fight, ref);
        if (grant->grants && grant->cost == cost && (grant->limits.uses || !counted) &&
            can_pay_through(fight, command, ref))
            return ref;
    }
    return 0;
}

/* Makes the plan free, if some feature grants that. */
static bool plan_for_free(const Fight *fight, const Command *command, Plan *plan, bool counted)
{
    plan->paid_through = find_grant(fight, command, COST_FREE, counted);
    if (!plan->paid_through)
        return false;
    plan->cost = COST_FREE;
    return true;
}

Refusal choose_turn_cost(const Fight *fight, const Command *command, Plan *plan)
{
    const Creature *who = creature(fight, command->actor);
    Cost usual = feature_at(fight, command->with)->cost;
    plan->cost = command->cost == COST_USUAL ? usual : command->cost;
    if (command->cost == COST_USUAL && who->derived.borrows && plan_for_free(fight, command, plan, true)) {
        /* Free uses that are under way come before anything else. */
    } else if (command->cost != COST_BONUS && fight->world->attacks_made.total &&
               attacks_left_after(fight, command->actor, command->with) >= 0) {
        plan->cost = COST_ATTACK;
    } else if (usual == COST_INTERACTION && plan->cost != COST_BONUS) {
        if (feature_at(fight, command->with)->aiming.needs == NEEDS_WEAPON &&
            unused_swaps(fight, command->actor))
            plan->cost = COST_FREE;
        else if (who->paid & BIT(COST_INTERACTION))
            plan->cost = COST_ACTION;
    } else if (plan->cost != usual) {
        plan->paid_through = find_grant(fight, command, plan->cost, false);
        if (!plan->paid_through)
            return REFUSED_wrong_cost;
    }
    Refusal refusal = check_payable(fight, command->actor, plan->cost);
    if (refusal == REFUSED_no_action && has_grants(fight, command->actor) &&
        plan_for_free(fight, command, plan, false))
        refusal = ACCEPTED;
    if (refusal == ACCEPTED && plan->paid_through && has_rule(who, RULE_NO_ACTIONS))
        return REFUSED_cannot_act;
    return refusal;
}

static bool is_part_of_attack_action(const Fight *fight, const Command *command, Cost cost)
{
    if (cost == COST_ATTACK)
        return true;
    return cost == COST_ACTION && multiattack_of(fight, command->actor) &&
           attacks_left_after(fight, command->actor, command->with) >= 0;
}

void pay(Fight *fight, const Command *command, const Plan *plan)
{
    CreatureId who = command->actor;
    const Feature *feature = feature_at(fight, command->with);
    if (plan->cost == COST_ACTION && feature->magical && !feature->works_by_itself &&
        block_of(fight, who)->character)
        EMIT(fight, pays, .who = who, .value = COST_MAGIC);
    if (RARELY(plan->cost == COST_LAIR))
        EMIT(fight, lair_turn, .who = who, .with = command->with);
    else if (plan->cost != COST_FREE && plan->cost != COST_ATTACK)
        EMIT(fight, pays, .who = who, .value = (int32_t)plan->cost);
    if (RARELY(plan->cost == COST_LEGENDARY)) {
        for (int paid = 1; paid < legendary_cost_of(feature); paid++)
            EMIT(fight, pays, .who = who, .value = COST_LEGENDARY);
    }
    if (RARELY(plan->hands.changes))
        change_hands(fight, command, &plan->hands);
    if (is_part_of_attack_action(fight, command, plan->cost))
        EMIT(fight, strikes, .who = who, .with = command->with);

    /* A spell spends its use when it is cast, which may be turns later. */
    bool may_be_limited =
        feature->spell.parent_distance | feature->limits.pool | feature->options.index | is_limited(feature);
    if (feature->kind != KIND_SPELL && may_be_limited)
        spend_use(fight, who, command->with);
    if (RARELY(plan->paid_through))
        spend_use(fight, who, plan->paid_through);
}
