#include "engine/rules/effects/zones.h"

#include "engine/content/node_lists.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/zone_shapes.h"
#include "engine/rules/effects/zone_summary.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/targets.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/turns/turns.h"

static bool bears(const Fight *fight, EffectKind kind, const Effect *zone, CreatureId who)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind == (int32_t)kind && effect->bearer == who && effect->choice == zone->serial &&
            effect->count != MARK_OF_SPARING)
            return true;
    }
    return false;
}

bool is_spared_by_zone(const Fight *fight, int zone, CreatureId who)
{
    if (!zone || !has_had(fight->world, EFFECT_MARK))
        return false;
    FOR_EFFECTS (mark, fight->world) {
        if (mark->kind == EFFECT_MARK && mark->bearer == who && mark->choice == zone &&
            mark->count == MARK_OF_SPARING)
            return true;
    }
    return false;
}

static bool is_barrier(const Lasting *lasting)
{
    return lasting->blocks & (BIT(BARS_DOORS) - 1);
}

static int plane_of_zone(const Fight *fight, const Effect *zone)
{
    return zone->bearer ? creature(fight, zone->bearer)->derived.plane : zone->plane;
}

/* A barrier on the Material Plane is nothing to one on the Ethereal, unless it reaches there too. */
static bool passes_as_ethereal(const Fight *fight, const Effect *zone, CreatureId who)
{
    const Lasting *lasting = lasting_of(fight, zone);
    return RARELY(creature(fight, who)->derived.plane == PLANE_ETHEREAL) && is_barrier(lasting) &&
           !is_flagged(lasting, LASTING_BOTH_PLANES) && plane_of_zone(fight, zone) != PLANE_ETHEREAL;
}

/* A zone's `cue` says that its maker named whom it takes. */
bool zone_picks_use(const Fight *fight, const Effect *zone, CreatureId who, FeatureRef with)
{
    const Lasting *lasting = lasting_of(fight, zone);
    Choosing choose = (Choosing)feature_at(fight, zone->feature)->aiming.choose;
    bool chosen = true;
    if (zone->cue)
        chosen = bears(fight, EFFECT_MARK, zone, who);
    else if (choose)
        chosen = are_enemies(fight, zone->source, who) == (choose == CHOOSE_FOES);
    if (!chosen || (is_flagged(lasting, LASTING_SPARES_THOSE_INSIDE) && bears(fight, EFFECT_MARK, zone, who)))
        return false;
    if (passes_as_ethereal(fight, zone, who))
        return false;
    if (!lasting->affects)
        return true;
    MomentDetails now = {.feature = with};
    Scope scope = effect_scope(zone, zone->source, who, &now);
    return holds(fight, &scope, lasting->affects);
}

static bool is_warded_from(const Fight *fight, const Effect *zone, Box box)
{
    if (!any_zone_blocks(fight, BIT(BARS_SPELLS)) || !zone->casting.spell ||
        is_barrier(lasting_of(fight, zone)))
        return false;
    const Effect *ward = barrier_between(fight, BIT(BARS_SPELLS), zone->source,
                                         creature(fight, zone->source)->box, box, zone->casting.level);
    return ward && ward->casting.serial != zone->casting.serial;
}

/* Would the zone affect this creature anywhere? */
static bool zone_takes(const Fight *fight, const Effect *zone, CreatureId who)
{
    if (RARELY(block_of(fight, who)->object) && !feature_at(fight, zone->feature)->aiming.takes_objects &&
        triggers_deal_damage(fight->content, lasting_of(fight, zone)->triggers))
        return false;
    return plane_of_zone(fight, zone) == creature(fight, who)->derived.plane &&
           zone_picks(fight, zone, who) && !is_dormant(fight, zone, who);
}

static bool region_affects(const Fight *fight, const Effect *zone, const Region *region, CreatureId who,
                           Box box)
{
    Ground ground = ground_of(fight);
    const Lasting *lasting = lasting_of(fight, zone);
    if (!region_reaches(&ground, region, box) ||
        (is_flagged(lasting, LASTING_WHOLLY) && !region_encloses(region, box)))
        return false;

    /* A kept region may not outlast the questions below, which are about other zones too. */
    Box origin = region->origin;
    bool spreads = !is_barrier(lasting) && region->area.shape < SHAPE_WALL;
    return zone_takes(fight, zone, who) &&
           !(spreads && is_barred(fight, BIT(BARS_EFFECTS), who, origin, box, 0)) &&
           !is_warded_from(fight, zone, box);
}

bool zone_affects(const Fight *fight, const Effect *zone, CreatureId who, Box box)
{
    ZoneShape spare;
    const ZoneShape *shape = shape_of_zone(fight, zone, &spare);
    return extents_meet(shape->extent, extent_around(box, 0)) &&
           region_affects(fight, zone, &shape->region, who, box);
}

bool find_places_affected(const Fight *fight, const Effect *zone, CreatureId who, Box first, uint64_t columns,
                          int rows, uint64_t *places)
{
    for (int row = 0; row < rows; row++)
        places[row] = 0;
    if (!zone_takes(fight, zone, who))
        return true;
    for (int height = first.z; height < first.z + box_height(first); height++) {
        const Squares *reached = squares_reached(fight, zone, height);
        if (!reached)
            return false;
        for (int row = 0; row < rows; row++)
            places[row] |= places_meeting(reached, first.x, first.y + row, first.span) & columns;
    }
    if (!is_flagged(lasting_of(fight, zone), LASTING_WHOLLY) &&
        !any_zone_blocks(fight, BIT(BARS_EFFECTS) | BIT(BARS_SPELLS)))
        return true;
    for (int row = 0; row < rows; row++) {
        for (uint64_t left = places[row]; left; left &= left - 1) {
            Box box = {first.x + __builtin_ctzll(left), first.y + row, first.z, first.span};
            if (!zone_affects(fight, zone, who, box))
                places[row] &= ~(left & -left);
        }
    }
    return true;
}

static bool is_laid_by(const Effect *zone, const Scope *scope)
{
    if (scope->casting)
        return zone->casting.serial == scope->casting->serial && zone->casting.spell == scope->casting->spell;
    return zone->source == scope->source && zone->feature == scope->feature;
}

const Effect *zone_of(const Fight *fight, const Scope *scope)
{
    const Effect *running = running_effect(fight, scope);
    if (running && is_zone(running))
        return running;
    FOR_EFFECTS (zone, fight->world) {
        if (is_zone(zone) && is_laid_by(zone, scope))
            return zone;
    }
    return NULL;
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
            BIT64(moment));
}

/* May the zone act on this creature now? If it acts once a turn, this counts as that once. */
static bool claim_effect_on(Fight *fight, const Effect *zone, CreatureId who)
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
    return who == zone->bearer && feature_at(fight, zone->feature)->aiming.choose != CHOOSE_ALLIES;
}

static void set_off(Fight *fight, const Effect *zone, Moment moment, CreatureId who, MomentDetails *now)
{
    if (spares_its_bearer(fight, zone, who) || !claim_effect_on(fight, zone, who))
        return;
    if (!zone->source ||
        (zone->kind == EFFECT_TRAP && !is_flagged(lasting_of(fight, zone), LASTING_CAMOUFLAGED)))
        EMIT_NOTE(fight, uses, .other = who, .with = zone->feature, .uses.cost = COST_FREE);
    Scope scope = effect_scope(zone, who, who, now);
    scope.origin = zone->source ? zone_region(fight, zone).origin : creature(fight, who)->box;
    if (zone->kind == EFFECT_TRAP && is_flagged(lasting_of(fight, zone), LASTING_CAMOUFLAGED)) {
        if (!zone_is_known(fight, zone, who))
            EMIT(fight, trap_found, .who = who, .with = zone->feature,
                 .effect = {.serial = zone->serial, .at = zone->at});
    } else if (zone->kind == EFFECT_TRAP) {
        /* It is spent first, so that nothing it does can spring it again. */
        end_effect(fight, zone->serial);
        scope.effect = 0;
    }
    run_triggers(fight, scope, moment, lasting_of(fight, zone)->triggers, false);
}

void run_on_those_inside(Fight *fight, const Effect *zone, Scope scope, const Node *filter, NodeRef steps)
{
    CreatureList list;
    list.count = 0;
    FOR_CREATURES (id, fight->world) {
        scope.target = id;
        if ((!filter->branch.most || list.count < filter->branch.most) &&
            !spares_its_bearer(fight, zone, id) && zone_affects(fight, zone, id, creature(fight, id)->box) &&
            holds(fight, &scope, filter->branch.test) && claim_effect_on(fight, zone, id))
            list.ids[list.count++] = id;
    }
    scope.origin = zone_region(fight, zone).origin;
    run_on_each(fight, scope, &list, steps);
}

static void run_on_bodies_inside(Fight *fight, const Effect *zone, Scope scope, const Node *step)
{
    Ground ground = ground_of(fight);
    Region region = zone_region(fight, zone);
    int left = step->branch.most ? step->branch.most : MAX_CREATURES;
    FOR_CREATURES (id, fight->world) {
        const Creature *body = creature(fight, id);
        scope.target = id;
        if (left && body->status == STATUS_DEAD && !body->bodiless &&
            region_reaches(&ground, &region, body->box) && holds(fight, &scope, step->branch.test)) {
            left--;
            run_in_scope(fight, scope, step->branch.then);
        }
    }
}

void run_each_inside(Fight *fight, Scope *scope, const Node *step)
{
    const Effect *found = zone_of(fight, scope);
    if (!found)
        return;
    Effect zone = *found;
    bool is_for_bodies = step->branch.value;
    if (is_for_bodies)
        run_on_bodies_inside(fight, &zone, *scope, step);
    else
        run_on_those_inside(fight, &zone, *scope, step, step->branch.then);
}

/* The triggers that are about the zone's maker run once, not for each creature inside. */
void run_triggers_of_zone_maker(Fight *fight, Moment moment, CreatureId maker)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (!is_zone(row))
            continue;
        Effect zone = *row;
        if (zone.source != maker || !listens_to(fight, &zone, moment) || is_decided(fight))
            continue;
        MomentDetails now = {.feature = zone.feature};
        Scope scope = effect_scope(&zone, maker, maker, &now);
        scope.origin = zone_region(fight, &zone).origin;
        run_triggers(fight, scope, moment, lasting_of(fight, &zone)->triggers, false);
    }
}

void fire_zones(Fight *fight, Moment moment, CreatureId who, MomentDetails *now)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (!listens_to(fight, row, moment) || !zone_affects(fight, row, who, creature(fight, who)->box))
            continue;
        Effect zone = *row;
        set_off(fight, &zone, moment, who, now);
    }
}

/* A zone that moves onto a creature counts as that creature entering it. */
void sweep_zone(Fight *fight, const Effect *zone, const Region *before)
{
    FOR_CREATURES (id, fight->world) {
        Box box = creature(fight, id)->box;
        if (listens_to(fight, zone, WHEN_ENTERS) && zone_affects(fight, zone, id, box) &&
            !region_affects(fight, zone, before, id, box))
            set_off(fight, zone, WHEN_ENTERS, id, &(MomentDetails){0});
    }
}

bool enter_zones(Fight *fight, CreatureId who, Box from)
{
    bool trapped = false;
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (!listens_to(fight, row, WHEN_ENTERS))
            continue;
        Effect zone = *row;
        if (zone.bearer == who) {
            Region before = zone_region_around(fight, &zone, from);
            sweep_zone(fight, &zone, &before);
        } else if (zone_affects(fight, &zone, who, creature(fight, who)->box) &&
                   (zone.kind == EFFECT_TRAP || !zone_affects(fight, &zone, who, from))) {
            trapped |= zone.kind == EFFECT_TRAP;
            set_off(fight, &zone, WHEN_ENTERS, who, &(MomentDetails){0});
        }
    }
    return trapped;
}
