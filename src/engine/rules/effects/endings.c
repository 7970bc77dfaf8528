#include "engine/rules/effects/endings.h"

#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/targets.h"

/* Has that place in the order of turns come, now that it is this creature's turn? */
static bool has_come(int time, int rank, const Creature *now)
{
    return time < now->due || (time == now->due && rank <= now->rank);
}

/* What waits for a dead creature's turn ends when that turn would have come. */
static bool is_overdue(const Fight *fight, const Effect *effect, const Creature *now)
{
    const Creature *anchor = creature(fight, effect->anchor);
    return (effect->expires && has_come(effect->expires, effect->expires_rank, now)) ||
           (effect->anchor && !is_present(anchor) && has_come(anchor->due, anchor->rank, now));
}

static bool is_anchors_turn(const Fight *fight, const Effect *effect, CreatureId who)
{
    return effect->anchor == who && creature(fight, who)->turns >= effect->anchor_turn;
}

bool becomes_permanent(Fight *fight, const Effect *effect)
{
    const Lasting *lasting = lasting_of(fight, effect);
    if (!is_flagged(lasting, LASTING_PERMANENT))
        return false;
    EMIT(fight, endures, .who = effect->bearer, .with = effect->feature,
         .effect = {.serial = effect->serial, .count = is_flagged(lasting, LASTING_HARDENS)});
    return true;
}

void expire_at_turn_start(Fight *fight, CreatureId who)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        bool at_start = effect->until == UNTIL_SOURCE_TURN_START || effect->until == UNTIL_TARGET_TURN_START;
        if ((at_start && is_anchors_turn(fight, effect, who)) ||
            (is_overdue(fight, effect, creature(fight, who)) && !becomes_permanent(fight, effect)))
            finish_effect(fight, effect->serial, true);
    }
}

void expire_at_turn_end(Fight *fight, CreatureId who)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        bool at_end = effect->until == UNTIL_SOURCE_TURN_END || effect->until == UNTIL_TARGET_TURN_END;
        if (effect->until == UNTIL_THIS_TURN_ENDS || (at_end && is_anchors_turn(fight, effect, who)))
            finish_effect(fight, effect->serial, true);
    }
}

static bool resists_cure(Fight *fight, const Effect *effect)
{
    D20Test test = {.who = effect->bearer,
                    .other = effect->source,
                    .cause = effect->feature,
                    .roll = ROLL_SAVE,
                    .abilities = lasting_of(fight, effect)->resists,
                    .dc = effect->dc,
                    .conditions = effect->conditions};
    return test.abilities && !roll_test(fight, &test, NULL).success;
}

static bool giver_passes(const Fight *fight, const Effect *effect, NodeRef test)
{
    Scope scope = {.self = effect->bearer,
                   .target = effect->source,
                   .source = effect->source,
                   .now = &(MomentDetails){.feature = effect->feature}};
    return holds(fight, &scope, test);
}

/* An effect ends with the last of the conditions that it hangs on. Any other begins again with the rest. */
static void cure(Fight *fight, CreatureId who, int conditions, NodeRef giver_test)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (row->bearer != who || is_zone(row) || !(row->conditions & conditions))
            continue;
        Effect effect = *row;
        if (!giver_passes(fight, &effect, giver_test) || resists_cure(fight, &effect))
            continue;
        Effect rest = effect;
        rest.conditions &= ~conditions;
        int hung_on = effect.conditions & ~lasting_of(fight, &effect)->also;
        bool goes_on = !hung_on || (rest.conditions & hung_on);
        if (goes_on && is_flagged(lasting_of(fight, &effect), LASTING_CARRIED))
            continue; /* No cure gives sight to one who is still inside a creature. */
        if (goes_on)
            move_objects_to(fight, effect.serial, begin_effect(fight, rest));
        end_effect(fight, effect.serial);
    }
}

void remove_conditions(Fight *fight, CreatureId who, int conditions)
{
    cure(fight, who, conditions, 0);
}

void run_remove(Fight *fight, Scope *scope, const Node *step)
{
    cure(fight, scope->target, step->plain.value, step->plain.detail);
}

void run_end(Fight *fight, Scope *scope, const Node *step)
{
    end_effect(fight, scope->effect);
}

/* An effect goes by its tags and its own name. One that has no name, or is a spell's, goes by its feature's.
 */
bool effect_is_named(const Fight *fight, const Effect *effect, NodeRef names)
{
    if (!effect->node)
        return false;
    const Lasting *lasting = lasting_of(fight, effect);
    FOR_NODES (tag, fight->content, lasting->tags) {
        if (names_include(fight->content, names, tag->name.key))
            return true;
    }
    if (lasting->name && names_include(fight->content, names, node_at(fight, lasting->name)->name.key))
        return true;
    bool by_feature = !lasting->name || effect->casting.spell;
    return by_feature && names_include(fight->content, names, feature_at(fight, effect->feature)->key);
}

const Effect *named_effect(const Fight *fight, CreatureId bearer, NodeRef names)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == bearer && effect_is_named(fight, effect, names))
            return effect;
    }
    return NULL;
}

void run_end_effect(Fight *fight, Scope *scope, const Node *step)
{
    bool only_oldest = step->plain.flag;
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        if (effect->bearer != scope->target || !effect_is_named(fight, effect, step->plain.value))
            continue;
        end_effect(fight, effect->serial);
        if (only_oldest)
            return;
    }
}

void run_count(Fight *fight, Scope *scope, const Node *step)
{
    int amount = roll_amount(fight, scope, step->plain.value, false, 0);
    const Effect *effect = step->plain.detail ? named_effect(fight, scope->target, step->plain.detail)
                                              : find_effect(fight->world, scope->effect);
    if (effect && amount)
        set_count(fight, effect, effect->count + amount);
}

/* Ends all that a casting keeps going; or, with `only`, what it keeps going on that creature. */
static void end_casting(Fight *fight, Casting casting, CreatureId only)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        if (effect->casting.serial == casting.serial && effect->casting.spell == casting.spell &&
            effect->casting.rounds && (!only || effect->bearer == only))
            end_effect(fight, effect->serial);
    }
}

void run_end_spell(Fight *fight, Scope *scope, const Node *step)
{
    if (scope->casting)
        end_casting(fight, *scope->casting, NOBODY);
}

static bool lies_at(const Fight *fight, const Effect *zone, Box box)
{
    Ground ground = ground_of(fight);
    Region region = zone_region(fight, zone);
    bool is_in_a_door = cell_at(&ground, box.x, box.y) & CELL_DOOR;
    return is_in_a_door ? region_overlaps(&region, box) : region_reaches(&ground, &region, box);
}

/* Aimed at a point, it takes the zones there. */
void run_dispel(Fight *fight, Scope *scope, const Node *step)
{
    enum { BASE_DISPEL_DC = 10 };
    const Command *command = scope->command;
    bool at_point = command && !named_count(command) && command->point.given;
    int sure_level = fixed_amount(fight, scope, step->value), tried = 0;
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        Effect effect = *row;
        bool aimed_at = at_point ? is_zone(&effect) && lies_at(fight, &effect, box_at(command->point.at, 1))
                                 : effect.bearer == scope->target;
        if (!aimed_at || !effect.casting.rounds || effect.casting.serial == tried ||
            is_flagged(lasting_of(fight, &effect), LASTING_FIRM))
            continue;
        tried = effect.casting.serial;
        D20Test test = {.who = scope->source,
                        .cause = scope->feature,
                        .roll = ROLL_CHECK,
                        .abilities = BIT(block_spell_ability(true_block_of(fight, scope->source))),
                        .dc = BASE_DISPEL_DC + effect.casting.level};
        if (effect.casting.level <= sure_level || roll_test(fight, &test, NULL).success)
            end_casting(fight, effect.casting, is_zone(&effect) ? NOBODY : effect.bearer);
    }
}

static bool regions_meet(const Fight *fight, const Region *a, const Region *b)
{
    int z = max_of(0, a->origin.z);
    for (int i = 0; i < fight->board->width * fight->board->height; i++) {
        Point square = {i % fight->board->width, i / fight->board->width, z};
        if (region_holds(a, square) && region_holds(b, square))
            return true;
    }
    return false;
}

/* The zones that end are those in the feature's area, or else in its own zone, or else at its point or its
 * target. */
static Region region_to_clear(const Fight *fight, const Scope *scope)
{
    NodeRef area = feature_at(fight, scope->feature)->aiming.area;
    MaybePoint point = scope->command ? scope->command->point : (MaybePoint){.given = false};
    if (area && scope->command)
        return place_area(fight, scope, area, point);
    const Effect *own = zone_of(fight, scope);
    if (own)
        return zone_region(fight, own);
    Box spot = point.given ? box_at(point.at, 1) : creature(fight, scope->target)->box;
    return region_from((Area){.shape = SHAPE_EMANATION}, spot, point.at);
}

void run_end_zones(Fight *fight, Scope *scope, const Node *step)
{
    if (scope->placed_later)
        return;
    Region there = region_to_clear(fight, scope);
    int highest = step->plain.detail ? fixed_amount(fight, scope, step->plain.detail) : 0;
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        Effect zone = *row;
        bool is_spared = step->plain.detail && (!zone.casting.spell || zone.casting.level > highest);
        if (!is_zone(&zone) || is_spared || !effect_is_named(fight, &zone, step->plain.value))
            continue;
        Region region = zone_region(fight, &zone);
        region.area.size += lasting_of(fight, &zone)->dim;
        if (!regions_meet(fight, &there, &region))
            continue;
        end_effect(fight, zone.serial);
        if (zone.casting.rounds) /* One that outlasts its spell ends alone. */
            end_casting(fight, zone.casting, zone.bearer);
    }
}

void run_revert(Fight *fight, Scope *scope, const Node *step)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        if (effect->bearer == scope->target && (effect->form || is_shape(fight, effect)))
            end_effect(fight, effect->serial);
    }
}

void run_save_again(Fight *fight, Scope *scope, const Node *step)
{
    Effect latest = {0};
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == scope->target && effect->save_abilities && effect->dc)
            latest = *effect;
    }
    D20Test test = {.who = scope->target,
                    .other = latest.source,
                    .cause = latest.feature,
                    .roll = ROLL_SAVE,
                    .abilities = latest.save_abilities,
                    .dc = latest.dc,
                    .advantage = true,
                    .conditions = latest.conditions};
    if (latest.serial && roll_test(fight, &test, NULL).success)
        end_effect(fight, latest.serial);
}
