#include "engine/content/offense.h"

enum { HUNDREDTHS = 100, D20_FACES = 20 };

static int best_attack_modifier(const Block *block, const Feature *feature)
{
    if (!feature || !feature->gear.abilities)
        return 0;
    int best = INT32_MIN;
    FOR_BITS (ability, feature->gear.abilities)
        best = max_of(best, block_modifier(block, ability));
    return best;
}

static int block_quantity(const Block *block, const Feature *feature, const Amount *amount, int variable)
{
    switch (variable) {
    case OF_PROFICIENCY:
        return block_proficiency(block);
    case OF_LEVEL:
        return block_rank(block) / CR_SCALE;
    case OF_CLASS_LEVEL:
        return amount->class_level ? amount->class_level : block->level;
    case OF_ATTACK_MOD:
        return best_attack_modifier(block, feature);
    default:
        return variable < ABILITIES ? block_modifier(block, variable) : 0;
    }
}

static int scaled_quantities(const Block *block, const Feature *feature, const Amount *amount)
{
    int sum = 0;
    FOR_BITS (variable, amount->of)
        sum += block_quantity(block, feature, amount, variable);
    FOR_BITS (variable, amount->less)
        sum -= block_quantity(block, feature, amount, variable);
    sum *= amount->times;
    if (amount->round_up)
        sum += amount->over - 1;
    return sum / amount->over;
}

static int mean_of_row(const Content *content, const Block *block, const Feature *feature,
                       const Amount *amount)
{
    int reached = block_amount(content, block, feature, amount->by) / HUNDREDTHS;
    NodeRef chosen = 0;
    FOR_NODES (row, content, amount->rows) {
        if (row->row.from <= reached)
            chosen = row->row.value;
    }
    return block_amount(content, block, feature, chosen);
}

int block_amount(const Content *content, const Block *block, const Feature *feature, NodeRef ref)
{
    const Amount *amount = &content_node(content, ref)->amount;
    if (!amount->varies)
        return amount->mean;
    int mean = amount->mean + HUNDREDTHS * scaled_quantities(block, feature, amount) +
               mean_of_row(content, block, feature, amount);
    if (amount->each)
        mean +=
            clamp(block_amount(content, block, feature, amount->per) / HUNDREDTHS, 0, MAX_TIMES_EACH) *
            min_of(block_amount(content, block, feature, amount->each), HUNDREDTHS * MAX_HP / MAX_TIMES_EACH);
    if (amount->at_most)
        mean = min_of(mean, block_amount(content, block, feature, amount->at_most));
    if (amount->at_least)
        mean = max_of(mean, block_amount(content, block, feature, amount->at_least));
    return mean;
}

/* The mean damage of one attack, in hundredths, with its chance to miss. */
static int mean_of_attack(const Content *content, const Block *block, const Feature *feature)
{
    enum { USUAL_AC = 14, MOST_DAMAGE = HUNDREDTHS * MAX_HP };
    int magic_bonus = feature->gear.magic_bonus;
    int damage = 1 + HUNDREDTHS * magic_bonus;
    FOR_NODES (part, content, feature->attack.damage) {
        int mean = block_amount(content, block, feature, part->part.amount);
        damage = min_of(MOST_DAMAGE, damage + clamp(mean, 0, MOST_DAMAGE));
    }
    int to_hit = USUAL_AC;
    if (feature->attack.to_hit != ALWAYS_HITS)
        to_hit = magic_bonus + block_amount(content, block, feature, feature->attack.to_hit) / HUNDREDTHS;
    /* A 1 always misses, and a 20 always hits. */
    int faces_that_hit = clamp(D20_FACES + 1 - USUAL_AC + to_hit, 1, D20_FACES - 1);
    return damage / D20_FACES * faces_that_hit;
}

int times_in_an_action(const Content *content, const Block *block, const Feature *attack)
{
    enum { MOST_TIMES = 20 };
    int most = 1;
    FOR_NODES (plan, content, content_feature(content, block->derived.multiattack)->multiattack_plans) {
        int times = 0;
        FOR_NODES (node, content, plan->plan.shares) {
            if (!node->share.names || names_include(content, node->share.names, attack->key))
                times += block_amount(content, block, NULL, node->share.count) / HUNDREDTHS;
        }
        most = max_of(most, min_of(times, MOST_TIMES));
    }
    return most;
}

MainAttack main_attack(const Content *content, const Block *block)
{
    MainAttack best = {0};
    FOR_FEATURES (ref, block) {
        const Feature *feature = content_feature(content, ref);
        if (!feature->attack.kind)
            continue;
        int times = times_in_an_action(content, block, feature);
        int damage = times * mean_of_attack(content, block, feature);
        if (!best.attack || damage > best.damage)
            best = (MainAttack){.attack = feature, .times = times, .damage = damage};
    }
    return best;
}
