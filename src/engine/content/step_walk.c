#include "engine/content/step_walk.h"

NodeRef node_at_key(const void *owner, const Key *key)
{
    return (NodeRef)field_value(key, owner);
}

typedef struct {
    const Content *content;
    StepVisitor *visit;
    void *context;
    bool enters_lent;
} Walk;

static void walk_keys(const Walk *walk, const Key *keys, const void *owner);

static void walk_steps(const Walk *walk, NodeRef first)
{
    FOR_NODES (step, walk->content, first) {
        walk->visit(walk->context, step);
        walk_keys(walk, step_family.forms[step->kind].keys, step);
    }
}

static void walk_keys(const Walk *walk, const Key *keys, const void *owner)
{
    for (const Key *key = keys; key->name; key++) {
        if (key->type == KEY_STEPS || key->type == KEY_ZONE) {
            walk_steps(walk, node_at_key(owner, key));
        } else if (key->type == KEY_TRIGGERS) {
            FOR_NODES (node, walk->content, node_at_key(owner, key))
                walk_steps(walk, node->trigger.steps);
        } else if (key->type == KEY_STEP_ROWS) {
            FOR_NODES (node, walk->content, node_at_key(owner, key))
                walk_steps(walk, node->row.value);
        } else if (key->type == KEY_FEATURES && walk->enters_lent && keys != feature_keys) {
            const Lasting *lasting = &((const Node *)owner)->lasting;
            for (int i = 0; i < lasting->action_count; i++)
                walk_keys(walk, feature_keys, content_feature(walk->content, lasting->first_action + i));
        }
    }
}

void visit_steps_of_feature(const Content *content, const Feature *feature, StepVisitor *visit, void *context)
{
    walk_keys(&(Walk){.content = content, .visit = visit, .context = context}, feature_keys, feature);
}

void visit_steps_with_lent(const Content *content, const Feature *feature, StepVisitor *visit, void *context)
{
    walk_keys(&(Walk){.content = content, .visit = visit, .context = context, .enters_lent = true},
              feature_keys, feature);
}
