#include "engine/rules/language/predicates.h"

#include "engine/rules/language/amounts.h"
#include "engine/rules/language/predicate_definitions.h"
#include "engine/rules/language/scope.h"

/* Inside `self`, `source` or `other`, "it" is that creature, and the other party is the former "it". */
static bool holds_about(const Fight *fight, const Scope *scope, CreatureId subject, NodeRef predicates)
{
    Scope turned = *scope;
    turned.self = scope->target;
    turned.target = subject;
    return holds(fight, &turned, predicates);
}

HOLDS(any)
{
    FOR_NODES (alternative, fight->content, value) {
        if (holds(fight, scope, alternative->value))
            return true;
    }
    return false;
}

HOLDS(anyone)
{
    Scope about = *scope;
    FOR_CREATURES (id, fight->world) {
        about.target = id;
        if (id != scope->self && is_present(creature(fight, id)) && !block_of(fight, id)->object &&
            knows_of(fight, scope->knower, id) && holds(fight, &about, value))
            return true;
    }
    return false;
}

/* clang-format off */
HOLDS_IF(all, holds(fight, scope, value))
HOLDS_IF(not, !holds(fight, scope, value))
HOLDS_IF(self, holds_about(fight, scope, scope->self, value))
HOLDS_IF(source, holds_about(fight, scope, scope->source, value))
HOLDS_IF(other, holds_about(fight, scope, scope->now->other, value))
HOLDS_IF(option, value)
HOLDS_IF(at_least, fixed_amount(fight, scope, value) >= fixed_amount(fight, scope, node_at(fight, value)->next))
/* clang-format on */

bool one_holds(const Fight *fight, const Scope *scope, const Node *predicate)
{
    static bool (*const tests[])(const Fight *, const Scope *, int, const Creature *) = {
#define PREDICATE(name, ...) holds_##name,
#include "engine/content/predicates.def"
    };
    int value = predicate->kind == PREDICATE_at ? node_ref(fight->content, predicate) : predicate->value;
    return tests[predicate->kind](fight, scope, value, creature(fight, scope->target));
}

bool all_hold(const Fight *fight, const Scope *scope, NodeRef predicates)
{
    FOR_NODES (node, fight->content, predicates) {
        if (!one_holds(fight, scope, node))
            return false;
    }
    return true;
}

bool holds_for(const Fight *fight, CreatureId self, CreatureId target, FeatureRef feature, NodeRef predicates)
{
    if (!predicates)
        return true;
    MomentDetails now = {.feature = feature};
    Scope scope = {
        .self = self, .target = target, .source = self, .knower = self, .feature = feature, .now = &now};
    bind_lender(fight, &scope);
    return all_hold(fight, &scope, predicates);
}
