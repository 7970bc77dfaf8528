#include "engine/rules/movement/jump.h"

#include "engine/rules/actions/reactions.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/senses/senses.h"

enum { RUNNING_START_SQUARES = 2, HIGH_JUMP_BASE_FEET = 3, LANDING_DC = 10 };

/* In feet. */
typedef struct {
    int across, up;
} JumpRange;

static JumpRange jump_range(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    const Block *block = block_of(fight, id);
    int ability = has_rule(who, RULE_JUMPS_BY_DEX) ? DEX : STR;
    JumpRange range = {.across = block->abilities[ability],
                       .up = max_of(0, HIGH_JUMP_BASE_FEET + block_modifier(block, ability))};
    ModifierSet kinds = BIT64(MODIFIER_long_jump) | BIT64(MODIFIER_high_jump);
    if (has_modifiers(fight, id, kinds)) {
        Modifiers found = {0};
        gather(fight, &(ModifierQuery){.bearer = id, .other = id, .kinds = kinds, .now = &(MomentDetails){0}},
               &found);
        if (found.long_jump)
            range.across = found.long_jump;
        if (found.high_jump)
            range.up = found.high_jump;
    }
    int times = is_modified(fight, id, MODIFIER_doubles, ROLL_JUMP, 0, 0) ? 2 : 1;
    int divisor = who->run.steps >= RUNNING_START_SQUARES || has_rule(who, RULE_JUMPS_STANDING) ? 1 : 2;
    return (JumpRange){.across = range.across * times / divisor, .up = range.up * times / divisor};
}

static bool within_jump(const Fight *fight, CreatureId id, Point offset)
{
    JumpRange range = jump_range(fight, id);
    return max_of(abs(offset.x), abs(offset.y)) * FEET_PER_SQUARE <= range.across &&
           offset.z * FEET_PER_SQUARE <= range.up;
}

/* Why it cannot jump at all, if it cannot. */
static Refusal check_footing(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (who->mount)
        return REFUSED_mounted;
    if (has_condition(who, PRONE))
        return REFUSED_prone;
    return who->box.z < 0 || is_underwater(fight, id) ? REFUSED_no_way : ACCEPTED;
}

static int cost_of_jump(const Mover *mover, int feet)
{
    return feet * (1 + mover->extra_feet / FEET_PER_SQUARE);
}

int longest_jump_squares(const Mover *mover)
{
    int affordable = mover->feet_left[MODE_WALK] / cost_of_jump(mover, FEET_PER_SQUARE);
    if (affordable < 1 || !mover->self->acting || check_footing(mover->fight, mover->id) != ACCEPTED)
        return NO_JUMP;
    return min_of(affordable, jump_range(mover->fight, mover->id).across / FEET_PER_SQUARE);
}

static int feet_of_jump(const Fight *fight, const Command *command)
{
    return feet_between(fight, box_at(corner_of(creature(fight, command->actor)->box), 1),
                        box_at(command->point.at, 1));
}

/* An ordinary jump does not clear a creature that could not be walked past; a feature's leap does. */
static Refusal check_flight(const Mover *mover, Point offset, bool over_creatures)
{
    Mover flying = *mover;
    flying.feet_left[MODE_FLY] = flying.most_feet = UNLIMITED_FEET;
    Point from = corner_of(mover->self->box), at = from;
    for (int step = 1; step <= longest_axis(offset); step++) {
        Point next = square_along(from, offset, step);
        Stride stride;
        Refusal refusal = check_stride(&flying, at, point_minus(next, at), 0, 0, &stride);
        if (refusal != ACCEPTED && !(over_creatures && refusal == REFUSED_occupied))
            return refusal;
        at = next;
    }
    return ACCEPTED;
}

Refusal check_jump(const Fight *fight, const Command *command, int feet_paid)
{
    CreatureId id = command->actor;
    const Creature *who = creature(fight, id);
    Point offset = point_minus(command->point.at, corner_of(who->box));
    if (!command->point.given)
        return REFUSED_needs_point;
    Refusal refusal = check_footing(fight, id);
    if (refusal != ACCEPTED)
        return refusal;
    if (!longest_axis(offset))
        return REFUSED_already_there;
    int feet = feet_of_jump(fight, command);
    if (feet_paid ? feet > feature_at(fight, command->with)->aiming.range_feet
                  : !within_jump(fight, id, offset))
        return REFUSED_too_far_to_jump;
    Mover mover;
    start_mover(&mover, fight, &(Question){.kind = ASK_TURN}, id);
    if (!who->acting || cost_of_jump(&mover, feet_paid ? feet_paid : feet) > mover.feet_left[MODE_WALK])
        return REFUSED_no_movement;
    refusal = check_standing_room(fight, id, box_at(command->point.at, who->box.span), id);
    return refusal == ACCEPTED ? check_flight(&mover, offset, feet_paid) : refusal;
}

static void keep_footing(Fight *fight, const Scope *scope)
{
    Ground ground = ground_of(fight);
    Box box = creature(fight, scope->self)->box;
    D20Test test = {.who = scope->self,
                    .cause = scope->feature,
                    .roll = ROLL_CHECK,
                    .skills = BIT(ACROBATICS),
                    .dc = LANDING_DC};
    if (box.z == 0 && (cells_under(&ground, box) & (CELL_DIFFICULT | CELL_LOW)) &&
        !roll_test(fight, &test, NULL).success)
        knock_prone(fight, scope->self);
}

static bool leaves_a_reach(const Fight *fight, CreatureId who, Box from, Box to)
{
    FOR_CREATURES (id, fight->world) {
        if (are_enemies(fight, id, who) && can_take_opportunity(creature(fight, id)) &&
            leaves_reach(fight, id, from, to))
            return true;
    }
    return false;
}

/* It is seen in mid-air only where it provokes. Returns whether it flies on. */
static bool passes_foes(Fight *fight, CreatureId id, Point to)
{
    const Creature *who = creature(fight, id);
    Point from = corner_of(who->box), way = point_minus(to, from);
    for (int step = 0; step < longest_axis(way); step++) {
        Point at = square_along(from, way, step);
        Box next = box_at(square_along(from, way, step + 1), who->box.span);
        if (!leaves_a_reach(fight, id, box_at(at, next.span), next) ||
            (step && check_standing_room(fight, id, box_at(at, next.span), NOBODY) != ACCEPTED) ||
            (step && at.z))
            continue;
        if (step)
            EMIT(fight, moves, .who = id, .moves = {at, MOTION_JUMP, MODE_WALK, 0});
        provoke(fight, id, next, MODE_WALK);
        if (!same_point(at, corner_of(who->box)) || who->status != STATUS_UP || has_condition(who, PRONE) ||
            !who->stats.speeds[MODE_WALK])
            return false;
    }
    return true;
}

static void jump(Fight *fight, Scope *scope, int feet_paid)
{
    CreatureId id = scope->self;
    const Creature *who = creature(fight, id);
    if (!scope->command || check_jump(fight, scope->command, feet_paid) != ACCEPTED)
        return;
    Box to = box_at(scope->command->point.at, who->box.span);
    Mover mover;
    start_mover(&mover, fight, &(Question){.kind = ASK_TURN}, id);
    int feet = cost_of_jump(&mover, feet_paid ? feet_paid : feet_of_jump(fight, scope->command));
    if (!passes_foes(fight, id, corner_of(to)))
        return;
    if (check_standing_room(fight, id, to, NOBODY) != ACCEPTED) {
        EMIT(fight, exerts, .who = id, .value = feet);
        reveal_those_in(fight, id, to);
        return;
    }
    if (relocate(fight, id,
                 (Stride){corner_of(to), feet, resting_mode(fight, block_of(fight, id), to), true, false},
                 MOTION_JUMP))
        keep_footing(fight, scope);
    scope->origin = who->box;
    cue_readied(fight, CUE_MOVES, id);
}

void run_jump(Fight *fight, Scope *scope, const Node *step)
{
    jump(fight, scope, 0);
}

void run_leap(Fight *fight, Scope *scope, const Node *step)
{
    jump(fight, scope, max_of(1, step->value));
}
