/* Gathers the modifiers on a creature, in order: its traits, its conditions, its effects, then zones. */
#include "rules/rules.h"

static void apply_modifier(const Fight *fight, const Query *query, const Scene *scene, const Node *node,
                           Modifiers *found)
{
    int value = node->modifier.value;
    found->kinds |= BIT(node->kind);
    switch ((ModifierKind)node->kind) {
    case MODIFIER_bonus:
        found->bonus += query->roller ? roll_amount(query->roller, scene, value, false, 0)
                                      : mean_amount(fight, scene, value) / 100;
        break;
    case MODIFIER_critical_from:
        found->critical_from = found->critical_from ? min_of(found->critical_from, value) : value;
        break;
    case MODIFIER_ac:
        found->ac += fixed_amount(fight, scene, value);
        break;
    case MODIFIER_speed:
        found->speed += fixed_amount(fight, scene, value);
        break;
    case MODIFIER_long_jump:
        found->long_jump = max_of(found->long_jump, value);
        break;
    case MODIFIER_high_jump:
        found->high_jump = max_of(found->high_jump, value);
        break;
    case MODIFIER_resistance:
        found->resistant |= value;
        break;
    case MODIFIER_vulnerability:
        found->vulnerable |= value;
        break;
    case MODIFIER_immunity:
        found->immune |= value;
        break;
    case MODIFIER_condition_immunity:
        found->condition_immunities |= value;
        break;
    case MODIFIER_rule:
        found->rules |= BIT(value);
        break;
    default: /* that it applied is all there is to know */
        break;
    }
}

static void gather_list(const Fight *fight, const Query *query, const Scene *scene, NodeRef list,
                        Modifiers *found)
{
    FOR_NODES (node, fight->content, list) {
        if (!(query->kinds & BIT(node->kind)) ||
            (node->modifier.rolls && !(node->modifier.rolls & query->rolls)))
            continue;
        found->conditional |= node->modifier.test != 0;
        if (holds(fight, scene, node->modifier.test))
            apply_modifier(fight, query, scene, node, found);
    }
}

static void gather_traits(const Fight *fight, const Query *query, Scene *scene, Modifiers *found)
{
    const Block *block = block_of(fight, query->bearer);
    bool secret = query->knower && !fight->settings.knows_stat_blocks &&
                  are_enemies(fight, query->knower, query->bearer);
    if (secret || !(block->modifier_kinds & query->kinds))
        return;
    FOR_FEATURES (ref, block) {
        const Feature *feature = feature_at(fight, ref);
        if (!(feature->modifier_kinds & query->kinds))
            continue;
        found->conditional |= feature->requires != 0;
        scene->feature = ref;
        if (holds_for(fight, query->bearer, query->bearer, ref, feature->requires))
            gather_list(fight, query, scene, feature->modifiers, found);
    }
}

/* A condition is asked once for each creature that gave it, since some turn on their source. */
static void gather_condition(const Fight *fight, const Query *query, Scene *scene, int condition,
                             Modifiers *found)
{
    scene->feature = fight->content->index.conditions[condition];
    const Feature *feature = feature_at(fight, scene->feature);
    if (!(feature->modifier_kinds & query->kinds))
        return;
    bool given = false;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == query->bearer && (effect->conditions & BIT(condition))) {
            given = true;
            scene->source = effect->source;
            gather_list(fight, query, scene, feature->modifiers, found);
        }
    }
    scene->source = NOBODY;
    if (!given)
        gather_list(fight, query, scene, feature->modifiers, found);
}

void gather_modifiers(const Fight *fight, const Query *query, Modifiers *found)
{
    const Creature *bearer = creature(fight, query->bearer);
    Scene scene = {.self = query->bearer,
                   .target = query->other,
                   .source = query->bearer,
                   .knower = query->knower,
                   .now = query->now};
    gather_traits(fight, query, &scene, found);
    FOR_BITS (condition, bearer->conditions)
        gather_condition(fight, query, &scene, condition, found);
    FOR_EFFECTS (effect, fight->world) {
        NodeRef modifiers = node_at(fight, effect->node)->lasting.modifiers;
        if (!modifiers || (is_zone(effect) ? !zone_is_known(fight, effect, query->knower) ||
                                                 !zone_affects(fight, effect, query->bearer, bearer->box)
                                           : effect->bearer != query->bearer))
            continue;
        scene.source = effect->source;
        scene.feature = effect->feature;
        scene.effect = effect->serial;
        gather_list(fight, query, &scene, modifiers, found);
    }
}

static bool list_has_rule(const Fight *fight, NodeRef modifiers, Rule rule)
{
    FOR_NODES (node, fight->content, modifiers) {
        if (node->kind == MODIFIER_rule && node->modifier.value == (int32_t)rule)
            return true;
    }
    return false;
}

bool has_rule_from(const Fight *fight, CreatureId bearer, Rule rule, CreatureId source)
{
    if (!has_rule(creature(fight, bearer), rule))
        return false;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer != bearer || effect->source != source)
            continue;
        if (list_has_rule(fight, node_at(fight, effect->node)->lasting.modifiers, rule))
            return true;
        FOR_BITS (condition, effect->conditions) {
            if (list_has_rule(
                    fight, feature_at(fight, fight->content->index.conditions[condition])->modifiers, rule))
                return true;
        }
    }
    return false;
}
