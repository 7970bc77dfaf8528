#include "engine/rules/movement/forced.h"

#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/effects/grapples.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/movement/mounts.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/senses/senses.h"
#include "engine/rules/turns/turns.h"

enum { FEET_PER_FALL_DIE = 10, MOST_FALL_DICE = 20, DIVE_DC = 15, GENTLE_FEET_A_ROUND = 60 };

bool move_to(Fight *fight, CreatureId who, Point to, Motion how)
{
    Mode mode = resting_mode(fight, block_of(fight, who), box_at(to, creature(fight, who)->box.span));
    return relocate(fight, who, (Stride){.to = to, .mode = mode}, how);
}

/* One that is engulfed goes only where its bearer takes it. */
static bool is_carried_by_another(const Fight *fight, CreatureId who, CreatureId mover)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == who && effect->source != mover && effect->kind == EFFECT_GRAPPLE &&
            is_flagged(lasting_of(fight, effect), LASTING_CARRIED))
            return true;
    }
    return false;
}

/* Along the line through both centres, until a wall or a creature is in the way. It leaves the floor only
 * when pulled up or already aloft. */
static void force(Fight *fight, const Scope *scope, int feet, int away)
{
    CreatureId id = scope->target;
    const Creature *who = creature(fight, id);
    Box origin = scope->origin;
    if (has_rule(who, RULE_IMMOVABLE) || is_carried_by_another(fight, id, scope->source))
        return;
    if (has_listeners(fight, WHEN_PUSHED, id)) {
        MomentDetails now = {.feature = scope->feature};
        fire_listeners(fight, WHEN_PUSHED, id, scope->source, &now);
        feet -= now.reduction;
        if (now.reduction && feet <= 0)
            return;
    }
    if (who->mount)
        unseat(fight, id, false);
    if (who->rider)
        save_or_fall_off(fight, who->rider);
    Box start = who->box;
    Point line = {away * (2 * (start.x - origin.x) + start.span - origin.span),
                  away * (2 * (start.y - origin.y) + start.span - origin.span),
                  away * 2 * box_offset(origin, start).z};
    if (!longest_axis(line))
        line.x = away > 0; /* out of a shared space, east is as good as any way */
    for (int step = 1; longest_axis(line) && step * FEET_PER_SQUARE <= feet; step++) {
        Point to = square_along(corner_of(start), line, step);
        to.z = max_of(0, to.z);
        Ground ground = ground_of(fight);
        Box box = box_at(to, start.span);
        if (away < 0 && squares_between(who->box, origin) <= 1)
            break;
        bool leaving_origin = away > 0 && boxes_overlap(box, origin) && boxes_overlap(start, origin);
        if (start.z < 0 || is_barred(fight, BIT(BARS_ENTRY) | BIT(BARS_EXIT), id, who->box, box, 0) ||
            !box_can_step(&ground, who->box, point_minus(to, corner_of(who->box)), solid_cells(who)) ||
            (!leaving_origin && check_standing_room(fight, id, box, NOBODY) != ACCEPTED) ||
            (!same_point(to, corner_of(who->box)) && !move_to(fight, id, to, MOTION_FORCED)))
            break;
    }
    resolve_consequences(fight);
}

static int feet_forced(const Fight *fight, const Scope *scope, const Node *step)
{
    int most = fixed_amount(fight, scope, step->plain.value);
    bool is_chosen = step->plain.flag && scope->command && scope->command->amount;
    return is_chosen ? min_of(most, scope->command->amount) : most;
}

void run_push(Fight *fight, Scope *scope, const Node *step)
{
    force(fight, scope, feet_forced(fight, scope, step), 1);
}

void run_pull(Fight *fight, Scope *scope, const Node *step)
{
    force(fight, scope, feet_forced(fight, scope, step), -1);
}

static bool is_held_aloft(const Fight *fight, CreatureId id)
{
    FOR_EFFECTS (effect, fight->world) {
        const Lasting *lasting = lasting_of(fight, effect);
        if (is_flagged(lasting, LASTING_CLINGS) && effect->source == id)
            return true;
        if ((effect->kind == EFFECT_GRAPPLE || is_flagged(lasting, LASTING_CARRIED)) &&
            effect->bearer == id && creature(fight, effect->source)->box.z > 0 &&
            !is_holding(fight, id, effect->source))
            return true;
    }
    return false;
}

static bool is_supported(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (fight->board->flooded || who->mount || can_hover(fight, id) || is_held_aloft(fight, id))
        return true;
    if (who->conditions & (BIT(INCAPACITATED) | BIT(PRONE)))
        return false;
    return who->stats.speeds[MODE_FLY] > 0 || (who->mode != MODE_FLY && can_cling(fight, id, who->box));
}

static bool dives_well(Fight *fight, CreatureId id)
{
    if (!is_underwater(fight, id) || !can_react(creature(fight, id)))
        return false;
    EMIT(fight, pays, .who = id, .value = COST_REACTION);
    D20Test test = {.who = id, .roll = ROLL_CHECK, .skills = BIT(ATHLETICS) | BIT(ACROBATICS), .dc = DIVE_DC};
    return roll_test(fight, &test, NULL).success;
}

static int dice_for_fall(int feet)
{
    return clamp(feet / FEET_PER_FALL_DIE, 0, MOST_FALL_DICE);
}

static void land(Fight *fight, CreatureId id, int dice, bool was_warned)
{
    if (dice && !was_warned)
        fire_without_details(fight, WHEN_FALLING, id, NOBODY);
    if (!dice || !is_present(creature(fight, id)) || has_rule(creature(fight, id), RULE_FALLS_GENTLY))
        return;
    uint16_t faces[MOST_FALL_DICE];
    DamageByType harm = {.types = BIT(DAMAGE_BLUDGEONING), .first_type = DAMAGE_BLUDGEONING};
    int *total = &harm.amounts[DAMAGE_BLUDGEONING];
    for (int i = 0; i < dice; i++)
        *total += faces[i] = (uint16_t)roll_die(fight, 6);
    EMIT_NOTE(fight, dice, .who = id, .faces = {faces, dice},
              .dice = {.term = {.sign = 1, .count = dice, .sides = 6}, .total = *total, .types = harm.types});
    if (dives_well(fight, id))
        *total /= 2;
    deal_damage(fight,
                &(Scope){.self = id,
                         .target = id,
                         .feature = find_shared(fight->content, KIND_TRAIT, known_key(NAME_FALLING))},
                &harm);
    if (harm.types)
        knock_prone(fight, id);
}

/* The first height on the way down at which a zone would hold it up, or the ground. */
static int end_of_fall(const Fight *fight, CreatureId id)
{
    int highest = 0;
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone) || !list_has_rule(fight, lasting_of(fight, zone)->modifiers, RULE_HOVERS))
            continue;
        for (Box box = creature(fight, id)->box; --box.z > highest;) {
            if (zone_affects(fight, zone, id, box) && check_standing_room(fight, id, box, NOBODY) == ACCEPTED)
                highest = box.z;
        }
    }
    return highest;
}

/* A mark that serves no zone says that it has already sunk as far as it does in this round. */
static bool has_sunk(const Fight *fight, CreatureId id)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind == EFFECT_MARK && effect->bearer == id && !effect->choice)
            return true;
    }
    return false;
}

static void sink(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    Effect mark = {.kind = EFFECT_MARK, .bearer = id};
    set_duration(fight, &mark, UNTIL_ENDED, 1);
    begin_effect(fight, mark);
    Point to = {who->box.x, who->box.y, who->box.z - GENTLE_FEET_A_ROUND / FEET_PER_SQUARE};
    relocate(fight, id, (Stride){.to = to, .mode = MODE_FLY}, MOTION_FALL);
}

void fall_if_unsupported(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (is_supported(fight, id) || is_decided(fight) || id == fight->falling ||
        (has_rule(who, RULE_FALLS_GENTLY) && has_sunk(fight, id)))
        return;
    CreatureId rider = who->rider, outer = fight->falling;
    int end = end_of_fall(fight, id), feet = (who->box.z - end) * FEET_PER_SQUARE;
    fight->falling = id;

    /* A long fall is heard of at its top, where it can still be slowed. */
    bool is_long = feet > GENTLE_FEET_A_ROUND;
    if (is_long)
        fire_without_details(fight, WHEN_FALLING, id, NOBODY);
    if (is_long && has_rule(who, RULE_FALLS_GENTLY)) {
        sink(fight, id);
    } else {
        int dice = end ? 0 : dice_for_fall(feet);
        move_to(fight, id, (Point){who->box.x, who->box.y, end}, MOTION_FALL);
        land(fight, id, dice, is_long);
        land(fight, rider, dice, false);
    }
    fight->falling = outer;
}

void run_impact(Fight *fight, Scope *scope, const Node *step)
{
    land(fight, scope->target, dice_for_fall(fixed_amount(fight, scope, step->value)), false);
}

void run_send(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    Point to;
    if (scope->command && scope->command->point.given && !has_rule(who, RULE_IMMOVABLE) && !who->mount &&
        find_room(fight, scope->target, box_at(scope->command->point.at, who->box.span), &to))
        move_to(fight, scope->target, to, MOTION_FORCED);
}

void run_rise(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    Point to = corner_of(who->box);
    to.z = clamp(to.z + fixed_amount(fight, scope, step->value) / FEET_PER_SQUARE, 0,
                 max_of(0, fight->board->ceiling - who->box.span));
    if (!has_rule(who, RULE_IMMOVABLE) && !who->mount && who->box.z >= 0 && to.z != who->box.z &&
        scope->target != fight->falling)
        relocate(fight, scope->target, (Stride){.to = to, .mode = to.z ? MODE_FLY : MODE_WALK},
                 MOTION_FORCED);
}
