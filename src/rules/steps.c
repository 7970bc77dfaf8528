/* Runs lists of steps, on one target or on an area, and holds the steps that only choose other steps. */
#include "rules/rules.h"

static bool adds_to_damage(const Fight *fight, const Node *step)
{
    if (step->kind != STEP_if)
        return step->kind == STEP_damage;
    return step->branch.then && adds_to_damage(fight, node_at(fight, step->branch.then));
}

static bool needs_living_target(StepKind kind)
{
    return kind != STEP_if && kind != STEP_to && kind != STEP_each && kind != STEP_run && kind != STEP_end &&
           kind != STEP_zone && kind != STEP_move && kind != STEP_use;
}

void deal_pending(Fight *fight, Scene *scene)
{
    Harm *harm = scene->pending;
    if (harm->types) {
        deal_damage(fight, scene, harm);
        FOR_BITS (type, harm->types)
            scene->dealt->amounts[type] =
                min_of(harm_total(scene->dealt, BIT(type)) + harm->amounts[type], 2 * MAX_HP);
        scene->dealt->types |= harm->types;
        harm->types = 0;
    }
    scene->hit = false;
}

void run_steps(Fight *fight, Scene *scene, NodeRef steps)
{
    static void (*const runners[])(Fight *, Scene *, const Node *) = {
#define STEP(name, ...) run_##name,
#include "content/steps.def"
    };
    if (!steps)
        return;
    go_deeper(fight);
    FOR_NODES (step, fight->content, steps) {
        if (!adds_to_damage(fight, step))
            deal_pending(fight, scene);
        if (is_present(creature(fight, scene->target)) || !needs_living_target((StepKind)step->kind))
            runners[step->kind](fight, scene, step);
    }
    fight->depth--;
}

void run_scene(Fight *fight, Scene scene, NodeRef steps)
{
    Harm pending, dealt;
    pending.types = dealt.types = 0;
    scene.pending = &pending;
    scene.dealt = scene.dealt ? scene.dealt : &dealt;
    scene.hit = false;
    run_steps(fight, &scene, steps);
    deal_pending(fight, &scene);
    settle(fight);
}

static bool is_chosen(const Fight *fight, const Scene *scene, CreatureId target)
{
    if (!feature_at(fight, scene->feature)->choose)
        return true;
    if (!scene->command || !scene->command->target_count)
        return are_enemies(fight, scene->self, target);
    for (int i = 0; i < scene->command->target_count; i++) {
        if (scene->command->targets[i] == target)
            return true;
    }
    return false;
}

bool area_takes(const Fight *fight, const Scene *scene, const Region *region, NodeRef test, CreatureId target)
{
    Ground ground = ground_of(fight);
    Scene about = *scene;
    about.target = target;
    return is_present(creature(fight, target)) && !(region->from_creature && target == scene->self) &&
           region_reaches(&ground, region, creature(fight, target)->box) && is_chosen(fight, scene, target) &&
           holds(fight, &about, test) && !is_immune_to(fight, target, scene->source, scene->feature);
}

/* Everyone saves first, in the scenario's order, and only then does anyone suffer. */
void run_on_area(Fight *fight, Scene scene, const Region *region, NodeRef test, NodeRef steps)
{
    struct {
        CreatureId id;
        TestResult save;
    } targets[MAX_CREATURES];
    int count = 0;
    FOR_CREATURES (id, fight->world) {
        if (area_takes(fight, &scene, region, test, id))
            targets[count++].id = id;
    }
    SharedRolls shared;
    shared.count = 0;
    scene.shared = &shared;
    scene.origin = region->origin;
    scene.dealt = NULL;
    bool saves_first = steps && node_at(fight, steps)->kind == STEP_save;
    for (int i = 0; saves_first && i < count; i++) {
        scene.target = targets[i].id;
        targets[i].save = roll_scene_save(fight, &scene, node_at(fight, steps));
    }
    for (int i = 0; i < count; i++) {
        scene.target = targets[i].id;
        scene.rolled_save = saves_first ? &targets[i].save : NULL;
        if (is_present(creature(fight, scene.target)))
            run_scene(fight, scene, steps);
    }
}

Region place_area(const Fight *fight, CreatureId user, NodeRef ref, bool at_range, MaybePoint point)
{
    Area area = node_at(fight, ref)->area;
    Box box = creature(fight, user)->box;
    Point aim = point.given ? point.at : corner_of(box);
    bool from_creature = area.shape == SHAPE_CONE || area.shape == SHAPE_LINE ||
                         area.shape == SHAPE_EMANATION ||
                         (area.shape == SHAPE_CUBE && !at_range && point.given);
    Ground ground = ground_of(fight);
    return from_creature ? region_from(area, box, aim) : region_at(&ground, area, aim);
}

void run_if(Fight *fight, Scene *scene, const Node *step)
{
    run_steps(fight, scene,
              holds(fight, scene, step->branch.test) ? step->branch.then : step->branch.otherwise);
}

void run_to(Fight *fight, Scene *scene, const Node *step)
{
    const CreatureId roles[] = {
        [ROLE_TARGET] = scene->target, [ROLE_SELF] = scene->self, [ROLE_SOURCE] = scene->source};
    Scene turned = *scene;
    turned.target = roles[step->branch.value];
    turned.shared = NULL;
    run_scene(fight, turned, step->branch.then);
}

void run_each(Fight *fight, Scene *scene, const Node *step)
{
    MaybePoint point = scene->command ? scene->command->point : (MaybePoint){.given = false};
    Region region =
        place_area(fight, scene->self, step->branch.value, feature_at(fight, scene->feature)->range, point);
    Ground ground = ground_of(fight);
    if (!scene->source) /* a trap's blast does not spare the one who set it off */
        region = region_at(&ground, region.area, corner_of(creature(fight, scene->self)->box));
    run_on_area(fight, *scene, &region, step->branch.test, step->branch.then);
}

void run_run(Fight *fight, Scene *scene, const Node *step)
{
    FeatureRef caller = scene->feature;
    scene->feature = step->value;
    run_steps(fight, scene, feature_at(fight, step->value)->steps);
    deal_pending(fight, scene);
    scene->feature = caller;
}
