#include "engine/content/finish.h"
#include "engine/content/node_lists.h"
#include "engine/content/plain_attack.h"

/* What a feature's steps can do, at one branch or another. */
typedef struct {
    const Content *content;
    bool harms, forces_save, attacks, lays_zone, lays_effect, heals, dispels, grapples;
    WordSet damage_types;
} StepSummary;

static WordSet types_in(const Content *content, NodeRef damage)
{
    WordSet types = 0;
    FOR_NODES (part, content, damage)
        types |= BIT(part->part.type);
    return types;
}

static void summarize_step(void *context, const Node *step)
{
    StepSummary *summary = context;
    switch (step->kind) {
    case STEP_attack_roll:
    case STEP_spell_attack:
        summary->attacks = summary->harms = true;
        summary->damage_types |= types_in(summary->content, step->test.damage);
        break;
    case STEP_attack_again:
    case STEP_weapon_attack:
        summary->attacks = summary->harms = true;
        break;
    case STEP_save:
        summary->forces_save = true;
        summary->harms |= step->test.damage != 0;
        summary->damage_types |= types_in(summary->content, step->test.damage);
        break;
    case STEP_check:
        summary->harms |= step->test.damage != 0;
        break;
    case STEP_damage:
        summary->harms = true;
        summary->damage_types |= types_in(summary->content, step->value);
        break;
    case STEP_lose_hp:
    case STEP_drop:
    case STEP_kill:
        summary->harms = true;
        break;
    case STEP_effect:
    case STEP_condition:
        summary->lays_effect = true;
        break;
    case STEP_grapple:
        summary->grapples = true;
        break;
    case STEP_zone:
    case STEP_summon:
        summary->lays_zone = true;
        break;
    case STEP_heal:
    case STEP_temp_hp:
        summary->heals = true;
        break;
    case STEP_dispel:
    case STEP_end_effect:
    case STEP_end_zones:
        summary->dispels = true;
        break;
    default:
        break;
    }
}

static Cost usual_cost(FeatureKind kind)
{
    switch (kind) {
    case KIND_ACTION:
    case KIND_SPELL:
    case KIND_WEAPON:
        return COST_ACTION;
    case KIND_BONUS_ACTION:
        return COST_BONUS;
    case KIND_REACTION:
        return COST_REACTION;
    case KIND_LEGENDARY_ACTION:
        return COST_LEGENDARY;
    case KIND_LAIR_ACTION:
        return COST_LAIR;
    default:
        return COST_FREE;
    }
}

static bool has_attack_keys(const Feature *feature)
{
    const FeatureAttack *attack = &feature->attack;
    return attack->to_hit || attack->damage || attack->on_hit || attack->on_miss || attack->advantage_test ||
           attack->reach_feet || feature->aiming.long_range_feet > feature->aiming.range_feet;
}

static const char *finish_attack(Feature *feature)
{
    FeatureAttack *attack = &feature->attack;
    FeatureAiming *aiming = &feature->aiming;
    if (!attack->kind && has_attack_keys(feature))
        return "to_hit, reach, a long range, damage, on_hit and on_miss belong to an attack; add "
               "\"attack: melee\" or \"attack: ranged\", or put the damage in a step under \"do\"";
    if (!attack->kind)
        return NULL;
    if (!attack->to_hit)
        return "an attack needs \"to_hit\"";
    if (aiming->area)
        return "an attack has one target; use an attack_roll step under \"do\" for an area";
    if (attack->kind != ATTACK_MELEE && !aiming->range_feet)
        return "a ranged attack needs \"range\", such as [80, 320]";
    if (attack->kind == ATTACK_MELEE && aiming->range_feet)
        return "a melee attack has \"reach\", not \"range\"; a thrown weapon is \"attack: melee_or_ranged\"";
    if (attack->kind == ATTACK_RANGED && attack->reach_feet)
        return "a ranged attack has \"range\", not \"reach\"; a thrown weapon is \"attack: melee_or_ranged\"";
    if (attack->kind != ATTACK_RANGED && !attack->reach_feet)
        attack->reach_feet = FEET_PER_SQUARE;
    aiming->kind = AIM_OTHER;
    return NULL;
}

static const char *finish_area(const Content *content, FeatureAiming *aiming)
{
    Shape shape = (Shape)content_node(content, aiming->area)->area.shape;
    aiming->kind = shape == SHAPE_EMANATION ? AIM_SELF : AIM_POINT;
    bool starts_at_creature = shape == SHAPE_CONE || shape == SHAPE_LINE || shape == SHAPE_EMANATION;
    if (starts_at_creature && aiming->range_feet)
        return "a cone, line or emanation starts at the creature, so it has no \"range\"";
    /* A cube can go either way. */
    if (!starts_at_creature && shape != SHAPE_CUBE && !aiming->range_feet)
        return "an area of this shape needs a \"range\"";
    return NULL;
}

static const char *finish_aiming(const Content *content, Feature *feature)
{
    FeatureAiming *aiming = &feature->aiming;
    if (aiming->area)
        return finish_area(content, aiming);
    if (aiming->kind == AIM_SELF && aiming->range_feet)
        aiming->kind = AIM_OTHER;
    bool involves_others =
        aiming->kind != AIM_SELF || feature->timing.moments || aiming->choose || aiming->passengers;
    if (aiming->test && !involves_others)
        return "with no target, \"if\" has no one to ask about; use \"requires\"";
    if (aiming->kind == AIM_CAUSE && !feature->timing.moments)
        return "\"target: cause\" needs \"when\"";
    if (aiming->most_areas &&
        (aiming->kind != AIM_POINT || content_node(content, feature->steps)->kind != STEP_zone))
        return "\"areas\" needs an \"area\", or \"target: point\" and a zone as the first step";
    return NULL;
}

static const char *check_timing(const Feature *feature)
{
    static const MomentSet only_for_effects =
        BIT64(WHEN_SOURCE_TURN_START) | BIT64(WHEN_SOURCE_TURN_END) | BIT64(WHEN_ENTERS);
    MomentSet moments = feature->timing.moments;
    bool casts = feature->spell.child_count > 0;
    bool acts = feature->attack.kind || feature->steps || casts || feature->kind == KIND_SPELL;
    if (moments && !acts)
        return "\"when\" needs steps under \"do\"";
    if (moments & only_for_effects)
        return "only the triggers of an effect or a zone have that moment";
    if (acts && !moments && !casts && feature->cost == COST_REACTION)
        return "a reaction needs \"when\"";
    if (acts)
        return NULL;
    bool can_be_limited =
        feature->missing || feature->grants || feature->triggers || feature->kind == KIND_TRAIT;
    if (!can_be_limited && (feature->limits.uses || feature->limits.recharge || feature->limits.once_a_round))
        return "uses, recharge and once_a_round limit an attack or steps under \"do\", and there are none";
    if (feature->aiming.test || feature->aiming.area || feature->aiming.range_feet)
        return "\"if\", \"area\" and \"range\" choose the targets of steps under \"do\", and there are none";
    return NULL;
}

static bool has_mechanics(const Feature *feature)
{
    if (feature->attack.kind || feature->steps || feature->modifiers || feature->triggers || feature->aura ||
        feature->grants || feature->multiattack_plans || feature->spell.child_count)
        return true;
    if (feature->kind == KIND_CONDITION || feature->kind == KIND_ARMOR)
        return true;
    /* A trait with nothing but a limit is a pool that other features spend. */
    return feature->kind == KIND_TRAIT && (feature->limits.uses || feature->limits.once_a_turn) &&
           !feature->missing;
}

static const char *finish_support(Feature *feature)
{
    bool runs = has_mechanics(feature);
    if (feature->support == SUPPORT_NO_COMBAT_EFFECT) {
        if (runs || feature->missing)
            return "a feature with no combat effect has no mechanics and misses nothing";
        return NULL;
    }
    if (feature->support != SUPPORT_FULL && runs && !feature->missing)
        return "say under \"missing\" what this feature does not run";
    if (!runs)
        feature->support = SUPPORT_NONE;
    else if (feature->missing)
        feature->support = SUPPORT_PARTIAL;
    else
        feature->support = SUPPORT_FULL;
    return NULL;
}

static void derive_listening(const Content *content, Feature *feature)
{
    FeatureDerived *derived = &feature->derived;
    derived->own_moments = trigger_moments(content, feature->triggers, false);
    if (hears((int)feature->timing.whose, false))
        derived->own_moments |= feature->timing.moments;
    derived->others_moments = trigger_moments(content, feature->triggers, true);
    if (hears((int)feature->timing.whose, true))
        derived->others_moments |= feature->timing.moments;
    derived->bonus_rolls = bonus_rolls(content, feature->modifiers);
    derived->modifier_kinds = modifier_kinds(content, feature->modifiers);
}

static void derive_purpose(const Content *content, Feature *feature)
{
    FeatureDerived *derived = &feature->derived;
    StepSummary steps = {.content = content};
    visit_steps(content, feature->steps, summarize_step, &steps);
    bool is_attack = feature->attack.kind != NO_ATTACK;
    bool is_idle_spell = feature->kind == KIND_SPELL && feature->support == SUPPORT_NO_COMBAT_EFFECT;
    derived->usable = (is_attack || feature->steps || is_idle_spell) && !feature->timing.moments;
    derived->harmful = is_attack || steps.harms;
    derived->hostile = derived->harmful || steps.forces_save || feature->attack.unarmed;
    derived->rolls_attack = is_attack || steps.attacks;
    derived->lays_zone = steps.lays_zone;
    derived->lays_effect = steps.lays_effect;
    derived->grapples = steps.grapples;
    derived->damage_types = steps.damage_types | types_in(content, feature->attack.damage);
    derived->plain = is_plain_attack(content, feature);
    if (feature->aiming.kind == AIM_ANY) {
        derived->for_foes = derived->hostile || steps.dispels;
        derived->for_allies = !derived->harmful || steps.heals || steps.lays_effect;
    } else {
        derived->for_foes = true;
        derived->for_allies = !derived->hostile;
    }
}

const char *finish_feature(const Content *content, Feature *feature)
{
    if (feature->cost == COST_USUAL)
        feature->cost = usual_cost(feature->kind);
    if (!feature->attack.limbs)
        feature->attack.limbs = 1;
    if (feature->kind == KIND_SPELL)
        feature->magical = true;

    const char *problem = finish_attack(feature);
    if (!problem)
        problem = finish_aiming(content, feature);
    if (!problem)
        problem = check_timing(feature);
    if (!problem)
        problem = finish_support(feature);
    derive_listening(content, feature);
    derive_purpose(content, feature);
    return problem;
}

void link_features(Feature *features, int count)
{
    int to_next[FEATURE_GROUPS] = {0};
    for (int i = count - 1; i >= 0; i--) {
        Feature *feature = &features[i];
        const bool belongs[FEATURE_GROUPS] = {
            [FEATURES_ALL] = true,
            [FEATURES_WITH_MODIFIERS] = feature->modifiers,
            [FEATURES_WITH_GRANTS] = feature->grants,
            [FEATURES_WITH_TRIGGERS] = feature->triggers || feature->timing.moments,
            [FEATURES_LIMITED] = is_limited(feature),
            [FEATURES_USABLE] = feature->derived.usable,
        };
        for (int group = 0; group < FEATURE_GROUPS; group++) {
            to_next[group] = belongs[group] ? 0 : to_next[group] + 1;
            feature->derived.skip[group] = (int16_t)min_of(to_next[group], INT16_MAX);
        }
    }
}
