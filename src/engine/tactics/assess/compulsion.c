#include "engine/tactics/assess/compulsion.h"

#include "engine/content/node_lists.h"

static void look_for_flight(void *found, const Node *step)
{
    *(bool *)found |= step->kind == STEP_compel && step->value == COMPEL_FLEE;
}

static bool takes_the_turn(const Content *content, NodeRef steps)
{
    bool flees = false;
    visit_steps(content, steps, look_for_flight, &flees);
    return flees || lays_rule(content, steps, RULE_NO_ACTIONS);
}

bool will_lose_its_turn(const View *view, CreatureId id)
{
    const Content *content = view_content(view);
    for (const Effect *effect = NULL; (effect = view_next_effect(view, id, effect));) {
        if (!effect->node || is_zone(effect))
            continue;
        FOR_NODES (trigger, content, content_node(content, effect->node)->lasting.triggers) {
            if (has_moment(trigger->trigger.moments, WHEN_TURN_START) &&
                takes_the_turn(content, trigger->trigger.steps))
                return true;
        }
    }
    return false;
}
