/* How hard a stat block hits, from its numbers alone. */
#include "engine/content/content.h"

static int mean_hit(const Content *content, const Block *block, const Feature *attack)
{
    enum { USUAL_AC = 14 };
    int damage = 1 + 100 * attack->gear.magic_bonus;
    FOR_NODES (node, content, attack->attack.damage)
        damage = min_of(100 * MAX_HP, damage + clamp(block_amount(content, block, attack, node->part.amount),
                                                     0, 100 * MAX_HP));
    int to_hit =
        attack->attack.to_hit == ALWAYS_HITS
            ? USUAL_AC
            : attack->gear.magic_bonus + block_amount(content, block, attack, attack->attack.to_hit) / 100;
    return damage / 20 * clamp(21 - USUAL_AC + to_hit, 1, 19);
}

int times_in_an_action(const Content *content, const Block *block, const Feature *attack)
{
    int most = 1;
    FOR_NODES (plan, content, content_feature(content, block->derived.multiattack)->multiattack_plans) {
        int times = 0;
        FOR_NODES (node, content, plan->plan.shares)
            times += !node->share.names || names_include(content, node->share.names, attack->key)
                         ? block_amount(content, block, NULL, node->share.count) / 100
                         : 0;
        most = max_of(most, min_of(times, 20));
    }
    return most;
}

MainAttack main_attack(const Content *content, const Block *block)
{
    MainAttack best = {0};
    FOR_FEATURES (ref, block) {
        const Feature *attack = content_feature(content, ref);
        int times = attack->attack.kind ? times_in_an_action(content, block, attack) : 0;
        int damage = times ? times * mean_hit(content, block, attack) : 0;
        if (times && (!best.attack || damage > best.damage))
            best = (MainAttack){attack, times, damage};
    }
    return best;
}
