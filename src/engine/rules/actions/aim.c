#include "engine/rules/actions/aim.h"

#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/forms.h"
#include "engine/rules/effects/grapples.h"
#include "engine/rules/effects/openings.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/targets.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/senses/senses.h"

Scope foreseen_scope(const Fight *fight, const Command *command, MomentDetails *now, Casting *casting)
{
    CreatureId actor = command->actor;
    *now = (MomentDetails){.feature = command->with};
    Scope scope = {.self = actor,
                   .target = actor,
                   .source = actor,
                   .knower = actor,
                   .feature = command->with,
                   .now = now,
                   .command = command,
                   .origin = creature(fight, actor)->box};
    if (feature_at(fight, command->with)->kind == KIND_SPELL) {
        *casting = casting_by(fight, command, command->slot);
        scope.casting = casting;
    } else {
        bind_lender(fight, &scope);
    }
    return scope;
}

/* A creature that is carried is freed from beside its carrier, so distance is measured to the carrier. */
static CreatureId holder_for(const Fight *fight, CreatureId actor, FeatureRef with, CreatureId target)
{
    NodeRef steps = feature_at(fight, with)->steps;
    if (!steps || node_at(fight, steps)->kind != STEP_escape)
        return target;
    const Effect *hold = escapable_effect(fight, actor, target);
    return hold && is_flagged(lasting_of(fight, hold), LASTING_CARRIED) ? hold->source : target;
}

static Refusal check_creature(const Fight *fight, CreatureId actor, FeatureRef with, CreatureId target,
                              bool is_leapt_to)
{
    const Feature *feature = feature_at(fight, with);
    const FeatureAiming *aiming = &feature->aiming;
    const Creature *it = creature(fight, target);
    if (!knows_of(fight, actor, target))
        return REFUSED_unknown_target;
    if (aiming->corpse && (it->status != STATUS_DEAD || it->bodiless))
        return REFUSED_needs_corpse;
    if (!aiming->corpse && !is_present(it))
        return REFUSED_target_gone;
    if (target == actor && aiming->kind != AIM_ANY && aiming->kind != AIM_CAUSE)
        return REFUSED_needs_another;
    if ((feature->derived.hostile || feature->magical) &&
        has_rule_from(fight, actor, RULE_CANNOT_HARM_SOURCE, target))
        return REFUSED_charmed;
    if (!can_touch(fight, actor, holder_for(fight, actor, with, target)))
        return REFUSED_total_cover;
    if (aiming->needs_sight && !aiming->remote_feet && !is_leapt_to && !can_see(fight, actor, target))
        return REFUSED_unseen;
    /* The `if` of a feature with a moment is about that moment, and has been tested. */
    if (!feature->timing.moments && !(holds_for(fight, actor, target, with, aiming->test) &&
                                      holds_for(fight, actor, target, with, aiming->target_test)))
        return REFUSED_bad_target;
    if (feature->kind != KIND_SPELL && is_immune_to(fight, target, actor, with))
        return REFUSED_target_immune;
    return ACCEPTED;
}

Refusal check_target_kind(const Fight *fight, CreatureId actor, FeatureRef with, CreatureId target)
{
    return check_creature(fight, actor, with, target, false);
}

static Refusal check_distance(const Fight *fight, Box from, Box to, int feet)
{
    if (feet_between(fight, from, to) > feet)
        return REFUSED_out_of_range;
    return has_line_to(fight, from, to) ? ACCEPTED : REFUSED_total_cover;
}

static Refusal check_square(const Fight *fight, const Command *command, Point at, Box from, int feet)
{
    Box square = box_at(at, 1);
    if (!on_board(fight->board, square))
        return REFUSED_off_map;
    Refusal refusal = check_distance(fight, from, square_in_view(fight, command->with, from, square), feet);
    if (refusal != ACCEPTED)
        return refusal;
    if (feature_at(fight, command->with)->aiming.needs_sight && !can_see_space(fight, command->actor, square))
        return REFUSED_unseen;
    return ACCEPTED;
}

static bool names_a_target_twice(const Command *command)
{
    for (int i = 0; i < command->target_count; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (command->targets[earlier] == command->targets[i])
                return true;
        }
    }
    return false;
}

static Refusal check_count(const Fight *fight, const Command *command)
{
    if (command->target_count < 2)
        return ACCEPTED;
    if (!feature_at(fight, command->with)->aiming.may_repeat && names_a_target_twice(command))
        return REFUSED_repeated_target;
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, command, &now, &casting);
    return command->target_count > most_targets(fight, &scope) ? REFUSED_too_many_targets : ACCEPTED;
}

static bool suits_the_moment(const Fight *fight, const Question *question, FeatureRef with, CreatureId target)
{
    MomentDetails now = {.feature = question->cause,
                         .attacker = question->actor,
                         .other = question->other,
                         .moment = (uint8_t)question->moment};
    Scope scope = {.self = question->actor,
                   .target = target,
                   .source = question->actor,
                   .knower = question->actor,
                   .feature = with,
                   .now = &now};
    return holds(fight, &scope, feature_at(fight, with)->aiming.target_test);
}

/* Checks one of the creatures that a command names. */
static Refusal check_one_named(const Fight *fight, const Question *question, const Command *command,
                               int index, Box from, int feet)
{
    const Feature *feature = feature_at(fight, command->with);
    CreatureId actor = command->actor, target = named_target(command, index);
    bool is_leapt_to = index && feature->aiming.near_first_feet;
    Refusal refusal = check_creature(fight, actor, command->with, target, is_leapt_to);
    if (refusal != ACCEPTED)
        return refusal;
    if (feature->timing.moments && !suits_the_moment(fight, question, command->with, target))
        return REFUSED_bad_target;

    Box box = creature(fight, holder_for(fight, actor, command->with, target))->box;
    if (is_leapt_to) {
        CreatureId earlier = named_target(command, feature->aiming.leaps ? index - 1 : 0);
        refusal = check_distance(fight, creature(fight, earlier)->box, box, feature->aiming.near_first_feet);
    } else if (question->kind != ASK_PRECAST && !deliverer_of(fight, actor, command->with, command->target)) {
        /* Distance is no matter before the fight, when everyone was as near as a spell needs. */
        refusal = check_distance(fight, from, box, feet);
    }
    if (refusal != ACCEPTED)
        return refusal;
    if (feature->attack.kind == ATTACK_MELEE && feature->attack.reach_feet <= FEET_PER_SQUARE &&
        is_barred(fight, BIT(BARS_MELEE), actor, from, box, 0))
        return REFUSED_barred;
    return ACCEPTED;
}

static Refusal check_named(const Fight *fight, const Question *question, const Command *command, Box from,
                           int feet)
{
    for (int i = 0; i < named_count(command); i++) {
        Refusal refusal = check_one_named(fight, question, command, i, from, feet);
        if (refusal != ACCEPTED)
            return refusal;
    }
    return ACCEPTED;
}

static Refusal check_remote(const Fight *fight, const Question *question, const Command *command)
{
    const FeatureAiming *aiming = &feature_at(fight, command->with)->aiming;
    MaybePoint point = remote_point(fight, command);
    if (!point.given)
        return REFUSED_needs_point;
    Box origin = origin_of(fight, command->actor, command->with);
    Refusal refusal = check_square(fight, command, point.at, origin, aiming->range_feet);
    if (refusal != ACCEPTED)
        return refusal;
    return check_named(fight, question, command, box_at(point.at, 1), aiming->remote_feet);
}

/* Some questions settle whom the answer must be aimed at, or whom it must not. */
static bool is_aimed_as_asked(const Fight *fight, const Question *question, CreatureId target)
{
    switch (question->kind) {
    case ASK_OPPORTUNITY:
        return target == question->other || (target && target == creature(fight, question->other)->rider);
    case ASK_USE:
        return !question->other || target == question->other;
    case ASK_RETARGET:
        return target && target != question->other;
    default:
        return true;
    }
}

static bool asks_for_melee(const Fight *fight, const Question *question)
{
    return question->kind == ASK_OPPORTUNITY ||
           (question->kind == ASK_USE &&
            names_include(fight->content, question->names, known_key(NAME_MELEE)));
}

static Refusal check_targets(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    if (!is_aimed_as_asked(fight, question, command->target))
        return REFUSED_choice_pending;
    int feet = feature->attack.reach_feet;
    if (!feet || !asks_for_melee(fight, question))
        feet = range_of(fight, command->actor, command->with, farthest_feet(feature));
    Box from = origin_of(fight, command->actor, command->with);
    if (!named_count(command)) {
        bool takes_square =
            feature->attack.kind || (feature->steps && node_at(fight, feature->steps)->kind == STEP_dispel);
        if (!takes_square || !command->point.given)
            return REFUSED_needs_target;
        return check_square(fight, command, command->point.at, from, feet);
    }
    Refusal refusal = check_named(fight, question, command, from, feet);
    if (refusal != ACCEPTED || !feature->aiming.sends_feet || !command->point.given)
        return refusal;

    /* The point is where it sends its target. */
    if (feature->magical && feet_between(fight, from, box_at(command->point.at, 1)) > feet)
        return REFUSED_out_of_range;
    if (feature->aiming.tether_feet)
        return check_square(fight, command, command->point.at, from, feature->aiming.tether_feet);
    Box target = creature(fight, named_target(command, 0))->box;
    return check_square(fight, command, command->point.at, target, feature->aiming.sends_feet);
}

/* Is there room on the ground, around this square, for a creature of this size? */
static bool has_room_around(const Fight *fight, CreatureId knower, Box square, Size size)
{
    int span = span_of_size((int)size);
    Box space = {.x = square.x - span / 2, .y = square.y - span / 2, .span = span};
    return !square.z && check_standing_room(fight, NOBODY, space, knower) == ACCEPTED;
}

static bool touches_an_earlier_area(const Fight *fight, const Command *command, int index)
{
    const Feature *feature = feature_at(fight, command->with);
    NodeRef area = feature->aiming.area ? feature->aiming.area : node_at(fight, feature->steps)->lasting.area;
    int size = node_at(fight, area)->area.size;
    Box square = box_at(point_at(command, index), 1);
    for (int earlier = 0; earlier < index; earlier++) {
        if (feet_between(fight, box_at(point_at(command, earlier), 1), square) <= size)
            return true;
    }
    return false;
}

static Refusal check_point(const Fight *fight, const Question *question, const Command *command, int index)
{
    const Feature *feature = feature_at(fight, command->with);
    const FeatureAiming *aiming = &feature->aiming;
    CreatureId actor = command->actor;
    Box square = box_at(point_at(command, index), 1);
    if (!on_board(fight->board, square))
        return REFUSED_off_map;
    if (question->kind == ASK_PRECAST)
        return ACCEPTED;
    Box from = origin_of(fight, actor, command->with);
    if (aiming->area && !aiming->range_feet) /* The point only gives a direction. */
        return boxes_overlap(from, square) ? REFUSED_needs_direction : ACCEPTED;
    if (feet_between(fight, from, square) > range_of(fight, actor, command->with, aiming->range_feet))
        return REFUSED_out_of_range;
    if (aiming->tether_feet && feet_between(fight, creature(fight, actor)->box, square) > aiming->tether_feet)
        return REFUSED_out_of_range;
    if (aiming->grounded && square.z > 0)
        return REFUSED_in_the_air;
    if (aiming->free_space && !has_room_around(fight, actor, square, aiming->free_space))
        return REFUSED_needs_room;
    square = square_in_view(fight, command->with, from, square);
    if ((aiming->area || feature->derived.lays_zone) && !has_line_to(fight, from, square))
        return REFUSED_total_cover;
    if (aiming->area && is_in_solid_wall(fight, square) && !works_on_a_surface(fight, command->with))
        return REFUSED_total_cover; /* From there it would spread to both sides. */
    if (index && aiming->areas_touch && !touches_an_earlier_area(fight, command, index))
        return REFUSED_areas_apart;
    if (aiming->needs_sight && !can_see_space(fight, actor, square))
        return REFUSED_unseen;
    return ACCEPTED;
}

/* A Charmed creature cannot catch its charmer in an area either. */
static Refusal check_area(const Fight *fight, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    CreatureId actor = command->actor;
    if (!has_rule(creature(fight, actor), RULE_CANNOT_HARM_SOURCE) ||
        !(feature->derived.hostile || feature->magical))
        return ACCEPTED;
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, command, &now, &casting);
    FOR_CREATURES (id, fight->world) {
        if (knows_of(fight, actor, id) && has_rule_from(fight, actor, RULE_CANNOT_HARM_SOURCE, id) &&
            area_takes(fight, &scope, feature->aiming.area, feature->aiming.test, id))
            return REFUSED_charmed;
    }
    return ACCEPTED;
}

static bool lands_beside(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    Box there = box_at(command->point.at, creature(fight, command->actor)->box.span);
    FOR_CREATURES (id, fight->world) {
        bool meant = id == question->other;
        if (!feature->timing.moments)
            meant = id != command->actor && is_present(creature(fight, id)) &&
                    holds_for(fight, command->actor, id, command->with, feature->aiming.target_test);
        if (meant && feet_between(fight, there, creature(fight, id)->box) <= feature->aiming.beside_feet)
            return true;
    }
    return false;
}

/* Does a command name creatures for a feature that takes none? */
static bool has_stray_targets(const Feature *feature, const Question *question, const Command *command)
{
    if (command->target_count)
        return true;
    return feature->aiming.kind == AIM_SELF && feature->aiming.needs != NEEDS_PLAN && command->target &&
           command->target != command->actor && command->target != question->other;
}

/* For a feature that is aimed at points, or at its user. */
static Refusal check_place(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    if (feature->aiming.kind == AIM_POINT) {
        if (!command->point.given)
            return REFUSED_needs_point;
        for (int i = 0; i <= command->point_count; i++) {
            Refusal refusal = check_point(fight, question, command, i);
            if (refusal != ACCEPTED)
                return refusal;
        }
    }
    if (feature->aiming.beside_feet && !lands_beside(fight, question, command))
        return REFUSED_not_beside;
    if (feature->aiming.passengers)
        return check_named(fight, question, command, creature(fight, command->actor)->box, MAX_FEET);
    if (!feature->aiming.choose && has_stray_targets(feature, question, command))
        return REFUSED_takes_no_target;
    return feature->aiming.area ? check_area(fight, command) : ACCEPTED;
}

/* For a reaction that is aimed at whoever set it off. */
static Refusal check_cause(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    Command at_cause = {.actor = command->actor, .with = command->with, .target = question->other};
    if (!question->other || command->target_count || (command->target && command->target != question->other))
        return REFUSED_choice_pending;
    return check_named(fight, question, &at_cause, creature(fight, command->actor)->box,
                       feature->aiming.range_feet ? feature->aiming.range_feet : MAX_FEET);
}

Refusal check_aim(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    if (question->kind == ASK_TURN && feature->derived.plain && is_simply_aimed(fight, command))
        return ACCEPTED;
    if (command->form && !form_fits(fight, command, command->form))
        return REFUSED_bad_form;
    if (command->point_count >= max_of(1, feature->aiming.most_areas))
        return REFUSED_too_many_points;
    Refusal refusal = check_count(fight, command);
    if (refusal != ACCEPTED)
        return refusal;
    if (feature->aiming.remote_feet)
        return check_remote(fight, question, command);
    if (feature->aiming.kind == AIM_OTHER || feature->aiming.kind == AIM_ANY)
        return check_targets(fight, question, command);
    if (feature->aiming.kind == AIM_CAUSE)
        return check_cause(fight, question, command);
    return check_place(fight, question, command);
}
