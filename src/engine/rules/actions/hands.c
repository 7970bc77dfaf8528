#include "engine/rules/actions/hands.h"

#include "engine/rules/actions/plan.h"

enum { HANDS = 2 };

static int hands_needed(const Creature *who, const Feature *weapon)
{
    if (who->mount && (weapon->gear.properties & BIT(GEAR_ONE_HAND_IF_MOUNTED)))
        return 1;
    return weapon->gear.properties & BIT(GEAR_TWO_HANDED) ? HANDS : 1;
}

static bool is_held(const Fight *fight, FeatureRef held, const Feature *weapon)
{
    return held && feature_at(fight, held)->key == weapon->key;
}

/* How many weapons it can draw or stow as part of this attack and those before it. */
static int swaps_allowed(const Fight *fight, const Creature *who, const Plan *plan)
{
    int unused = fight->world->attacks_made.total - who->swaps;
    if (plan->paid_through && who->acting)
        return max_of(0, plan->cost == COST_FREE ? unused + 1 : unused);
    if (plan->cost == COST_ATTACK)
        return max_of(0, unused + 1);
    return plan->cost == COST_ACTION ? 1 : 0;
}

Refusal plan_hands(const Fight *fight, const Command *command, Plan *plan)
{
    const Creature *who = creature(fight, command->actor);
    const Feature *weapon = feature_at(fight, command->with);
    int spare_hands = HANDS - block_of(fight, command->actor)->shield - hands_needed(who, weapon);
    if (spare_hands < 0)
        return REFUSED_hands_full;
    bool held = is_held(fight, who->hands[0], weapon) || is_held(fight, who->hands[1], weapon);
    bool thrown = (weapon->gear.properties & BIT(GEAR_THROWN)) && command->target &&
                  feet_apart(fight, command->actor, command->target) > weapon->attack.reach_feet;
    int other_weapons = (who->hands[0] != 0) + (who->hands[1] != 0) - held;

    int swaps = max_of(0, other_weapons - spare_hands);
    if (!held && !thrown) /* A thrown weapon is drawn as part of the throw. */
        swaps++;
    int allowed = swaps_allowed(fight, who, plan);
    bool can_interact = who->acting && !(who->paid & BIT(COST_INTERACTION));
    if (swaps > allowed + can_interact)
        return REFUSED_not_in_hand;

    FeatureRef kept = 0;
    if (spare_hands && other_weapons)
        kept = is_held(fight, who->hands[0], weapon) ? who->hands[1] : who->hands[0];
    plan->hands.held[0] = thrown ? kept : command->with;
    plan->hands.held[1] = thrown ? 0 : kept;
    plan->hands.interacts = swaps > allowed;
    plan->hands.swaps = swaps - plan->hands.interacts;
    plan->hands.changes = swaps || (thrown && held);
    return ACCEPTED;
}
