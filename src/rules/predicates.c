/* Testing predicates, and those that only join or turn others. */
#include "rules/predicates.h"

/* Inside `self`, `source` or `other`, "it" is that creature, and the other party is the former "it". */
static bool holds_about(const Fight *fight, const Scene *scene, CreatureId subject, NodeRef predicates)
{
    Scene turned = *scene;
    turned.self = scene->target;
    turned.target = subject;
    return holds(fight, &turned, predicates);
}

HOLDS(any)
{
    FOR_NODES (alternative, fight->content, value) {
        if (holds(fight, scene, alternative->value))
            return true;
    }
    return false;
}

HOLDS(anyone)
{
    Scene about = *scene;
    FOR_CREATURES (id, fight->world) {
        about.target = id;
        if (id != scene->self && is_present(creature(fight, id)) && !block_of(fight, id)->object &&
            knows_of(fight, scene->knower, id) && holds(fight, &about, value))
            return true;
    }
    return false;
}

/* clang-format off */
HOLDS_IF(all, holds(fight, scene, value))
HOLDS_IF(not, !holds(fight, scene, value))
HOLDS_IF(self, holds_about(fight, scene, scene->self, value))
HOLDS_IF(source, holds_about(fight, scene, scene->source, value))
HOLDS_IF(other, holds_about(fight, scene, scene->now->other, value))
HOLDS_IF(option, value)
HOLDS_IF(at_least, fixed_amount(fight, scene, value) >= fixed_amount(fight, scene, node_at(fight, value)->next))
/* clang-format on */

bool all_hold(const Fight *fight, const Scene *scene, NodeRef predicates)
{
    static bool (*const tests[])(const Fight *, const Scene *, int, const Creature *) = {
#define PREDICATE(name, ...) holds_##name,
#include "content/predicates.def"
    };
    FOR_NODES (node, fight->content, predicates) {
        if (!tests[node->kind](fight, scene, node->value, creature(fight, scene->target)))
            return false;
    }
    return true;
}

bool holds_for(const Fight *fight, CreatureId self, CreatureId target, FeatureRef feature, NodeRef predicates)
{
    if (!predicates)
        return true;
    Occasion now = {.feature = feature};
    Scene scene = {
        .self = self, .target = target, .source = self, .knower = self, .feature = feature, .now = &now};
    bind_lender(fight, &scene);
    return all_hold(fight, &scene, predicates);
}
