/* Runs lists of steps, and holds the steps that only choose other steps. */
#include "rules/rules.h"

static bool adds_to_damage(const Fight *fight, const Node *step)
{
    if (step->kind != STEP_if)
        return step->kind == STEP_damage;
    return step->branch.then && adds_to_damage(fight, node_at(fight, step->branch.then));
}

static bool needs_living_target(StepKind kind)
{
    switch (kind) {
    case STEP_if:
    case STEP_to:
    case STEP_each:
    case STEP_each_inside:
    case STEP_each_under:
    case STEP_each_named:
    case STEP_expend:
    case STEP_slots:
    case STEP_extra_damage:
    case STEP_table:
    case STEP_run:
    case STEP_end:
    case STEP_end_spell:
    case STEP_count:
    case STEP_zone:
    case STEP_move_zone:
    case STEP_drift:
    case STEP_end_zones:
    case STEP_dispel:
    case STEP_move:
    case STEP_use:
    case STEP_summon:
    case STEP_revive:
    case STEP_destroy:
    case STEP_teleport:
        return false;
    default:
        return true;
    }
}

void deal_pending(Fight *fight, Scene *scene)
{
    Harm *harm = scene->pending;
    if (harm->types) {
        deal_damage(fight, scene, harm);
        FOR_BITS (type, harm->types)
            scene->dealt->amounts[type] =
                min_of(harm_total(scene->dealt, BIT(type)) + harm->amounts[type], 2 * MAX_HP);
        scene->dealt->first_type = scene->dealt->types ? scene->dealt->first_type : harm->first_type;
        scene->dealt->types |= harm->types;
        harm->types = 0;
    }
    scene->hit = false;
}

static void run_each_step(Fight *fight, Scene *scene, NodeRef steps)
{
    static void (*const runners[])(Fight *, Scene *, const Node *) = {
#define STEP(name, ...) run_##name,
#include "content/steps.def"
    };
    FOR_NODES (step, fight->content, steps) {
        if (!adds_to_damage(fight, step))
            deal_pending(fight, scene);
        if (is_present(creature(fight, scene->target)) || !needs_living_target((StepKind)step->kind))
            runners[step->kind](fight, scene, step);
    }
}

void run_steps(Fight *fight, Scene *scene, NodeRef steps)
{
    if (!steps)
        return;
    go_deeper(fight);
    run_each_step(fight, scene, steps);
    fight->depth--;
}

/* The damage that is dealt at its end may set off more, so it counts toward the depth too. */
void run_scene(Fight *fight, Scene scene, NodeRef steps)
{
    Harm pending, dealt;
    pending.types = dealt.types = 0;
    scene.pending = &pending;
    scene.dealt = scene.dealt ? scene.dealt : &dealt;
    scene.hit = false;
    go_deeper(fight);
    run_each_step(fight, &scene, steps);
    deal_pending(fight, &scene);
    settle(fight);
    fight->depth--;
}

void run_if(Fight *fight, Scene *scene, const Node *step)
{
    run_steps(fight, scene,
              holds(fight, scene, step->branch.test) ? step->branch.then : step->branch.otherwise);
}

void run_to(Fight *fight, Scene *scene, const Node *step)
{
    const CreatureId roles[] = {[ROLE_TARGET] = scene->target,
                                [ROLE_SELF] = scene->self,
                                [ROLE_SOURCE] = scene->source,
                                [ROLE_OTHER] = scene->now->other};
    Scene turned = *scene;
    turned.target = roles[step->branch.value];
    turned.shared = NULL;
    turned.placed_later = false;
    run_scene(fight, turned, step->branch.then);
}

void run_table(Fight *fight, Scene *scene, const Node *step)
{
    int number = roll_amount(fight, scene, step->branch.value, false, 0);
    run_steps(fight, scene, row_for(fight, step->branch.then, number));
}

/* Shared steps are their own feature, and no part of a spell that runs them. */
void run_run(Fight *fight, Scene *scene, const Node *step)
{
    Scene caller = *scene;
    scene->feature = step->value;
    scene->power = NULL;
    run_steps(fight, scene, feature_at(fight, step->value)->steps);
    deal_pending(fight, scene);
    scene->feature = caller.feature;
    scene->power = caller.power;
}
