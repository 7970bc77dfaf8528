/* Areas that last: auras, hazards, traps and lights. */
#include "content/builder.h"
#include "rules/rules.h"

static Region region_around(const Fight *fight, const Effect *zone, Box bearer)
{
    Area area = area_at_power(fight, lasting_of(fight, zone)->area, &zone->power);
    Ground ground = ground_of(fight);
    Region region = zone->bearer ? region_from(area, bearer, point_plus(corner_of(bearer), zone->aim))
                                 : region_at(&ground, area, zone->at);
    region.facing = zone->aim;
    region.gaps = lasting_of(fight, zone)->object || is_flagged(lasting_of(fight, zone), LASTING_FLAMMABLE)
                      ? zone->count
                      : 0;
    region.long_diagonals = fight->settings.long_diagonals;
    return region;
}

Region zone_region(const Fight *fight, const Effect *zone)
{
    return region_around(fight, zone, creature(fight, zone->bearer)->box);
}

static bool bears(const Fight *fight, EffectKind kind, const Effect *zone, CreatureId who)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind == (int32_t)kind && effect->bearer == who && effect->choice == zone->serial)
            return true;
    }
    return false;
}

/* A zone's `cue` says that its maker named whom it takes. */
bool zone_picks_use(const Fight *fight, const Effect *zone, CreatureId who, FeatureRef with)
{
    const Lasting *lasting = lasting_of(fight, zone);
    Choosing choose = (Choosing)feature_at(fight, zone->feature)->choose;
    Occasion now = {.feature = with};
    Scene scene = effect_scene(zone, zone->source, who, &now);
    bool chosen = zone->cue ? bears(fight, EFFECT_MARK, zone, who)
                            : !choose || are_enemies(fight, zone->source, who) == (choose == CHOOSE_FOES);
    return chosen &&
           !(is_flagged(lasting, LASTING_SPARES_THOSE_INSIDE) && bears(fight, EFFECT_MARK, zone, who)) &&
           holds(fight, &scene, lasting->affects);
}

bool region_encloses(const Region *region, Box box)
{
    for (int i = 0; i < box.span * box.span; i++) {
        if (!region_holds(region, (Point){box.x + i % box.span, box.y + i / box.span, box.z}))
            return false;
    }
    return true;
}

static bool is_warded_from(const Fight *fight, const Effect *zone, Box box)
{
    if (!zone->power.spell || lasting_of(fight, zone)->blocks)
        return false;
    const Effect *ward = barrier_between(fight, BIT(BARS_SPELLS), zone->source,
                                         creature(fight, zone->source)->box, box, zone->power.level);
    return ward && ward->power.serial != zone->power.serial;
}

static bool region_affects(const Fight *fight, const Effect *zone, const Region *region, CreatureId who,
                           Box box)
{
    Ground ground = ground_of(fight);
    const Lasting *lasting = lasting_of(fight, zone);
    int plane = zone->bearer ? creature(fight, zone->bearer)->wiring.plane : zone->plane;
    if (plane != creature(fight, who)->wiring.plane || !region_reaches(&ground, region, box))
        return false;
    return (!is_flagged(lasting, LASTING_WHOLLY) || region_encloses(region, box)) &&
           zone_picks(fight, zone, who) && !is_dormant(fight, zone, who) &&
           (lasting->blocks || region->area.shape >= SHAPE_WALL ||
            !barrier_between(fight, BIT(BARS_EFFECTS), who, region->origin, box, 0)) &&
           !is_warded_from(fight, zone, box);
}

bool zone_affects(const Fight *fight, const Effect *zone, CreatureId who, Box box)
{
    Region region = zone_region(fight, zone);
    return region_affects(fight, zone, &region, who, box);
}

const Effect *zone_of(const Fight *fight, const Scene *scene)
{
    const Effect *running = running_effect(fight, scene), *found = NULL;
    if (running && is_zone(running))
        return running;
    FOR_EFFECTS (zone, fight->world) {
        bool same_use = scene->power ? zone->power.serial == scene->power->serial &&
                                           zone->power.spell == scene->power->spell
                                     : zone->source == scene->source && zone->feature == scene->feature;
        found = !found && is_zone(zone) && same_use ? zone : found;
    }
    return found;
}

bool zone_is_known(const Fight *fight, const Effect *zone, CreatureId knower)
{
    if (knower && zone->kind == EFFECT_TRAP)
        return zone->known_to & side_bit(creature(fight, knower)->side);
    return knows_of(fight, knower, zone->bearer);
}

static bool listens_to(const Fight *fight, const Effect *zone, Moment moment)
{
    return is_zone(zone) &&
           (trigger_moments(fight->content, node_at(fight, zone->node)->lasting.triggers, false) &
            BIT(moment));
}

/* False if the zone has had its one effect on this creature this turn. */
static bool touch(Fight *fight, const Effect *zone, CreatureId who)
{
    if (!is_present(creature(fight, who)) || bears(fight, EFFECT_TOUCHED, zone, who) || is_decided(fight))
        return false;
    if (is_flagged(lasting_of(fight, zone), LASTING_ONCE_A_TURN) && fight->world->round)
        begin_effect(fight, (Effect){.kind = EFFECT_TOUCHED,
                                     .bearer = who,
                                     .feature = zone->feature,
                                     .until = UNTIL_THIS_TURN_ENDS,
                                     .choice = zone->serial});
    return true;
}

static bool spares_its_bearer(const Fight *fight, const Effect *zone, CreatureId who)
{
    return who == zone->bearer && feature_at(fight, zone->feature)->choose != CHOOSE_ALLIES;
}

static void set_off(Fight *fight, const Effect *zone, Moment moment, CreatureId who, Occasion *now)
{
    if (spares_its_bearer(fight, zone, who) || !touch(fight, zone, who))
        return;
    if (!zone->source ||
        (zone->kind == EFFECT_TRAP && !is_flagged(lasting_of(fight, zone), LASTING_CAMOUFLAGED)))
        NOTE(fight, uses, .other = who, .with = zone->feature, .uses.cost = COST_FREE);
    Scene scene = effect_scene(zone, who, who, now);
    scene.origin = zone->source ? zone_region(fight, zone).origin : creature(fight, who)->box;
    if (zone->kind == EFFECT_TRAP && is_flagged(lasting_of(fight, zone), LASTING_CAMOUFLAGED)) {
        if (!zone_is_known(fight, zone, who))
            EMIT(fight, trap_found, .who = who, .with = zone->feature,
                 .effect = {.serial = zone->serial, .at = zone->at});
    } else if (zone->kind ==
               EFFECT_TRAP) { /* it is spent first, so that nothing it does can spring it again */
        end_effect(fight, zone->serial);
        scene.effect = 0;
    }
    run_triggers(fight, scene, moment, lasting_of(fight, zone)->triggers, false);
}

static void run_on_those_inside(Fight *fight, const Effect *zone, Scene scene, const Node *filter,
                                NodeRef steps)
{
    Crew crew;
    crew.count = 0;
    FOR_CREATURES (id, fight->world) {
        scene.target = id;
        if ((!filter->branch.most || crew.count < filter->branch.most) &&
            !spares_its_bearer(fight, zone, id) && zone_affects(fight, zone, id, creature(fight, id)->box) &&
            holds(fight, &scene, filter->branch.test) && touch(fight, zone, id))
            crew.ids[crew.count++] = id;
    }
    scene.origin = zone_region(fight, zone).origin;
    run_on_each(fight, scene, &crew, steps);
}

void run_each_inside(Fight *fight, Scene *scene, const Node *step)
{
    const Effect *found = zone_of(fight, scene);
    if (!found)
        return;
    Effect zone = *found;
    run_on_those_inside(fight, &zone, *scene, step, step->branch.then);
}

/* The triggers that are about the zone's maker run once, not for each creature inside. */
void run_zones_own(Fight *fight, Moment moment, CreatureId maker)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (!is_zone(row))
            continue;
        Effect zone = *row;
        if (zone.source != maker || !listens_to(fight, &zone, moment) || is_decided(fight))
            continue;
        Occasion now = {.feature = zone.feature};
        Scene scene = effect_scene(&zone, maker, maker, &now);
        scene.origin = zone_region(fight, &zone).origin;
        run_triggers(fight, scene, moment, lasting_of(fight, &zone)->triggers, false);
    }
}

void fire_zones(Fight *fight, Moment moment, CreatureId who, Occasion *now)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (!is_zone(row))
            continue;
        Effect zone = *row;
        if (listens_to(fight, &zone, moment) && zone_affects(fight, &zone, who, creature(fight, who)->box))
            set_off(fight, &zone, moment, who, now);
    }
}

/* A zone that moves onto a creature counts as that creature entering it. */
static void sweep(Fight *fight, const Effect *zone, const Region *before)
{
    FOR_CREATURES (id, fight->world) {
        Box box = creature(fight, id)->box;
        if (listens_to(fight, zone, WHEN_ENTERS) && zone_affects(fight, zone, id, box) &&
            !region_affects(fight, zone, before, id, box))
            set_off(fight, zone, WHEN_ENTERS, id, &(Occasion){0});
    }
}

bool enter_zones(Fight *fight, CreatureId who, Box from)
{
    bool trapped = false;
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (!is_zone(row))
            continue;
        Effect zone = *row;
        if (!listens_to(fight, &zone, WHEN_ENTERS))
            continue;
        if (zone.bearer == who) {
            Region before = region_around(fight, &zone, from);
            sweep(fight, &zone, &before);
        } else if (zone_affects(fight, &zone, who, creature(fight, who)->box) &&
                   (zone.kind == EFFECT_TRAP || !zone_affects(fight, &zone, who, from))) {
            trapped |= zone.kind == EFFECT_TRAP;
            set_off(fight, &zone, WHEN_ENTERS, who, &(Occasion){0});
        }
    }
    return trapped;
}

/* A square at a time, so that it meets whoever is on the way. One that points from its bearer only turns. */
static void shift_zone(Fight *fight, const Effect *found, Point to)
{
    if (!found)
        return;
    Effect zone = *found;
    Point from = zone.at, way = point_minus(to, from);
    for (int step = 1;
         step <= (zone.bearer ? 1 : longest_axis(way)) && find_effect(fight->world, zone.serial); step++) {
        Region before = zone_region(fight, &zone);
        if (zone.bearer)
            zone.aim = point_minus(to, corner_of(creature(fight, zone.bearer)->box));
        else
            zone.at = square_along(from, way, step);
        EMIT(fight, zone_moves, .who = zone.bearer, .with = zone.feature,
             .effect = {.serial = zone.serial, .at = zone.at, .aim = zone.aim});
        if (!feature_at(fight, zone.feature)->remote || step == longest_axis(way))
            sweep(fight, &zone, &before);
    }
}

/* The zones of one casting that lie on the ground go together, or each to a point of its own. */
void run_move_zone(Fight *fight, Scene *scene, const Node *step)
{
    const Effect *found = zone_of(fight, scene);
    const Command *command = scene->command;
    if (!found || !command || !command->point.given)
        return;
    Effect moved = *found;
    int index = 0;
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        Effect zone = *row;
        bool fellow = is_zone(&zone) && !zone.bearer && !moved.bearer && zone.power.spell &&
                      zone.power.serial == moved.power.serial;
        if (zone.serial == moved.serial || fellow)
            shift_zone(fight, &zone, point_at(command, min_of(index++, command->point_count)));
    }
    scene->origin = box_at(command->point.at, 1);
}

static void carry_with_zone(Fight *fight, const Effect *zone, Point way)
{
    Crew crew;
    crew.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (is_present(creature(fight, id)) && !creature(fight, id)->mount &&
            zone_affects(fight, zone, id, creature(fight, id)->box))
            crew.ids[crew.count++] = id;
    }
    for (int i = 0; i < crew.count; i++) {
        Box box = creature(fight, crew.ids[i])->box;
        Point to = {clamp(box.x + way.x, 0, fight->board->width - box.span),
                    clamp(box.y + way.y, 0, fight->board->height - box.span), box.z};
        if (find_room(fight, crew.ids[i], box_at(to, box.span), &to))
            EMIT(fight, moves, .who = crew.ids[i],
                 .moves = {to, MOTION_CARRIED, creature(fight, crew.ids[i])->mode, 0});
    }
}

void run_drift(Fight *fight, Scene *scene, const Node *step)
{
    const Effect *zone = zone_of(fight, scene);
    if (!zone || zone->bearer)
        return;
    Point away = point_minus(zone->at, corner_of(creature(fight, zone->source)->box));
    away.z = 0;
    Point to = square_along(zone->at, longest_axis(away) && !step->plain.flag ? away : zone->aim,
                            step->plain.value / FEET_PER_SQUARE);
    to.x = clamp(to.x, -MAX_BOARD_SIDE, 2 * MAX_BOARD_SIDE);
    to.y = clamp(to.y, -MAX_BOARD_SIDE, 2 * MAX_BOARD_SIDE);
    if (step->plain.flag)
        carry_with_zone(fight, zone, point_minus(to, zone->at));
    shift_zone(fight, zone, to);
}

static Effect site_zone(const Fight *fight, const Scene *scene, const Lasting *lasting)
{
    const Effect *running = running_effect(fight, scene);
    MaybePoint point = scene->command ? scene->command->point
                                      : (MaybePoint){running ? running->at : (Point){0},
                                                     running && is_zone(running) && !running->bearer};
    CreatureId centre = is_flagged(lasting, LASTING_ON_TARGET) ? scene->target : scene->self;
    Region region = place_area(fight, scene, lasting->area, point);
    Shape shape = (Shape)region.area.shape;
    Effect zone = {.kind = lasting->hidden ? EFFECT_TRAP : EFFECT_ZONE,
                   .at = region.aim,
                   .aim = region.facing,
                   .plane = creature(fight, centre)->wiring.plane};
    if (centre != scene->self)
        zone.at = corner_of(creature(fight, centre)->box);
    if (shape == SHAPE_CONE || shape == SHAPE_LINE)
        zone.aim = point_minus(region.aim, corner_of(region.origin));
    if (shape == SHAPE_CONE || shape == SHAPE_LINE ||
        (shape == SHAPE_EMANATION && !is_flagged(lasting, LASTING_STAYS))) {
        zone.bearer = centre;
        zone.at = (Point){0};
    }
    zone.conditions = lasting->conditions;
    zone.cue = feature_at(fight, scene->feature)->choose && scene->command && named_count(scene->command);
    zone.dc = fixed_amount(fight, scene, lasting->hidden);
    zone.known_to = side_bit(max_of(0, creature(fight, scene->source)->side));
    for (CreatureId id = 1;
         is_flagged(lasting, LASTING_CAMOUFLAGED) && fight->world->round && id < creature_end(fight->world);
         id++)
        zone.known_to |= is_present(creature(fight, id)) && can_see_space(fight, id, box_at(zone.at, 1))
                             ? side_bit(creature(fight, id)->side)
                             : 0;
    return zone;
}

static void mark(Fight *fight, const Effect *zone, CreatureId who)
{
    begin_effect(
        fight,
        (Effect){.kind = EFFECT_MARK, .bearer = who, .feature = zone->feature, .choice = zone->serial});
}

static void greet_those_inside(Fight *fight, const Scene *maker, Effect zone)
{
    const Lasting *lasting = lasting_of(fight, &zone);
    for (int i = 0; zone.cue && maker->command && i < named_count(maker->command); i++)
        mark(fight, &zone, named_target(maker->command, i));
    for (CreatureId id = 1;
         is_flagged(lasting, LASTING_SPARES_THOSE_INSIDE) && id < creature_end(fight->world); id++) {
        if (zone_affects(fight, &zone, id, creature(fight, id)->box))
            mark(fight, &zone, id);
    }
    Occasion now = {.feature = zone.feature, .moment = WHEN_START};
    FOR_NODES (trigger, fight->content, lasting->triggers) {
        if (trigger->trigger.moments & BIT(WHEN_START))
            run_on_those_inside(fight, &zone, effect_scene(&zone, zone.source, NOBODY, &now),
                                &(Node){.branch.test = trigger->trigger.test}, trigger->trigger.steps);
    }
    for (CreatureId id = 1; (lasting->blocks & BIT(BARS_ENTRY)) && id < creature_end(fight->world); id++)
        make_room(fight, id);
}

void run_zone(Fight *fight, Scene *scene, const Node *step)
{
    if (scene->placed_later && !is_flagged(&step->lasting, LASTING_ON_TARGET))
        return;
    Effect zone = site_zone(fight, scene, &step->lasting);
    if (zone.bearer && !is_present(creature(fight, zone.bearer)))
        return;
    const Effect *begun = find_effect(fight->world, begin_lasting(fight, scene, step, zone));
    if (!begun)
        return;
    zone = *begun;
    greet_those_inside(fight, scene, zone);
    if (step->lasting.object)
        raise_sections(fight, scene, &zone);
}

void raise_auras(Fight *fight, CreatureId who)
{
    FOR_FEATURES (ref, block_of(fight, who)) {
        Scene scene = {.self = who, .target = who, .source = who, .feature = ref};
        if (feature_at(fight, ref)->aura)
            run_zone(fight, &scene, node_at(fight, feature_at(fight, ref)->aura));
    }
}
