/* Predicates about a creature, and about how two stand to each other. */
#include "engine/board/lines.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/actions/slots.h"
#include "engine/rules/effects/breaches.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/effects/grapples.h"
#include "engine/rules/effects/zone_shapes.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicate_definitions.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/senses/senses.h"

/* A foe's Hit Points are secret, so a knower goes by what it has watched. */
static bool hp_is_secret(const Fight *fight, const Scope *scope)
{
    return scope->knower && are_enemies(fight, scope->knower, scope->target);
}

HOLDS(wounded)
{
    return hp_is_secret(fight, scope) ? it->damage_seen > 0 || is_bloodied(it) : it->hp < it->max_hp;
}

HOLDS(hp_at_most)
{
    enum { LOOKS_FRAIL_BELOW = 50 };
    if (hp_is_secret(fight, scope) && it->status == STATUS_UP && it->hp)
        return value > 0 && (is_bloodied(it) || value / it->box.span > LOOKS_FRAIL_BELOW);
    return it->hp <= value;
}

HOLDS(tag)
{
    FOR_NODES (tag, fight->content, value) {
        if (names_include(fight->content, true_block_of(fight, scope->target)->tags, tag->name.key))
            return true;
    }
    return false;
}

static bool would_provoke(const Fight *fight, const Creature *mover)
{
    if (has_rule(mover, RULE_NEVER_PROVOKES))
        return false;
    FOR_CREATURES (id, fight->world) {
        const Creature *foe = creature(fight, id);
        if (foe->side != mover->side && !foe->hidden && can_take_opportunity(foe) &&
            feet_between(fight, mover->box, foe->box) <= block_of(fight, id)->derived.reach_feet)
            return true;
    }
    return false;
}

HOLDS(can_flee)
{
    Box box = it->box;
    bool at_edge = !box.x || !box.y || box.x + box.span == fight->board->width ||
                   box.y + box.span == fight->board->height;
    return at_edge && movement_left(it) >= FEET_PER_SQUARE && !it->mount && !it->rider &&
           !would_provoke(fight, it);
}

HOLDS(can_move)
{
    int speeds = 0;
    for (int mode = 0; mode < MODES; mode++)
        speeds |= it->stats.speeds[mode];
    return speeds;
}

HOLDS(has_speed)
{
    FOR_BITS (mode, value) {
        if (block_of(fight, scope->target)->speeds[mode] || it->stats.speeds[mode])
            return true;
    }
    return false;
}

HOLDS(in_light)
{
    bool magical_darkness;
    Light light = light_on(fight, it->box, &magical_darkness);
    int lights = BIT(light);
    if (light == LIGHT_SUN)
        lights |= BIT(LIGHT_BRIGHT);
    if (!magical_darkness && in_dim_sunlight(fight, it->box))
        lights |= BIT(LIGHT_SUN);
    return lights & value;
}

HOLDS(inside_wall)
{
    Ground ground = ground_of(fight);
    return cells_under(&ground, it->box) & CELL_SOLID;
}

HOLDS(by_a_wall)
{
    Ground ground = ground_of(fight);
    return box_touches_wall(&ground, it->box) ||
           (fight->board->roofed && it->box.z + it->box.span == fight->board->ceiling);
}

HOLDS(in_zone)
{
    const Effect *zone = zone_of(fight, scope);
    return zone && zone_affects(fight, zone, scope->target, it->box);
}

HOLDS(in_zone_of)
{
    Ground ground = ground_of(fight);
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone) || !effect_is_named(fight, zone, value))
            continue;
        Region region = zone_region(fight, zone);
        if (region_reaches(&ground, &region, it->box))
            return true;
    }
    return false;
}

HOLDS(at_heart_of)
{
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone) || !effect_is_named(fight, zone, value))
            continue;
        Box heart = zone->bearer ? creature(fight, zone->bearer)->box : box_at(zone->at, 1);
        if (feet_between(fight, heart, it->box) <= FEET_PER_SQUARE)
            return true;
    }
    return false;
}

HOLDS(anchored)
{
    const Effect *zone = zone_of(fight, scope);
    return zone && lies_between_walls(fight, zone);
}

HOLDS(before_point)
{
    Box own = creature(fight, scope->self)->box;
    return !scope->command || !scope->command->point.given ||
           squares_between(own, it->box) <= squares_between(own, box_at(scope->command->point.at, 1));
}

HOLDS(has_pact_slot)
{
    return pact_slots_left(fight, scope->target) > 0;
}

HOLDS(lacks_pact_slot)
{
    return pact_slots_left(fight, scope->target) <
           true_block_of(fight, scope->target)->spellcasting.pact_slots;
}

/* A trigger of a lent feature has no casting of its own, so it asks the one that lent it. */
static int types_named(const Fight *fight, Scope scope)
{
    if (!scope.casting)
        bind_lender(fight, &scope);
    return scope.casting ? scope.casting->creature_types : 0;
}

static BlockRef form_named(const Fight *fight, Scope scope)
{
    if (!scope.casting)
        bind_lender(fight, &scope);
    return scope.casting ? scope.casting->named_form : 0;
}

HOLDS(names_form)
{
    return form_named(fight, *scope) != 0;
}

HOLDS(chosen_form)
{
    BlockRef named = form_named(fight, *scope);
    return named && content_block(fight->content, named)->key == true_block_of(fight, scope->target)->key;
}

HOLDS(names_types)
{
    return types_named(fight, *scope) != 0;
}

HOLDS(chosen_type)
{
    int named = types_named(fight, *scope);
    if (named)
        value &= named;
    return holds_type(fight, scope, value, it);
}

HOLDS(lacks_slot)
{
    for (int level = 0; level < value; level++) {
        if (it->slots[level] < true_block_of(fight, scope->target)->slots[level])
            return true;
    }
    return false;
}

HOLDS(near_start)
{
    const Effect *effect = running_effect(fight, scope);
    return effect && feet_between(fight, box_at(effect->at, it->box.span), it->box) <= value;
}

HOLDS(shifted)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == scope->target && is_shape(fight, effect))
            return true;
    }
    return it->block != it->true_block;
}

HOLDS(wears)
{
    const Block *block = block_of(fight, scope->target);
    int worn = 0;
    if (!has_rule(it, RULE_NO_ARMOR))
        worn = feature_at(fight, block->armor)->gear.properties;
    if (block->shield)
        worn |= BIT(GEAR_SHIELD);
    if (block->magic_armor && !has_rule(it, RULE_ANTIMAGIC))
        worn |= BIT(GEAR_MAGIC);
    return worn & value;
}

/* It may spread in any direction. */
HOLDS(room_for)
{
    int growth = span_of_size(value) - it->box.span;
    for (int y = 0; y <= growth; y++) {
        for (int x = 0; x <= growth; x++) {
            Box box = {.x = it->box.x - x, .y = it->box.y - y, .z = it->box.z, .span = span_of_size(value)};
            Refusal refusal = check_standing_room(fight, scope->target, box, scope->target);
            if (refusal == ACCEPTED || refusal == REFUSED_occupied)
                return true;
        }
    }
    return growth < 0;
}

HOLDS(behind_cover)
{
    Ground ground = ground_of(fight);
    FOR_CREATURES (id, fight->world) {
        const Creature *foe = creature(fight, id);
        if (are_enemies(fight, id, scope->target) && is_fighting(foe) && knows_of(fight, scope->target, id) &&
            terrain_cover(&ground, foe->box, it->box) < COVER_THREE_QUARTERS)
            return false;
    }
    return true;
}

HOLDS(carries)
{
    return has_feature_named(fight, scope->target, value);
}

HOLDS(ally_near)
{
    FOR_CREATURES_OVER (id, fight->world, extent_around(it->box, value / FEET_PER_SQUARE)) {
        if (id != scope->self && id != scope->target && !are_enemies(fight, id, scope->self) &&
            is_able(creature(fight, id)) && knows_of(fight, scope->knower, id) &&
            is_within(fight, id, scope->target, value) && !block_of(fight, id)->object)
            return true;
    }
    return false;
}

HOLDS(given)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == scope->target && effect->source == scope->self && (effect->conditions & value))
            return true;
    }
    return false;
}

HOLDS(put_under)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == scope->target && effect->source == scope->self &&
            effect_is_named(fight, effect, value) && !is_suppressed(fight, effect, scope->target))
            return true;
    }
    return false;
}

/* A fear with no source stated is taken to be in sight. */
HOLDS(source_in_sight)
{
    const Creature *source = creature(fight, scope->source);
    return !scope->source || (is_present(source) && knows_of(fight, scope->self, scope->source) &&
                              can_touch(fight, scope->self, scope->source) &&
                              has_line_of_sight(fight, scope->self, source->box));
}

HOLDS(charged)
{
    const Creature *self = creature(fight, scope->self);
    int closed = squares_between(box_at(self->run.from, self->box.span), it->box) -
                 squares_between(self->box, it->box);
    return self->run.steps && closed * FEET_PER_SQUARE >= value;
}

HOLDS(senses_by)
{
    FOR_BITS (sense, value) {
        if (in_sense_range(fight, scope->target, (Sense)sense, creature(fight, scope->self)->box))
            return true;
    }
    return false;
}

/* clang-format off */
HOLDS_IF(bloodied, is_bloodied(it))
HOLDS_IF(alive, is_present(it))
HOLDS_IF(dying, it->status == STATUS_DYING)
HOLDS_IF(size_at_most, it->size <= value)
HOLDS_IF(type, !block_of(fight, scope->target)->object && (value & BIT(it->derived.type)))
HOLDS_IF(has, it->conditions & value)
HOLDS_IF(under, named_effect(fight, scope->target, value))
HOLDS_IF(its_turn, it->acting)
HOLDS_IF(sees_around, sees_around(fight, scope->target))
HOLDS_IF(underwater, is_underwater(fight, scope->target))
HOLDS_IF(on_ground, it->box.z == 0 && it->mode != MODE_FLY)
HOLDS_IF(rule, has_rule(it, (Rule)value))
HOLDS_IF(shrugged_off, (it->seen_resistant | it->seen_immune) & value)
HOLDS_IF(immune_to, it->derived.condition_immunities & value)
HOLDS_IF(has_temp_hp, it->temp_hp)
HOLDS_IF(can_react, can_react(it))
HOLDS_IF(has_moved, it->feet_moved)
HOLDS_IF(running, it->run.steps * FEET_PER_SQUARE >= value)
HOLDS_IF(summoned, it->master)
HOLDS_IF(creature, names_include(fight->content, value, block_of(fight, scope->target)->key))
HOLDS_IF(died_within, it->status == STATUS_DEAD && fight->world->round - it->died_in <= value)
HOLDS_IF(within, scope->self && scope->target && feet_apart(fight, scope->self, scope->target) <= value &&
                 (can_touch(fight, scope->self, scope->target) || can_touch(fight, scope->target, scope->self)))
HOLDS_IF(near_size, it->size <= creature(fight, scope->self)->size + value)
HOLDS_IF(seen, can_see(fight, scope->self, scope->target))
HOLDS_IF(sees, can_see(fight, scope->target, scope->self))
HOLDS_IF(ally, !are_enemies(fight, scope->self, scope->target))
HOLDS_IF(comrade, creature(fight, scope->self)->home_side == it->home_side)
HOLDS_IF(enemy, are_enemies(fight, scope->self, scope->target))
HOLDS_IF(held, is_holding(fight, scope->self, scope->target))
HOLDS_IF(holding, is_holding(fight, scope->target, scope->self))
HOLDS_IF(is_source, scope->target == scope->source)
HOLDS_IF(concentrating, it->concentrating && names_include(fight->content, value, feature_at(fight, it->concentrating)->key))
HOLDS_IF(has_slot, it->slots[value - 1] > 0)
HOLDS_IF(has_paid, it->paid & value)
HOLDS_IF(is_self, scope->target == scope->self)
HOLDS_IF(is_other, scope->target == scope->now->other)
HOLDS_IF(in_reach, is_within(fight, scope->self, scope->target, max_of(feature_at(fight, scope->now->feature)->attack.reach_feet, feature_at(fight, scope->now->feature)->aiming.long_range_feet)))
HOLDS_IF(object, block_of(fight, scope->target)->object)
HOLDS_IF(hidden, it->hidden)
HOLDS_IF(apart_at_most, feet_apart(fight, scope->self, scope->target) <= value)
HOLDS_IF(is_rider, scope->self && it->mount == scope->self)
HOLDS_IF(is_master, scope->target && creature(fight, scope->self)->master == scope->target)
/* clang-format on */
