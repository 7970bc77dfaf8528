#include "engine/rules/actions/multiattack.h"

#include "engine/rules/actions/feature_names.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"

enum { NO_ROOM = -1 };

/* Attacks of one kind, which need room in a plan. */
typedef struct {
    int shares; /* a bit for each part of the plan that they could fill */
    int count;
} Demand;

static bool fills_share(const Fight *fight, const Node *share, FeatureRef ref)
{
    if (share->share.names)
        return is_among(fight, share->share.names, ref);
    const Feature *feature = feature_at(fight, ref);
    return feature->attack.kind || feature->attack.unarmed || feature->timing.replaces_attack;
}

static int shares_for(const Fight *fight, const Node *plan, FeatureRef ref)
{
    int shares = 0, index = 0;
    FOR_NODES (share, fight->content, plan->plan.shares) {
        if (fills_share(fight, share, ref))
            shares |= BIT(index);
        index++;
    }
    return shares;
}

static int size_of_share(const Fight *fight, const Node *share)
{
    const Amount *count = &node_at(fight, share->share.count)->amount;
    if (!count->varies)
        return count->flat;
    CreatureId who = fight->world->turn;
    Scope scope = {.self = who, .target = who, .source = who, .now = &(MomentDetails){0}};
    return fixed_amount(fight, &scope, share->share.count);
}

/* The attacks fit if every set of shares has room for all those that can go nowhere else. */
static bool all_fit(const Demand *demands, int demand_count, const int *rooms, int share_count)
{
    for (int set = 0; set < BIT(share_count); set++) {
        int room = 0;
        FOR_BITS (share, set)
            room += rooms[share];
        for (int i = 0; i < demand_count; i++) {
            if (!(demands[i].shares & ~set))
                room -= demands[i].count;
        }
        if (room < 0)
            return false;
    }
    return true;
}

static int room_after(const Fight *fight, const Node *plan, const AttacksMade *attacks, FeatureRef feature)
{
    Demand demands[MAX_NAMED_ATTACKS + 1] = {{.shares = shares_for(fight, plan, feature), .count = 1}};
    if (!demands[0].shares)
        return NO_ROOM;
    int rooms[MAX_SHARES], share_count = 0, total_room = 0;
    FOR_NODES (share, fight->content, plan->plan.shares) {
        rooms[share_count] = size_of_share(fight, share);
        total_room += rooms[share_count++];
    }
    for (int i = 0; i < attacks->kinds; i++)
        demands[i + 1] = (Demand){.shares = shares_for(fight, plan, attacks->made[i].feature),
                                  .count = attacks->made[i].count};
    if (attacks->total && !all_fit(demands, attacks->kinds + 1, rooms, share_count))
        return NO_ROOM;
    return total_room - attacks->total - 1;
}

static bool has_attacked_with(const AttacksMade *attacks, FeatureRef feature)
{
    for (int i = 0; i < attacks->kinds; i++) {
        if (attacks->made[i].feature == feature)
            return true;
    }
    return false;
}

int attacks_left_after(const Fight *fight, CreatureId who, FeatureRef feature)
{
    FeatureRef ref = multiattack_of(fight, who);
    if (!ref || who != fight->world->turn || has_rule(creature(fight, who), RULE_ONE_ATTACK))
        return NO_ROOM;
    const Feature *multiattack = feature_at(fight, ref);
    const AttacksMade *attacks = &fight->world->attacks_made;
    if (attacks->kinds == MAX_NAMED_ATTACKS && !has_attacked_with(attacks, feature))
        return NO_ROOM;
    if (!holds_for(fight, who, who, ref, multiattack->requirement))
        return NO_ROOM;
    bool fires_once =
        (feature_at(fight, feature)->gear.properties & BIT(GEAR_LOADING)) && block_of(fight, who)->character;
    if (fires_once && has_attacked_with(attacks, feature))
        return NO_ROOM;
    int most = NO_ROOM;
    FOR_NODES (plan, fight->content, multiattack->multiattack_plans) {
        if (holds_for(fight, who, who, ref, plan->plan.test))
            most = max_of(most, room_after(fight, plan, attacks, feature));
    }
    return most;
}
