#include "engine/rules/actions/hands.h"

#include "engine/rules/actions/plan.h"

static int hands_needed(const Creature *who, const Feature *weapon)
{
    return (weapon->gear.properties & BIT(GEAR_TWO_HANDED)) &&
                   !(who->mount && (weapon->gear.properties & BIT(GEAR_ONE_HAND_IF_MOUNTED)))
               ? 2
               : 1;
}

static bool is_held(const Fight *fight, FeatureRef held, const Feature *weapon)
{
    return held && feature_at(fight, held)->key == weapon->key;
}

Refusal plan_hands(const Fight *fight, const Command *command, Plan *plan)
{
    const Creature *who = creature(fight, command->actor);
    const Feature *weapon = feature_at(fight, command->with);
    int room = 2 - block_of(fight, command->actor)->shield - hands_needed(who, weapon);
    bool held = is_held(fight, who->hands[0], weapon) || is_held(fight, who->hands[1], weapon);
    bool thrown = (weapon->gear.properties & BIT(GEAR_THROWN)) && command->target &&
                  feet_apart(fight, command->actor, command->target) > weapon->attack.reach_feet;
    FeatureRef other = is_held(fight, who->hands[0], weapon) ? who->hands[1] : who->hands[0];
    int others = (who->hands[0] != 0) + (who->hands[1] != 0) - held;
    if (room < 0)
        return REFUSED_hands_full;
    int swaps = max_of(0, others - room) + (!held && !thrown);
    int allowed = plan->cost == COST_ATTACK ? fight->world->attacks_made.total + 1 - who->swaps
                                            : plan->cost == COST_ACTION;
    if (plan->paid_through && who->acting)
        allowed = fight->world->attacks_made.total + (plan->cost == COST_FREE) - who->swaps;
    plan->hands.interacts = swaps > max_of(0, allowed);
    if (swaps > max_of(0, allowed) + (who->acting && !(who->paid & BIT(COST_INTERACTION))))
        return REFUSED_not_in_hand;
    other = room && others ? other : 0;
    plan->hands.held[0] = thrown ? other : command->with;
    plan->hands.held[1] = thrown ? 0 : other;
    plan->hands.swaps = swaps - plan->hands.interacts;
    plan->hands.changes = swaps || (thrown && held);
    return ACCEPTED;
}
