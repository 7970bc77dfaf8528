/* What things cost: the action, the Bonus Action, the Reaction, and a feature's own uses. */
#include "rules/actions.h"

static Refusal check_turn_resource(const Creature *who, Cost cost)
{
    bool action = cost == COST_ACTION;
    if (has_rule(who, action ? RULE_NO_ACTIONS : RULE_NO_BONUS_ACTIONS))
        return REFUSED_cannot_act;
    if (who->paid & BIT(cost))
        return action ? REFUSED_no_action : REFUSED_no_bonus_action;
    if ((has_rule(who, RULE_ACTION_OR_BONUS) && (who->paid & (BIT(COST_ACTION) | BIT(COST_BONUS)))) ||
        (action && has_rule(who, RULE_ACTION_OR_MOVE) && who->feet_moved))
        return REFUSED_cannot_act;
    return ACCEPTED;
}

Refusal check_payable(const Fight *fight, CreatureId id, Cost cost)
{
    const Creature *who = creature(fight, id);
    switch (cost) {
    case COST_ACTION:
    case COST_BONUS:
        return check_turn_resource(who, cost);
    case COST_REACTION:
        return can_react(who) ? ACCEPTED : who->paid & BIT(cost) ? REFUSED_no_reaction : REFUSED_cannot_act;
    case COST_LEGENDARY:
        if (who->legendary_spent >= block_of(fight, id)->legendary_uses || !who->wiring.legendary)
            return REFUSED_no_legendary_action;
        return who->status != STATUS_UP || has_rule(who, RULE_NO_ACTIONS) ? REFUSED_cannot_act : ACCEPTED;
    case COST_FREE:
        return ACCEPTED;
    default:
        return has_rule(who, RULE_NO_ACTIONS) ? REFUSED_cannot_act : ACCEPTED;
    }
}

/* A spell draws on the limits of the feature that casts it, unless that one is used in its own right. */
static FeatureRef drawn_on(const Fight *fight, FeatureRef ref)
{
    FeatureRef parent = ref - feature_at(fight, ref)->via;
    return parent == ref || feature_at(fight, parent)->steps ? 0 : parent;
}

Refusal check_available(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    const Tally *tally = is_limited(feature) ? find_tally(fight->world, who, ref - feature->variant) : NULL;
    if (tally && feature->uses && tally->spent >= feature->uses)
        return REFUSED_no_uses;
    if (tally && tally->recharging)
        return REFUSED_recharging;
    if (!holds_for(fight, who, who, ref, feature->requires))
        return REFUSED_requirement;
    return feature->via && drawn_on(fight, ref) ? check_available(fight, who, drawn_on(fight, ref))
                                                : ACCEPTED;
}

static FeatureRef find_grant(const Fight *fight, const Command *command, Cost cost)
{
    FOR_OWN(ref, fight, command->actor)
    {
        const Feature *grant = feature_at(fight, ref);
        if (grant->grants && grant->cost == (int32_t)cost &&
            (is_among(fight, grant->grants, command->with) ||
             is_any_attack(fight, grant->grants, command->with)) &&
            check_available(fight, command->actor, ref) == ACCEPTED)
            return ref;
    }
    return 0;
}

Refusal choose_turn_cost(const Fight *fight, const Command *command, Plan *plan)
{
    const Creature *who = creature(fight, command->actor);
    Cost usual = (Cost)feature_at(fight, command->with)->cost;
    plan->cost = command->cost == COST_USUAL ? usual : command->cost;
    if (command->cost != COST_BONUS && fight->world->flurry.total &&
        attacks_left_after(fight, command->actor, command->with) >= 0) {
        plan->cost = COST_ATTACK;
    } else if (usual == COST_INTERACTION && plan->cost != COST_BONUS) {
        plan->cost = who->paid & BIT(COST_INTERACTION) ? COST_ACTION : plan->cost;
    } else if (plan->cost != usual) {
        plan->paid_through = find_grant(fight, command, plan->cost);
        if (!plan->paid_through)
            return REFUSED_wrong_cost;
    }
    Refusal refusal = check_payable(fight, command->actor, plan->cost);
    if (refusal == REFUSED_no_action && has_grants(fight, command->actor) &&
        (plan->paid_through = find_grant(fight, command, COST_FREE))) {
        plan->cost = COST_FREE;
        refusal = ACCEPTED;
    }
    return refusal == ACCEPTED && plan->paid_through && has_rule(who, RULE_NO_ACTIONS) ? REFUSED_cannot_act
                                                                                       : refusal;
}

void spend_use(Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    if (feature->via)
        spend_use(fight, who, drawn_on(fight, ref));
    if (!is_limited(feature))
        return;
    const Tally *tally = find_tally(fight->world, who, ref - feature->variant);
    EMIT(fight, tally, .who = who, .with = ref - feature->variant,
         .tally = {(tally ? tally->spent : 0) + 1, feature->recharge || feature->once_a_round});
}

void pay(Fight *fight, const Command *command, const Plan *plan)
{
    if (plan->cost != COST_FREE && plan->cost != COST_ATTACK)
        EMIT(fight, pays, .who = command->actor, .value = (int32_t)plan->cost);
    if (plan->cost == COST_ATTACK ||
        (plan->cost == COST_ACTION && attacks_left_after(fight, command->actor, command->with) >= 0))
        EMIT(fight, strikes, .who = command->actor, .with = command->with);
    if (feature_at(fight, command->with)->kind != KIND_SPELL)
        spend_use(fight, command->actor, command->with);
    spend_use(fight, command->actor, plan->paid_through);
}

void recharge_features(Fight *fight, CreatureId who)
{
    const Tally *tallies = section_rows(fight->world, SECTION_TALLIES);
    for (const Tally *tally = tallies; tally < tallies + fight->world->sections[SECTION_TALLIES].count;
         tally++) {
        FeatureRef ref = tally->feature;
        int needed = feature_at(fight, ref)->recharge;
        if (tally->who != who || !tally->recharging)
            continue;
        uint16_t face = needed ? (uint16_t)roll_die(fight, 6) : 0;
        if (needed)
            NOTE(fight, dice, .who = who, .with = ref, .faces = {&face, 1},
                 .dice = {{1, 1, 6, 0, 0}, 0, face, 0});
        if (face >= needed)
            EMIT(fight, tally, .who = who, .with = ref, .tally = {tally->spent, false});
    }
}
