/* Areas that last: auras, hazards, traps and lights. */
#include "content/builder.h"
#include "rules/rules.h"

static Region region_around(const Fight *fight, const Effect *zone, Box bearer)
{
    Area area = node_at(fight, node_at(fight, zone->node)->lasting.area)->area;
    Ground ground = ground_of(fight);
    return zone->bearer ? region_from(area, bearer, corner_of(bearer)) : region_at(&ground, area, zone->at);
}

Region zone_region(const Fight *fight, const Effect *zone)
{
    return region_around(fight, zone, creature(fight, zone->bearer)->box);
}

static bool region_affects(const Fight *fight, const Effect *zone, const Region *region, CreatureId who,
                           Box box)
{
    Ground ground = ground_of(fight);
    Occasion now = {.feature = zone->feature};
    Scene scene = {
        .self = zone->source, .target = who, .source = zone->source, .effect = zone->serial, .now = &now};
    return region_reaches(&ground, region, box) &&
           holds(fight, &scene, node_at(fight, zone->node)->lasting.affects);
}

bool zone_affects(const Fight *fight, const Effect *zone, CreatureId who, Box box)
{
    Region region = zone_region(fight, zone);
    return region_affects(fight, zone, &region, who, box);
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
           (trigger_moments(fight->content, node_at(fight, zone->node)->lasting.triggers) & BIT(moment));
}

static bool was_touched(const Fight *fight, const Effect *zone, CreatureId who)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind == EFFECT_TOUCHED && effect->bearer == who && effect->choice == zone->serial)
            return true;
    }
    return false;
}

static void set_off(Fight *fight, const Effect *zone, Moment moment, CreatureId who, Occasion *now)
{
    const Lasting *lasting = &node_at(fight, zone->node)->lasting;
    if (who == zone->bearer || !is_present(creature(fight, who)) || was_touched(fight, zone, who) ||
        is_decided(fight))
        return;
    if (lasting->once_a_turn)
        begin_effect(fight, (Effect){.kind = EFFECT_TOUCHED,
                                     .bearer = who,
                                     .feature = zone->feature,
                                     .until = UNTIL_THIS_TURN_ENDS,
                                     .choice = zone->serial});
    if (!zone->source)
        NOTE(fight, uses, .other = who, .with = zone->feature, .uses.cost = COST_FREE);
    Scene scene = {.self = who,
                   .target = who,
                   .source = zone->source,
                   .feature = zone->feature,
                   .effect = zone->serial,
                   .now = now,
                   .origin = zone->source ? zone_region(fight, zone).origin : creature(fight, who)->box};
    if (zone->kind != EFFECT_TRAP) {
        run_triggers(fight, scene, moment, lasting->triggers);
        return;
    }
    /* A trap is spent first, so that nothing it does can spring it again. */
    end_effect(fight, zone->serial);
    scene.effect = 0;
    run_triggers(fight, scene, moment, lasting->triggers);
}

void fire_zones(Fight *fight, Moment moment, CreatureId who, Occasion *now)
{
    Effect zone = {0};
    for (int last = fight->world->last_serial; effect_after(fight->world, &zone, last);) {
        if (listens_to(fight, &zone, moment) && zone_affects(fight, &zone, who, creature(fight, who)->box))
            set_off(fight, &zone, moment, who, now);
    }
}

/* An aura that its bearer carries onto a creature counts as that creature entering it. */
static void sweep_aura(Fight *fight, const Effect *aura, Box from)
{
    Region before = region_around(fight, aura, from);
    FOR_CREATURES (id, fight->world) {
        Box box = creature(fight, id)->box;
        if (zone_affects(fight, aura, id, box) && !region_affects(fight, aura, &before, id, box))
            set_off(fight, aura, WHEN_ENTERS, id, &(Occasion){0});
    }
}

bool enter_zones(Fight *fight, CreatureId who, Box from)
{
    bool trapped = false;
    Effect zone = {0};
    for (int last = fight->world->last_serial; effect_after(fight->world, &zone, last);) {
        if (!listens_to(fight, &zone, WHEN_ENTERS))
            continue;
        if (zone.bearer == who) {
            sweep_aura(fight, &zone, from);
        } else if (zone_affects(fight, &zone, who, creature(fight, who)->box) &&
                   (zone.kind == EFFECT_TRAP || !zone_affects(fight, &zone, who, from))) {
            trapped |= zone.kind == EFFECT_TRAP;
            set_off(fight, &zone, WHEN_ENTERS, who, &(Occasion){0});
        }
    }
    return trapped;
}

void run_zone(Fight *fight, Scene *scene, const Node *step)
{
    Effect zone = {.kind = EFFECT_ZONE};
    if (node_at(fight, step->lasting.area)->area.shape == SHAPE_EMANATION && !step->lasting.stays)
        zone.bearer = scene->self;
    else if (scene->command && scene->command->point.given)
        zone.at = scene->command->point.at;
    else
        zone.at = corner_of(creature(fight, scene->self)->box);
    if (!zone.bearer || is_present(creature(fight, zone.bearer)))
        begin_lasting(fight, scene, step, zone);
}

void raise_auras(Fight *fight, CreatureId who)
{
    FOR_FEATURES (ref, block_of(fight, who)) {
        Scene scene = {.self = who, .target = who, .source = who, .feature = ref};
        if (feature_at(fight, ref)->aura)
            run_zone(fight, &scene, node_at(fight, feature_at(fight, ref)->aura));
    }
}
