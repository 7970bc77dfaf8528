#include "engine/rules/actions/multiattack.h"

#include "engine/rules/actions/feature_names.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"

typedef struct {
    int shares; /* a bit for each part of the plan that it could fill */
    int count;
} Demand;

static int shares_for(const Fight *fight, const Node *plan, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    int shares = 0, index = 0;
    FOR_NODES (node, fight->content, plan->plan.shares) {
        if (node->share.names
                ? is_among(fight, node->share.names, ref)
                : feature->attack.kind || feature->attack.unarmed || feature->timing.replaces_attack)
            shares |= BIT(index);
        index++;
    }
    return shares;
}

static int room_after(const Fight *fight, const Node *plan, const AttacksMade *attacks_made,
                      FeatureRef feature)
{
    Demand demands[MAX_NAMED_ATTACKS + 1] = {{shares_for(fight, plan, feature), 1}};
    if (!demands[0].shares)
        return -1;
    int rooms[MAX_SHARES], share_count = 0, total_room = 0;
    CreatureId who = fight->world->turn;
    FOR_NODES (node, fight->content, plan->plan.shares) {
        const Amount *count = &node_at(fight, node->share.count)->amount;
        rooms[share_count] =
            !count->varies
                ? count->flat
                : fixed_amount(
                      fight, &(Scope){.self = who, .target = who, .source = who, .now = &(MomentDetails){0}},
                      node->share.count);
        total_room += rooms[share_count++];
    }
    for (int i = 0; i < attacks_made->kinds; i++)
        demands[i + 1] =
            (Demand){shares_for(fight, plan, attacks_made->made[i].feature), attacks_made->made[i].count};
    for (int set = 0; attacks_made->total && set < BIT(share_count); set++) {
        int room = 0;
        for (int share = 0; share < share_count; share++)
            room += set & BIT(share) ? rooms[share] : 0;
        for (int i = 0; i <= attacks_made->kinds; i++)
            room -= demands[i].shares & ~set ? 0 : demands[i].count;
        if (room < 0)
            return -1;
    }
    return total_room - attacks_made->total - 1;
}

static bool can_be_counted(const AttacksMade *attacks_made, FeatureRef feature)
{
    for (int i = 0; i < attacks_made->kinds; i++) {
        if (attacks_made->made[i].feature == feature)
            return true;
    }
    return attacks_made->kinds < MAX_NAMED_ATTACKS;
}

int attacks_left_after(const Fight *fight, CreatureId who, FeatureRef feature)
{
    FeatureRef ref = block_of(fight, who)->derived.multiattack;
    const Feature *multiattack = feature_at(fight, ref);
    const AttacksMade *attacks_made = &fight->world->attacks_made;
    if (!ref || who != fight->world->turn || has_rule(creature(fight, who), RULE_ONE_ATTACK) ||
        !can_be_counted(attacks_made, feature) || !holds_for(fight, who, who, ref, multiattack->requirement))
        return -1;
    for (int i = 0; (feature_at(fight, feature)->gear.properties & BIT(GEAR_LOADING)) &&
                    block_of(fight, who)->character && i < attacks_made->kinds;
         i++) {
        if (attacks_made->made[i].feature == feature)
            return -1;
    }
    int most = -1;
    FOR_NODES (plan, fight->content, multiattack->multiattack_plans) {
        if (holds_for(fight, who, who, ref, plan->plan.test))
            most = max_of(most, room_after(fight, plan, attacks_made, feature));
    }
    return most;
}
