#include "engine/content/plain_attack.h"

#include "engine/content/schema.h"

/* The fields that the short cuts either handle or have no need of. Any other key, a new one included, makes
 * an attack take the long way. */
static const size_t allowed_fields[] = {
    /* What it is called, and what is said of it. */
    offsetof(Feature, id),
    offsetof(Feature, name),
    offsetof(Feature, support),
    offsetof(Feature, missing),
    offsetof(Feature, ruling),
    /* The attack itself. */
    offsetof(Feature, cost),
    offsetof(Feature, attack.kind),
    offsetof(Feature, attack.to_hit),
    offsetof(Feature, attack.damage),
    offsetof(Feature, attack.reach_feet),
    offsetof(Feature, attack.unarmed),
    offsetof(Feature, attack.not_a_weapon),
    offsetof(Feature, attack.burns_underwater),
    offsetof(Feature, aiming.kind),
    offsetof(Feature, aiming.range_feet),
    offsetof(Feature, gear.properties),
    offsetof(Feature, gear.abilities),
    offsetof(Feature, gear.mastery),
    offsetof(Feature, gear.bundle),
    /* These work on its owner, whichever attack is made. */
    offsetof(Feature, modifiers),
    offsetof(Feature, triggers),
    /* These are 1 by default, and mean nothing without another key. */
    offsetof(Feature, attack.limbs),
    offsetof(Feature, limits.pool_points),
};

static bool is_allowed(const Key *key)
{
    for (int i = 0; i < COUNT_OF(allowed_fields); i++) {
        if (allowed_fields[i] == key->offset)
            return true;
    }
    return false;
}

static bool has_fixed_numbers(const Content *content, const FeatureAttack *attack)
{
    if (!attack->to_hit || attack->to_hit == ALWAYS_HITS || !attack->damage)
        return false;
    const Node *damage = content_node(content, attack->damage);
    if (damage->next || damage->part.type == DAMAGE_SAME)
        return false;
    return !content_node(content, attack->to_hit)->amount.varies &&
           !content_node(content, damage->part.amount)->amount.varies;
}

bool is_plain_attack(const Content *content, const Feature *feature)
{
    if (!feature->attack.kind || feature->cost != COST_ACTION ||
        !has_fixed_numbers(content, &feature->attack))
        return false;
    for (const Key *key = feature_keys; key->name; key++) {
        if (key->size && field_value(key, feature) && !is_allowed(key))
            return false;
    }
    return true;
}
