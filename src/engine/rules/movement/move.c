#include "engine/rules/movement/move.h"

#include <string.h>

#include "engine/rules/actions/reactions.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/effects/openings.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/movement/course.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/senses/hiding.h"
#include "engine/rules/senses/senses.h"
#include "engine/rules/turns/turns.h"

static bool closes_on_a_foe(const Fight *fight, CreatureId who, CreatureId only, const Path *path)
{
    Box from = creature(fight, who)->box, to = box_at(path->strides[path->length - 1].to, from.span);
    FOR_CREATURES (id, fight->world) {
        Box foe = creature(fight, id)->box;
        if ((!only || id == only) && are_enemies(fight, who, id) && is_present(creature(fight, id)) &&
            (can_see(fight, who, id) || feels_tremors(fight, who, id)) &&
            squares_between(from, foe) - squares_between(to, foe) == path->length)
            return true;
    }
    return false;
}

Refusal check_step(const Mover *mover, Point step, Stride *stride)
{
    Refusal refusal =
        check_stride(mover, corner_of(mover->self->box), step, 0, mover->self->diagonals, stride);
    if (refusal == ACCEPTED && !stride->can_stop)
        return REFUSED_occupied;
    return refusal;
}

static Refusal plan_step(const Mover *mover, Point step, Path *path)
{
    path->length = 1;
    return check_step(mover, step, path->strides);
}

static Refusal plan_way(const Mover *mover, Point to, Path *path)
{
    Box box = box_at(to, mover->self->box.span);
    if (same_point(to, corner_of(mover->self->box)))
        return REFUSED_already_there;
    if (!on_board(mover->fight->board, box))
        return REFUSED_off_map;
    if (find_path(mover, &(Goal){.box = box, .exact = true}, path) && !path->cut)
        return ACCEPTED;
    Refusal no_room = to.z < 0 ? ACCEPTED : check_standing_room(mover->fight, mover->id, box, mover->id);
    if (no_room != ACCEPTED)
        return no_room;
    return mover->most_feet ? REFUSED_no_path : REFUSED_no_movement;
}

Refusal check_move(const Fight *fight, const Question *question, const Command *command, Path *path)
{
    if (creature(fight, command->actor)->mount)
        return REFUSED_mounted;
    Mover mover;
    start_mover(&mover, fight, question, command->actor);
    Refusal refusal = command->direction ? plan_step(&mover, direction_steps[command->direction - 1], path)
                                         : plan_way(&mover, command->point.at, path);
    if (refusal == ACCEPTED && question->toward_enemy &&
        !closes_on_a_foe(fight, command->actor, question->other, path))
        return REFUSED_not_toward;
    return refusal;
}

/* Inlined, its Path would stay on the stack of a caller that goes on to walk. */
NEVER_INLINE Refusal plan_move(const Fight *fight, const Question *question, const Command *command,
                               Course *course)
{
    Path path;
    Refusal refusal = check_move(fight, question, command, &path);
    if (refusal == ACCEPTED)
        pack_course(course, corner_of(creature(fight, command->actor)->box), &path);
    return refusal;
}

bool find_free_space(const Fight *fight, CreatureId who, Box wanted, Box around, int feet, Point *found)
{
    int most = min_of(feet / FEET_PER_SQUARE + around.span + wanted.span, MAX_BOARD_SIDE);
    for (int ring = 0; ring <= most; ring++) {
        for (int dy = -ring; dy <= ring; dy++) {
            for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                Box box = {wanted.x + dx, wanted.y + dy, max_of(0, wanted.z), wanted.span};
                if (feet_between(fight, box, around) <= feet &&
                    check_standing_room(fight, who, box, NOBODY) == ACCEPTED && !boxes_overlap(box, around) &&
                    has_line_to(fight, around, box)) {
                    *found = corner_of(box);
                    return true;
                }
            }
        }
    }
    return false;
}

static void carry_along(Fight *fight, CreatureId who, Point step);

/* The ground acts on one that is dragged or carried over it just as on one that walks. */
static void take_step_along(Fight *fight, CreatureId who, Box from)
{
    if (same_point(corner_of(from), corner_of(creature(fight, who)->box)))
        return;
    enter_zones(fight, who, from);
    fire_without_details(fight, WHEN_STEPS, who, NOBODY);
}

static NEVER_INLINE void drag_along(Fight *fight, CreatureId who, Point step)
{
    CreatureId dragged = NOBODY;
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        Effect grapple = *row;
        if (grapple.kind != EFFECT_GRAPPLE || grapple.source != who || grapple.bearer == dragged ||
            is_out_of_the_way(fight, who, grapple.bearer))
            continue;
        dragged = grapple.bearer;
        Box held = creature(fight, dragged)->box,
            wanted = box_at(point_plus(corner_of(held), step), held.span);
        Stride stride = {0};
        if (find_free_space(fight, dragged, wanted, creature(fight, who)->box, grapple.range, &stride.to)) {
            stride.mode = resting_mode(fight, block_of(fight, dragged), box_at(stride.to, held.span));
            EMIT(fight, moves, .who = dragged, .moves = {stride.to, MOTION_CARRIED, (int32_t)stride.mode, 0});
            carry_along(fight, dragged, point_minus(stride.to, corner_of(held)));
            take_step_along(fight, dragged, held);
        }
    }
}

/* One that clings keeps to its side of its host where there is room, and else takes another or rides on top.
 */
static Point find_place_to_cling(const Fight *fight, CreatureId who, Box wanted, Box host)
{
    Point to = corner_of(wanted);
    int feet = max_of(FEET_PER_SQUARE, feet_between(fight, wanted, host));
    if (boxes_overlap(wanted, host) || find_free_space(fight, who, wanted, host, feet, &to))
        return to;
    return corner_of(host);
}

/* Those it has swallowed or engulfed, those that cling to it, and objects that hold it. */
static void carry_along(Fight *fight, CreatureId who, Point step)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        Effect effect = *row;
        const Lasting *lasting = lasting_of(fight, &effect);
        bool borne = (is_flagged(lasting, LASTING_CARRIED) && effect.source == who) ||
                     (effect.kind == EFFECT_SUMMONED && effect.watched == who);
        CreatureId load = borne                                                         ? effect.bearer
                          : is_flagged(lasting, LASTING_CLINGS) && effect.bearer == who ? effect.source
                                                                                        : NOBODY;
        if (!load)
            continue;
        Box box = creature(fight, load)->box;
        Box host = creature(fight, who)->box, shifted = box_at(point_plus(corner_of(box), step), box.span);
        Point to = borne ? corner_of(host) : find_place_to_cling(fight, load, shifted, host);
        to = (Point){clamp(to.x, 0, fight->board->width - box.span),
                     clamp(to.y, 0, fight->board->height - box.span), max_of(to.z, host.z)};
        EMIT(fight, moves, .who = load, .moves = {to, MOTION_CARRIED, creature(fight, who)->mode, 0});
        bool is_one_step = longest_axis(step) == 1;
        if (is_one_step && can_touch(fight, who, load) && !block_of(fight, load)->object) {
            go_deeper(fight);
            take_step_along(fight, load, box);
            fight->depth--;
        }
    }
}

static ALWAYS_INLINE bool put_on_square(Fight *fight, CreatureId id, Stride stride, Motion how)
{
    const Creature *who = creature(fight, id);
    Box from = who->box;
    EMIT(fight, moves, .who = id, .moves = {stride.to, (int32_t)how, (int32_t)stride.mode, stride.feet});
    if (RARELY(who->rider))
        EMIT(fight, moves, .who = who->rider, .moves = {stride.to, MOTION_CARRIED, (int32_t)stride.mode, 0});
    if (has_had(fight->world, EFFECT_GRAPPLE) && (how == MOTION_STEP || how == MOTION_JUMP))
        drag_along(fight, id, point_minus(stride.to, corner_of(from)));
    if (RARELY(fight->world->ties) || has_had(fight->world, EFFECT_SUMMONED))
        carry_along(fight, id, point_minus(stride.to, corner_of(from)));
    bool zones_listen = RARELY(fight->zones.moments & BIT64(WHEN_ENTERS));
    bool trapped = zones_listen && enter_zones(fight, id, from);
    if (zones_listen && who->rider)
        enter_zones(fight, who->rider, from);
    if (how != MOTION_TELEPORT && how != MOTION_FALL)
        fire_without_details(fight, WHEN_STEPS, id, NOBODY);
    TELL_STORY(fight, FRAY_AT_MOVE, .who = id);
    return !trapped && is_present(who) && same_point(corner_of(who->box), stride.to);
}

bool relocate(Fight *fight, CreatureId id, Stride stride, Motion how)
{
    return put_on_square(fight, id, stride, how);
}

void reveal_those_in(Fight *fight, CreatureId finder, Box box)
{
    FOR_GROUP (id, fight->world, GROUP_HIDDEN) {
        if (!knows_of(fight, finder, id) && boxes_overlap(box, creature(fight, id)->box))
            reveal(fight, id, finder);
    }
}

/* The plan was made on what the mover knew, and much can have happened since. */
static Refusal check_again(const Fight *fight, const Question *question, CreatureId id, int feet_walked,
                           bool last, Stride *stride)
{
    const Creature *who = creature(fight, id);
    Mover mover;
    start_mover(&mover, fight, question, id);
    mover.knower = NOBODY;
    Point at = corner_of(who->box);
    Refusal refusal = check_stride(&mover, at, point_minus(stride->to, at),
                                   question->kind == ASK_TURN ? 0 : feet_walked, who->diagonals, stride);
    return refusal == ACCEPTED && last && !stride->can_stop ? REFUSED_occupied : refusal;
}

/* The first step of a course that might leave the reach of a foe where it stands now. */
static int first_step_in_any_reach(const Fight *fight, const Creature *who, int steps)
{
    Extent near = extent_around(who->box, steps - 1 + fight->world->longest_reach / FEET_PER_SQUARE);
    FOR_FOES_OVER (id, fight->world, who->side, near) {
        const Creature *foe = creature(fight, id);
        steps = min_of(steps, squares_between(foe->box, who->box) - foe->derived.reach / FEET_PER_SQUARE);
    }
    return steps;
}

static bool is_still_at(const Fight *fight, const Creature *who, Point at)
{
    return who->status == STATUS_UP && same_point(at, corner_of(who->box)) && !is_decided(fight);
}

/* What it did not know of has stopped it. On its own movement, it pays for the try. */
static void bump(Fight *fight, CreatureId id, Stride planned, bool pays)
{
    if (pays)
        EMIT(fight, exerts, .who = id, .value = planned.feet);
    reveal_those_in(fight, id, box_at(planned.to, creature(fight, id)->box.span));
}

void walk_course(Fight *fight, const Question *question, CreatureId id, const Course *course)
{
    const Creature *who = creature(fight, id);
    bool is_own_movement = question->kind == ASK_TURN;

    /* While the plan is sure to hold, no step is checked again. */
    bool is_in_doubt =
        fight->short_cuts_off || anyone_in(fight->world, GROUP_HIDDEN) || has_had(fight->world, EFFECT_TRAP);
    int first_risk = first_step_in_any_reach(fight, who, course->length), feet_walked = 0;
    Stride planned = {.to = course->from};
    for (int i = 0; i < course->length; i++) {
        planned = stride_along(course->legs[i], planned.to);
        Stride stride = planned;
        Point at = corner_of(who->box);
        bool is_last = i == course->length - 1;
        if (RARELY(is_in_doubt)) {
            Refusal refusal = check_again(fight, question, id, feet_walked, is_last, &stride);
            if (refusal != ACCEPTED) {
                bump(fight, id, planned, is_own_movement && (refusal == REFUSED_occupied || i == 0));
                return;
            }
        }

        unsigned emitted = fight->emitted;
        if (!question->safely && (is_in_doubt || i >= first_risk))
            provoke(fight, id, box_at(stride.to, who->box.span), stride.mode);
        if (RARELY(fight->emitted != emitted) &&
            (!is_still_at(fight, who, at) ||
             check_again(fight, question, id, feet_walked, is_last, &stride) != ACCEPTED))
            return;

        feet_walked += stride.feet;
        if (!is_own_movement)
            stride.feet = 0;
        bool goes_on = put_on_square(fight, id, stride, MOTION_STEP);
        resolve_consequences(fight);
        cue_readied(fight, CUE_MOVES, id);
        is_in_doubt |= fight->emitted != emitted + 1;
        if (!goes_on || (is_in_doubt && !is_still_at(fight, who, stride.to)))
            return;
    }
}

void run_dash(Fight *fight, Scope *scope, const Node *step)
{
    EMIT(fight, dashes, .who = scope->self);
}

void run_stand(Fight *fight, Scope *scope, const Node *step)
{
    EMIT(fight, exerts, .who = scope->self, .value = half_speed(creature(fight, scope->self)));
    remove_conditions(fight, scope->self, BIT(PRONE));
}

void run_work_door(Fight *fight, Scope *scope, const Node *step)
{
    Ground ground = ground_of(fight);
    if (!scope->command || check_door(fight, scope->command) != ACCEPTED)
        return;
    Point at = {scope->command->point.at.x, scope->command->point.at.y, 0};
    const MapObject *object = object_at(fight->board, at.x, at.y);
    if (object) {
        const char *name = text_of(fight->content, object->name);
        EMIT_NOTE(fight, works, .who = scope->self, .data = {name, (int)strlen(name) + 1, 0});
        TELL_STORY(fight, FRAY_AT_OBJECT, .who = scope->self, .object = object);
        return;
    }
    bool open = door_is_open(&ground, at.x, at.y);
    if (open)
        reveal_those_in(fight, scope->self, box_at(at, 1));
    if (check_door(fight, scope->command) == ACCEPTED)
        EMIT(fight, door, .who = scope->self, .door = {.at = at, .open = !open});
}

Refusal check_door(const Fight *fight, const Command *command)
{
    Ground ground = ground_of(fight);
    Point at = command->point.at;
    if (!command->point.given || !((cell_at(&(Ground){.board = fight->board}, at.x, at.y) & CELL_DOOR) ||
                                   object_at(fight->board, at.x, at.y)))
        return REFUSED_no_door;
    if (!is_able(creature(fight, command->actor)) ||
        has_rule(creature(fight, command->actor), RULE_NO_OBJECTS))
        return REFUSED_cannot_act;
    if (!door_is_open(&ground, at.x, at.y) && is_locked(fight, command->actor, (Point){at.x, at.y, 0}))
        return REFUSED_locked;
    FOR_CREATURES (id, fight->world) {
        const Creature *other = creature(fight, id);
        if (door_is_open(&ground, at.x, at.y) && is_present(other) && knows_of(fight, command->actor, id) &&
            boxes_overlap(other->box, (Box){at.x, at.y, max_of(0, other->box.z), 1}))
            return REFUSED_occupied;
    }
    return ACCEPTED;
}
