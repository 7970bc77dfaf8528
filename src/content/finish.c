/* Defaults, derived fields and checks for a feature or stat block whose keys have all been read. */
#include "content/builder.h"

Block default_block(void)
{
    Block block = {.size = SIZE_MEDIUM, .type = TYPE_HUMANOID, .speeds = {[MODE_WALK] = 30}};
    block.ac = block.hp = block.cr = block.xp = block.initiative = block.passive_perception = UNSET;
    for (int ability = 0; ability < ABILITIES; ability++) {
        block.abilities[ability] = 10;
        block.saves[ability] = UNSET;
    }
    for (int skill = 0; skill < SKILLS; skill++)
        block.skills[skill] = UNSET;
    return block;
}

int trigger_moments(const Content *content, NodeRef triggers)
{
    int moments = 0;
    FOR_NODES (node, content, triggers)
        moments |= node->trigger.moments;
    return moments;
}

int modifier_kinds(const Content *content, NodeRef modifiers)
{
    int kinds = 0;
    FOR_NODES (node, content, modifiers)
        kinds |= BIT(node->kind);
    return kinds;
}

static bool steps_harm(const Content *content, NodeRef steps)
{
    FOR_NODES (step, content, steps) {
        switch (step->kind) {
        case STEP_damage:
        case STEP_attack_roll:
        case STEP_lose_hp:
        case STEP_drop:
        case STEP_kill:
            return true;
        case STEP_save:
        case STEP_check:
            if (step->test.damage || steps_harm(content, step->test.fail))
                return true;
            break;
        case STEP_if:
        case STEP_each:
            if (steps_harm(content, step->branch.then) || steps_harm(content, step->branch.otherwise))
                return true;
            break;
        default:
            break;
        }
    }
    return false;
}

static const char *finish_attack(Feature *feature)
{
    if (!feature->attack) {
        bool attack_keys = feature->to_hit || feature->damage || feature->on_hit || feature->on_miss ||
                           feature->advantage || feature->reach || feature->long_range > feature->range;
        return attack_keys
                   ? "to_hit, reach, a long range, damage, on_hit and on_miss belong to an attack; add "
                     "\"attack: melee\" or \"attack: ranged\", or put the damage in a step under \"do\""
                   : NULL;
    }
    if (!feature->to_hit)
        return "an attack needs \"to_hit\"";
    if (feature->area)
        return "an attack has one target; use an attack_roll step under \"do\" for an area";
    if (feature->attack != ATTACK_MELEE && !feature->range)
        return "a ranged attack needs \"range\", such as [80, 320]";
    if (feature->attack == ATTACK_MELEE && feature->range)
        return "a melee attack has \"reach\", not \"range\"; a thrown weapon is \"attack: melee_or_ranged\"";
    if (feature->attack == ATTACK_RANGED && feature->reach)
        return "a ranged attack has \"range\", not \"reach\"; a thrown weapon is \"attack: melee_or_ranged\"";
    if (feature->attack != ATTACK_RANGED && !feature->reach)
        feature->reach = FEET_PER_SQUARE;
    feature->aim = AIM_OTHER;
    return NULL;
}

static const char *finish_aim(const Content *content, Feature *feature)
{
    if (!feature->area) {
        if (feature->aim == AIM_SELF && feature->range)
            feature->aim = AIM_OTHER;
        return feature->choose ? "\"choose\" needs an \"area\"" : NULL;
    }
    Shape shape = (Shape)content->nodes[feature->area].area.shape;
    feature->aim = shape == SHAPE_EMANATION ? AIM_SELF : AIM_POINT;
    if ((shape == SHAPE_SPHERE || shape == SHAPE_CYLINDER || shape == SHAPE_PATCH) && !feature->range)
        return "a sphere, cylinder or patch needs a \"range\"";
    if ((shape == SHAPE_CONE || shape == SHAPE_LINE || shape == SHAPE_EMANATION) && feature->range)
        return "a cone, line or emanation starts at the creature, so it has no \"range\"";
    return NULL;
}

static const char *check_timing(const Feature *feature)
{
    bool acts = feature->attack || feature->steps;
    if (feature->moments && !acts)
        return "\"when\" needs steps under \"do\"";
    if (feature->moments & (BIT(WHEN_SOURCE_TURN_START) | BIT(WHEN_SOURCE_TURN_END) | BIT(WHEN_ENTERS)))
        return "only the triggers of an effect or a zone have that moment";
    if (acts && !feature->moments && feature->kind == KIND_REACTION)
        return "a reaction needs \"when\"";
    if (!acts && !feature->missing && (feature->uses || feature->recharge || feature->once_a_round))
        return "uses, recharge and once_a_round limit an attack or steps under \"do\", and there are none";
    if (!acts && (feature->test || feature->area || feature->range))
        return "\"if\", \"area\" and \"range\" choose the targets of steps under \"do\", and there are none";
    return NULL;
}

static const char *finish_support(Feature *feature)
{
    bool runs = feature->attack || feature->steps || feature->modifiers || feature->triggers ||
                feature->aura || feature->grants || feature->plans || feature->kind == KIND_CONDITION;
    if (feature->support == SUPPORT_NO_COMBAT_EFFECT)
        return runs || feature->missing
                   ? "a feature with no combat effect has no mechanics and misses nothing"
                   : NULL;
    if (feature->support != SUPPORT_FULL && runs && !feature->missing)
        return "say under \"missing\" what this feature does not run";
    feature->support = !runs ? SUPPORT_NONE : feature->missing ? SUPPORT_PARTIAL : SUPPORT_FULL;
    return NULL;
}

const char *finish_feature(const Content *content, Feature *feature)
{
    static const Cost usual_costs[] = {[KIND_TRAIT] = COST_FREE,
                                       [KIND_ACTION] = COST_ACTION,
                                       [KIND_BONUS_ACTION] = COST_BONUS,
                                       [KIND_REACTION] = COST_REACTION,
                                       [KIND_LEGENDARY_ACTION] = COST_LEGENDARY,
                                       [KIND_SPELL] = COST_ACTION,
                                       [KIND_CONDITION] = COST_FREE,
                                       [KIND_TERRAIN] = COST_FREE};
    if (feature->cost == COST_USUAL)
        feature->cost = (int32_t)usual_costs[feature->kind];
    feature->limbs = max_of(feature->limbs, 1);
    feature->usable = (feature->attack || feature->steps) && !feature->moments;
    feature->harmful = feature->attack || steps_harm(content, feature->steps);
    feature->hooks = feature->moments | trigger_moments(content, feature->triggers);
    feature->modifier_kinds = modifier_kinds(content, feature->modifiers);

    const char *problem = finish_attack(feature);
    problem = problem ? problem : finish_aim(content, feature);
    problem = problem ? problem : check_timing(feature);
    return problem ? problem : finish_support(feature);
}

void finish_block(const Content *content, Block *block)
{
    block->multiattack = block->modifier_kinds = block->has_grants = 0;
    block->hooks = block->legendary_uses ? HOOK_LEGENDARY : 0;
    block->reach = FEET_PER_SQUARE;
    FOR_FEATURES (ref, block) {
        const Feature *feature = &content->features[ref];
        if (feature->plans)
            block->multiattack = ref;
        if (feature->usable && feature->kind == KIND_ACTION)
            block->reach = max_of(block->reach, feature->reach);
        block->hooks |= feature->hooks;
        block->modifier_kinds |= feature->modifier_kinds;
        block->has_grants |= feature->grants != 0;
    }
}
