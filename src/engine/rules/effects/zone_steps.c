#include "engine/rules/effects/zone_steps.h"

#include "engine/content/builder.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/breaches.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/sparing.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/targets.h"
#include "engine/rules/movement/forced.h"
#include "engine/rules/senses/senses.h"

/* Those that its maker put under these effects keep their places in a zone that moves. */
static void carry_those_under(Fight *fight, const Effect *zone, NodeRef names, Point way)
{
    FOR_CREATURES (id, fight->world) {
        const Effect *hold = named_effect(fight, id, names);
        Box box = creature(fight, id)->box;
        Point to;
        if (hold && hold->source == zone->source && !creature(fight, id)->mount &&
            find_room(fight, id, box_at(point_plus(corner_of(box), way), box.span), &to))
            move_to(fight, id, to, MOTION_FORCED);
    }
}

/* A zone moves a square at a time, so that it meets whoever is on the way. One that points from its bearer
 * only turns. */
static void shift_zone(Fight *fight, const Effect *found, Point to)
{
    if (!found)
        return;
    Effect zone = *found;
    Point from = zone.at, way = point_minus(to, from);
    int steps = zone.bearer ? 1 : longest_axis(way);
    for (int step = 1; step <= steps && find_effect(fight->world, zone.serial); step++) {
        Region before = zone_region(fight, &zone);
        if (zone.bearer)
            zone.aim = point_minus(to, corner_of(creature(fight, zone.bearer)->box));
        else
            zone.at = square_along(from, way, step);
        EMIT(fight, zone_moves, .who = zone.bearer, .with = zone.feature,
             .effect = {.serial = zone.serial, .at = zone.at, .aim = zone.aim});
        if (!feature_at(fight, zone.feature)->aiming.remote_feet || step == longest_axis(way))
            sweep_zone(fight, &zone, &before);
    }
}

/* The zones of one casting that lie on the ground go together, or each to a point of its own. */
void run_move_zone(Fight *fight, Scope *scope, const Node *step)
{
    const Effect *found = zone_of(fight, scope);
    const Command *command = scope->command;
    if (!found || !command || !command->point.given || scope->placed_later)
        return;
    Effect moved = *found;
    int index = 0;
    if (step->plain.detail)
        carry_those_under(fight, &moved, step->plain.detail, point_minus(command->point.at, moved.at));
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        Effect zone = *row;
        bool fellow = is_zone(&zone) && !zone.bearer && !moved.bearer && zone.casting.spell &&
                      zone.casting.serial == moved.casting.serial;
        if (zone.serial == moved.serial || fellow)
            shift_zone(fight, &zone, point_at(command, min_of(index++, command->point_count)));
    }
    scope->origin = box_at(command->point.at, 1);
}

static void carry_with_zone(Fight *fight, const Effect *zone, Point way)
{
    CreatureList list;
    list.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (is_present(creature(fight, id)) && !creature(fight, id)->mount &&
            zone_affects(fight, zone, id, creature(fight, id)->box))
            list.ids[list.count++] = id;
    }
    for (int i = 0; i < list.count; i++) {
        Box box = creature(fight, list.ids[i])->box;
        Point to = {clamp(box.x + way.x, 0, fight->board->width - box.span),
                    clamp(box.y + way.y, 0, fight->board->height - box.span), box.z};
        if (find_room(fight, list.ids[i], box_at(to, box.span), &to))
            EMIT(fight, moves, .who = list.ids[i],
                 .moves = {.to = to, .how = MOTION_CARRIED, .mode = creature(fight, list.ids[i])->mode});
    }
}

/* A command's point steers a drift, as long as that leads away from the maker too. */
static Point steered(const Scope *scope, const Effect *zone, Point away)
{
    if (!scope->command || !scope->command->point.given)
        return away;
    Point wanted = point_minus(scope->command->point.at, zone->at);
    wanted.z = 0;
    bool leads_away = wanted.x * away.x + wanted.y * away.y > 0 || !longest_axis(away);
    return leads_away ? wanted : away;
}

void run_drift(Fight *fight, Scope *scope, const Node *step)
{
    const Effect *zone = zone_of(fight, scope);
    if (!zone || zone->bearer)
        return;
    Point away = point_minus(zone->at, corner_of(creature(fight, zone->source)->box));
    away.z = 0;
    away = steered(scope, zone, away);
    bool carries = step->plain.flag;
    Point heading = longest_axis(away) && !carries ? away : zone->aim;
    Point to = square_along(zone->at, heading, step->plain.value / FEET_PER_SQUARE);
    to.x = clamp(to.x, -MAX_BOARD_SIDE, 2 * MAX_BOARD_SIDE);
    to.y = clamp(to.y, -MAX_BOARD_SIDE, 2 * MAX_BOARD_SIDE);
    if (carries)
        carry_with_zone(fight, zone, point_minus(to, zone->at));
    shift_zone(fight, zone, to);
}

/* The command's point, or else the place of the zone that is running. */
static MaybePoint point_for_zone(const Fight *fight, const Scope *scope)
{
    if (scope->command && scope->command->point.given)
        return scope->command->point;
    const Effect *running = running_effect(fight, scope);
    if (!running)
        return (MaybePoint){.given = false};
    return (MaybePoint){.at = running->at, .given = is_zone(running) && !running->bearer};
}

static int sides_that_see(const Fight *fight, Point at)
{
    int sides = 0;
    FOR_CREATURES (id, fight->world) {
        if (is_present(creature(fight, id)) && can_see_space(fight, id, box_at(at, 1)))
            sides |= side_bit(creature(fight, id)->side);
    }
    return sides;
}

static Effect place_zone(const Fight *fight, const Scope *scope, const Lasting *lasting)
{
    CreatureId centre = is_flagged(lasting, LASTING_ON_TARGET) ? scope->target : scope->self;
    Region region = place_area(fight, scope, lasting->area, point_for_zone(fight, scope));
    Shape shape = (Shape)region.area.shape;
    Effect zone = {.kind = lasting->hidden ? EFFECT_TRAP : EFFECT_ZONE,
                   .at = region.aim,
                   .aim = region.facing,
                   .plane = creature(fight, centre)->derived.plane,
                   .conditions = lasting->conditions,
                   .dc = fixed_amount(fight, scope, lasting->hidden),
                   .known_to = side_bit(max_of(0, creature(fight, scope->source)->side))};
    if (centre != scope->self)
        zone.at = corner_of(creature(fight, centre)->box);
    bool points_away = shape == SHAPE_CONE || shape == SHAPE_LINE;
    if (points_away)
        zone.aim = point_minus(region.aim, corner_of(region.origin));
    if (points_away || (shape == SHAPE_EMANATION && !is_flagged(lasting, LASTING_STAYS))) {
        zone.bearer = centre;
        zone.at = (Point){0};
    }
    /* In a zone, `cue` says that its maker named whom it takes. */
    zone.cue =
        feature_at(fight, scope->feature)->aiming.choose && scope->command && named_count(scope->command);
    if (is_flagged(lasting, LASTING_CAMOUFLAGED) && fight->world->round)
        zone.known_to |= sides_that_see(fight, zone.at);
    return zone;
}

/* Remembers that a zone was told to take this creature, or that it spares it. */
static void mark_for_zone(Fight *fight, const Effect *zone, CreatureId who)
{
    begin_effect(
        fight,
        (Effect){.kind = EFFECT_MARK, .bearer = who, .feature = zone->feature, .choice = zone->serial});
}

/* Those whom the caster spares go on succeeding on their saves against the zone. */
static NEVER_INLINE void mark_those_spared(Fight *fight, const Scope *maker, const Effect *zone)
{
    CreatureList list;
    list.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (is_present(creature(fight, id)))
            list.ids[list.count++] = id;
    }
    filter_by_sparing(fight, maker, &list, true);
    FOR_LISTED (id, &list)
        begin_effect(
            fight,
            (Effect){.kind = EFFECT_MARK, .bearer = id, .choice = zone->serial, .count = MARK_OF_SPARING});
}

/* What a new zone does to those who are there. */
static void start_zone(Fight *fight, const Scope *maker, Effect zone)
{
    const Lasting *lasting = lasting_of(fight, &zone);
    if (zone.cue && maker->command) {
        for (int i = 0; i < named_count(maker->command); i++)
            mark_for_zone(fight, &zone, named_target(maker->command, i));
    }
    if (is_flagged(lasting, LASTING_SPARES_THOSE_INSIDE)) {
        FOR_CREATURES (id, fight->world) {
            if (zone_affects(fight, &zone, id, creature(fight, id)->box))
                mark_for_zone(fight, &zone, id);
        }
    }
    if (maker->casting && lasting->triggers &&
        (creature(fight, maker->source)->derived.bonus_rolls & BIT(ROLL_SPARED)))
        mark_those_spared(fight, maker, &zone);
    MomentDetails now = {.feature = zone.feature, .moment = WHEN_START};
    FOR_NODES (trigger, fight->content, lasting->triggers) {
        if (trigger->trigger.moments & BIT64(WHEN_START))
            run_on_those_inside(fight, &zone, effect_scope(&zone, zone.source, NOBODY, &now),
                                &(Node){.branch.test = trigger->trigger.test}, trigger->trigger.steps);
    }
    if (lasting->blocks & BIT(BARS_ENTRY)) {
        int direction = maker->command ? maker->command->direction : 0;
        FOR_CREATURES (id, fight->world) {
            if (direction && direction <= COMPASS_DIRECTIONS)
                push_out_of_barrier(fight, id, direction_steps[direction - 1]);
            if (is_cut_by_barrier(fight, id, creature(fight, id)->box))
                make_room(fight, id);
        }
    }
}

static void lay_zone(Fight *fight, const Scope *scope, const Node *step)
{
    Effect zone = place_zone(fight, scope, &step->lasting);
    if (zone.bearer && !is_present(creature(fight, zone.bearer)))
        return;
    const Effect *begun = find_effect(fight->world, begin_lasting(fight, scope, step, zone));
    if (!begun)
        return;
    zone = *begun;
    start_zone(fight, scope, zone);
    if (step->lasting.object)
        create_wall_sections(fight, scope, &zone);
}

static NEVER_INLINE void lay_enclosing_zone(Fight *fight, const Scope *scope, const Node *step)
{
    CreatureList list;
    list.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (is_present(creature(fight, id)) && !block_of(fight, id)->object && !is_enclosed(fight, id))
            list.ids[list.count++] = id;
    }
    lay_zone(fight, scope, step);
    int shut_in = 0;
    for (int i = 0; i < list.count; i++) {
        if (is_enclosed(fight, list.ids[i]))
            list.ids[shut_in++] = list.ids[i];
    }
    list.count = shut_in;
    run_on_each(fight, *scope, &list, step->lasting.then);
}

void run_zone(Fight *fight, Scope *scope, const Node *step)
{
    if (scope->placed_later && !is_flagged(&step->lasting, LASTING_ON_TARGET))
        return;
    if (step->lasting.then)
        lay_enclosing_zone(fight, scope, step);
    else
        lay_zone(fight, scope, step);
}

void begin_auras(Fight *fight, CreatureId who)
{
    FOR_FEATURES (ref, block_of(fight, who)) {
        Scope scope = {.self = who, .target = who, .source = who, .feature = ref};
        if (feature_at(fight, ref)->aura)
            run_zone(fight, &scope, node_at(fight, feature_at(fight, ref)->aura));
    }
}
