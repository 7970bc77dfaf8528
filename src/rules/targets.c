/* Steps for several creatures at once: those in an area or a zone, or those that a command names. */
#include "rules/actions.h"

/* Everyone saves first, in the scenario's order, and only then does anyone suffer. */
void run_on_each(Fight *fight, Scene scene, const Crew *crew, NodeRef steps)
{
    TestResult saves[MAX_CREATURES];
    SharedRolls shared;
    shared.count = shared.healed = 0;
    scene.shared = &shared;
    scene.dealt = NULL;
    CreatureId first_foe = NOBODY;
    for (int i = crew->count - 1; i >= 0; i--)
        first_foe = are_enemies(fight, scene.source, crew->ids[i]) ? crew->ids[i] : first_foe;
    bool saves_first = steps && node_at(fight, steps)->kind == STEP_save;
    for (int i = 0; saves_first && i < crew->count; i++) {
        scene.target = crew->ids[i];
        scene.first = scene.target == first_foe;
        saves[i] = roll_scene_save(fight, &scene, node_at(fight, steps));
    }
    for (int i = 0; i < crew->count; i++) {
        scene.target = crew->ids[i];
        scene.first = !i;
        scene.rolled_save = saves_first ? &saves[i] : NULL;
        if (is_present(creature(fight, scene.target)) || feature_at(fight, scene.feature)->corpse)
            run_scene(fight, scene, steps);
    }
}

Area area_at_power(const Fight *fight, NodeRef ref, const Power *power)
{
    Area area = node_at(fight, ref)->area;
    area.size +=
        power && power->spell ? area.upcast * (power->level - feature_at(fight, power->spell)->level) : 0;
    return area;
}

/* A wall faces the command's direction, or else away from its maker. */
static Point facing_of(const Scene *scene, Box maker, Point aim)
{
    Point way = scene->command && scene->command->direction ? direction_steps[scene->command->direction - 1]
                                                            : box_offset(maker, box_at(aim, 1));
    return abs(way.y) > abs(way.x) ? (Point){0, sign_of(way.y), 0} : (Point){way.x < 0 ? -1 : 1, 0, 0};
}

Region place_area(const Fight *fight, const Scene *scene, NodeRef ref, MaybePoint point)
{
    Area area = area_at_power(fight, ref, scene->power);
    Box box = casting_space(fight, scene->self, scene->effect ? 0 : scene->feature);
    Ground ground = ground_of(fight);
    Point aim = point.given ? point.at : corner_of(box);
    bool from_creature =
        area.shape == SHAPE_CONE || area.shape == SHAPE_LINE || area.shape == SHAPE_EMANATION ||
        (area.shape == SHAPE_CUBE && !feature_at(fight, scene->feature)->range && point.given);
    if (!point.given && !from_creature)
        aim = point_plus(aim, (Point){box.span / 2, box.span / 2, 0});
    Region region = from_creature ? region_from(area, box, aim) : region_at(&ground, area, aim);
    region.facing = facing_of(scene, box, aim);
    region.long_diagonals = fight->settings.long_diagonals;
    return region;
}

static bool is_named(const Command *command, CreatureId target)
{
    for (int i = 0; i < named_count(command); i++) {
        if (named_target(command, i) == target)
            return true;
    }
    return false;
}

static bool is_chosen(const Fight *fight, const Scene *scene, const Region *region, CreatureId target)
{
    Choosing choose = (Choosing)feature_at(fight, scene->feature)->choose;
    if (!choose)
        return !region->from_creature ||
               !same_point(corner_of(region->origin), corner_of(creature(fight, target)->box)) ||
               target != scene->self;
    if (scene->command && named_count(scene->command))
        return is_named(scene->command, target);
    return are_enemies(fight, scene->self, target) == (choose == CHOOSE_FOES);
}

/* Antimagic and wards stop magic however it is aimed. */
static bool is_shielded(const Fight *fight, const Scene *scene, CreatureId target)
{
    return feature_at(fight, scene->feature)->magical &&
           (has_rule(creature(fight, target), RULE_ANTIMAGIC) ||
            (scene->power && is_barred(fight, BIT(BARS_SPELLS) | BIT(BARS_SPELLS_OUT), scene->source,
                                       creature(fight, scene->source)->box, creature(fight, target)->box,
                                       scene->power->level)));
}

static bool region_takes(const Fight *fight, const Scene *scene, const Region *region, NodeRef test,
                         CreatureId target)
{
    Ground ground = ground_of(fight);
    const Creature *it = creature(fight, target);
    if (!is_present(it) || !region_reaches(&ground, region, it->box))
        return false;
    Scene about = *scene;
    about.target = target;
    return (can_touch(fight, scene->self, target) || !is_present(creature(fight, scene->self))) &&
           is_chosen(fight, scene, region, target) &&
           (region->area.shape >= SHAPE_WALL ||
            !is_barred(fight, BIT(BARS_EFFECTS), scene->self, region->origin, it->box, 0)) &&
           !is_shielded(fight, scene, target) && holds(fight, &about, test) &&
           !is_immune_to(fight, target, scene->source, scene->feature);
}

static bool lies_in_area(const Fight *fight, const Scene *scene, NodeRef area, NodeRef test,
                         CreatureId target)
{
    const Command *command = scene->command;
    for (int i = 0; i <= command->point_count; i++) {
        Region region =
            place_area(fight, scene, area, (MaybePoint){point_at(command, i), command->point.given});
        if (region_takes(fight, scene, &region, test, target))
            return true;
    }
    return false;
}

/* How many of its allies a caster can spare. */
static int spared_by(const Fight *fight, const Scene *scene, CreatureId target)
{
    if (!scene->power || target == scene->source || are_enemies(fight, scene->source, target) ||
        !feature_at(fight, scene->feature)->hostile)
        return 0;
    Modifiers found = {0};
    gather(fight,
           &(Query){.bearer = scene->source,
                    .other = target,
                    .kinds = BIT(MODIFIER_bonus),
                    .rolls = BIT(ROLL_SPARED),
                    .now = &(Occasion){.feature = scene->feature, .level = (uint8_t)scene->power->level}},
           &found);
    return found.bonus;
}

/* It spares them in order. */
bool area_takes(const Fight *fight, const Scene *scene, NodeRef area, NodeRef test, CreatureId target)
{
    if (!lies_in_area(fight, scene, area, test, target))
        return false;
    int spared = spared_by(fight, scene, target);
    for (CreatureId id = 1; spared > 0 && id < target; id++)
        spared -= id != scene->source && !are_enemies(fight, scene->source, id) &&
                  lies_in_area(fight, scene, area, test, id);
    return spared <= 0;
}

void list_area(const Fight *fight, const Scene *scene, NodeRef area, NodeRef test, Crew *crew)
{
    Region region = place_area(fight, scene, area, scene->command->point);
    int allies = crew->count = 0;
    FOR_CREATURES (id, fight->world) {
        if (!(scene->command->point_count ? lies_in_area(fight, scene, area, test, id)
                                          : region_takes(fight, scene, &region, test, id)))
            continue;
        if (spared_by(fight, scene, id) <= allies && knows_of(fight, scene->knower, id))
            crew->ids[crew->count++] = id;
        allies += id != scene->source && !are_enemies(fight, scene->source, id);
    }
}

int most_targets(const Fight *fight, const Scene *scene)
{
    const Feature *feature = feature_at(fight, scene->feature);
    return feature->targets ? clamp(fixed_amount(fight, scene, feature->targets), 1, MAX_TARGETS)
           : feature->area || feature->choose ? MAX_CREATURES
                                              : max_of(1, feature->passengers);
}

static bool is_placed(const Node *step)
{
    return step->kind == STEP_end_zones ||
           (step->kind == STEP_zone && !is_flagged(&step->lasting, LASTING_ON_TARGET));
}

static void run_on_area(Fight *fight, Scene scene, NodeRef test)
{
    const Feature *feature = feature_at(fight, scene.feature);
    Crew crew;
    crew.count = 0;
    for (CreatureId id = 1, most = most_targets(fight, &scene);
         id < creature_end(fight->world) && crew.count < most; id++) {
        if (area_takes(fight, &scene, feature->area, test, id))
            crew.ids[crew.count++] = id;
    }
    Region region = place_area(fight, &scene, feature->area, scene.command->point);
    scene.origin = region.origin;
    if (fight->world->zone_count && (feature->damage_types & BIT(DAMAGE_FIRE)))
        burn_zones(fight, &region);
    scene.placed_later = true;
    run_on_each(fight, scene, &crew, feature->steps);
    scene.placed_later = false;
    FOR_NODES (step, fight->content, feature->steps) {
        Command each = *scene.command;
        Scene there = scene;
        there.command = &each;
        for (int i = 0; is_placed(step) && i <= scene.command->point_count; i++) {
            each.point.at = point_at(scene.command, i);
            (step->kind == STEP_zone ? run_zone : run_end_zones)(fight, &there, step);
        }
    }
    settle(fight);
}

/* Whom a spell at this target ends up at, if anyone. An attack roll tells its own target. */
static CreatureId reaches(Fight *fight, const Scene *scene, CreatureId target)
{
    Occasion now = {.feature = scene->feature, .level = scene->power ? (uint8_t)scene->power->level : 0};
    if (is_shielded(fight, scene, target) || is_immune_to(fight, target, scene->source, scene->feature))
        return NOBODY;
    if (scene->power && target != scene->self && !feature_at(fight, scene->feature)->rolls_attack)
        fire(fight, WHEN_TARGETED, target, scene->self, &now);
    return now.retargets    ? ask_for_new_target(fight, scene->self, scene->feature, target)
           : now.cancelled  ? NOBODY
           : now.redirected ? now.redirected
                            : target;
}

/* Each shot is rolled by itself. One target named alone takes them all. */
static void run_shots(Fight *fight, Scene scene, const CreatureId *reached)
{
    const Feature *feature = feature_at(fight, scene.feature);
    int named = named_count(scene.command),
        shots = named == 1 && feature->repeat ? most_targets(fight, &scene) : named;
    for (int i = 0; i < shots && !is_decided(fight); i++) {
        scene.target = reached[named_target(scene.command, i % named)];
        scene.now->doubles = false;
        scene.first = !i;
        if (scene.target)
            run_scene(fight, scene, feature->steps);
        if (feature->leaps && !scene.now->doubles)
            return;
        scene.origin = feature->leaps ? creature(fight, scene.target)->box : scene.origin;
    }
}

void run_on_aim(Fight *fight, Scene scene, bool tested)
{
    const Feature *feature = feature_at(fight, scene.feature);
    if (feature->area) {
        run_on_area(fight, scene, tested ? feature->target_test : feature->test);
    } else if (!feature->targets) {
        if (scene.target == scene.self || !scene.target ||
            (scene.target = reaches(fight, &scene, scene.target)))
            run_scene(fight, scene, feature->steps);
    } else {
        CreatureId reached[MAX_CREATURES + 1] = {NOBODY};
        Crew crew;
        crew.count = 0;
        FOR_CREATURES (id, fight->world) {
            reached[id] = is_named(scene.command, id) ? reaches(fight, &scene, id) : NOBODY;
            if (reached[id] == id || (reached[id] && !is_named(scene.command, reached[id])))
                crew.ids[crew.count++] = reached[id];
        }
        if (feature->repeat || feature->leaps)
            run_shots(fight, scene, reached);
        else
            run_on_each(fight, scene, &crew, feature->steps);
    }
}

static Region region_for_each(const Fight *fight, const Scene *scene, const Node *step)
{
    Ground ground = ground_of(fight);
    const Effect *zone = step->branch.around == AROUND_ZONE ? zone_of(fight, scene) : NULL;
    Area area = area_at_power(fight, step->branch.value, scene->power);
    Box target = creature(fight, scene->target)->box;
    if (zone)
        return region_at(&ground, area,
                         zone->bearer ? corner_of(creature(fight, zone->bearer)->box) : zone->at);
    if (step->branch.around == AROUND_TARGET)
        return area.shape == SHAPE_EMANATION ? (Region){.area = area, .origin = target}
                                             : region_at(&ground, area, corner_of(target));
    if (!scene->source) /* a trap's blast does not spare the one who set it off */
        return region_at(&ground, area, corner_of(creature(fight, scene->self)->box));
    return place_area(fight, scene, step->branch.value,
                      scene->command ? scene->command->point : (MaybePoint){.given = false});
}

void run_each(Fight *fight, Scene *scene, const Node *step)
{
    Region region = region_for_each(fight, scene, step);
    Crew crew;
    crew.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (region_takes(fight, scene, &region, step->branch.test, id))
            crew.ids[crew.count++] = id;
    }
    Scene inner = *scene;
    inner.origin = region.origin;
    run_on_each(fight, inner, &crew, step->branch.then);
}

void run_each_under(Fight *fight, Scene *scene, const Node *step)
{
    Crew crew;
    crew.count = 0;
    FOR_CREATURES (id, fight->world) {
        bool under = false;
        FOR_EFFECTS (effect, fight->world)
            under |= effect->bearer == id && effect->source == scene->source &&
                     effect_is_named(fight, effect, step->branch.value);
        if (under)
            crew.ids[crew.count++] = id;
    }
    run_on_each(fight, *scene, &crew, step->branch.then);
}

void run_each_named(Fight *fight, Scene *scene, const Node *step)
{
    Crew crew;
    crew.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (id == scene->self || (scene->command && is_named(scene->command, id)))
            crew.ids[crew.count++] = id;
    }
    run_on_each(fight, *scene, &crew, step->branch.then);
}
