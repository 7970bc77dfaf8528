#include "engine/rules/actions/aim.h"

#include "engine/base/names.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/grapples.h"
#include "engine/rules/effects/summons.h"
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
        *casting = casting_of(fight, actor, command->with, command->slot);
        scope.casting = casting;
    } else {
        bind_lender(fight, &scope);
    }
    return scope;
}

Box casting_space(const Fight *fight, CreatureId actor, FeatureRef with)
{
    bool borrows =
        has_rule(creature(fight, actor), RULE_SEES_BY_SUMMONS) && feature_at(fight, with)->kind == KIND_SPELL;
    for (CreatureId id = 1; borrows && id < creature_end(fight->world); id++) {
        if (has_rule_from(fight, id, RULE_LENDS_SPACE, actor))
            return creature(fight, id)->box;
    }
    return creature(fight, actor)->box;
}

/* What origin_of leaves to it: a zone, or a space that is lent. */
Box distant_origin_of(const Fight *fight, CreatureId actor, FeatureRef with)
{
    const Effect *zone =
        feature_at(fight, with)->aiming.from_zone ? lending_effect(fight, actor, with) : NULL;
    return !zone          ? casting_space(fight, actor, with)
           : zone->bearer ? creature(fight, zone->bearer)->box
                          : box_at(zone->at, 1);
}

/* Unless it is given: as little of the way to the target as will do. */
MaybePoint remote_point(const Fight *fight, const Command *command)
{
    if (command->point.given || !command->target)
        return command->point;
    Box origin = origin_of(fight, command->actor, command->with),
        target = creature(fight, command->target)->box;
    Point from = nearest_square(origin, corner_of(target)), way = box_offset(box_at(from, 1), target);
    int steps = longest_axis(way) - feature_at(fight, command->with)->aiming.remote_feet / FEET_PER_SQUARE;
    return (MaybePoint){square_along(from, way, max_of(0, steps)), true};
}

/* One who is carried is freed from beside its carrier. */
static CreatureId holder_for(const Fight *fight, CreatureId actor, FeatureRef with, CreatureId target)
{
    NodeRef steps = feature_at(fight, with)->steps;
    const Effect *hold =
        steps && node_at(fight, steps)->kind == STEP_escape ? escapable_effect(fight, actor, target) : NULL;
    return hold && is_flagged(lasting_of(fight, hold), LASTING_CARRIED) ? hold->source : target;
}

Refusal check_target_kind(const Fight *fight, CreatureId actor, FeatureRef with, CreatureId target)
{
    const Feature *feature = feature_at(fight, with);
    const Creature *it = creature(fight, target);
    if (!knows_of(fight, actor, target))
        return REFUSED_unknown_target;
    if ((feature->aiming.corpse ? it->status != STATUS_DEAD || it->bodiless : !is_present(it)) ||
        (target == actor && feature->aiming.kind != AIM_ANY && feature->aiming.kind != AIM_CAUSE))
        return REFUSED_bad_target;
    if ((feature->derived.hostile || feature->magical) &&
        has_rule_from(fight, actor, RULE_CANNOT_HARM_SOURCE, target))
        return REFUSED_charmed;
    if (!can_touch(fight, actor, holder_for(fight, actor, with, target)))
        return REFUSED_total_cover;
    if (feature->aiming.needs_sight && !feature->aiming.remote_feet && !can_see(fight, actor, target))
        return REFUSED_unseen;
    /* The `if` of a feature with a moment is about that moment, and has been tested. */
    bool allowed =
        feature->timing.moments || (holds_for(fight, actor, target, with, feature->aiming.test) &&
                                    holds_for(fight, actor, target, with, feature->aiming.target_test));
    return allowed && (feature->kind == KIND_SPELL || !is_immune_to(fight, target, actor, with))
               ? ACCEPTED
               : REFUSED_bad_target;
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
    Refusal refusal =
        on_board(fight->board, square) ? check_distance(fight, from, square, feet) : REFUSED_off_map;
    bool unseen = refusal == ACCEPTED && feature_at(fight, command->with)->aiming.needs_sight &&
                  !can_see_space(fight, command->actor, square);
    return unseen ? REFUSED_unseen : refusal;
}

static Refusal check_count(const Fight *fight, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    if (command->target_count < 2)
        return ACCEPTED;
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, command, &now, &casting);
    for (int i = 0; !feature->aiming.may_repeat && i < command->target_count; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (command->targets[earlier] == command->targets[i])
                return REFUSED_too_many_targets;
        }
    }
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

/* With what lengthens the range of a creature's spells. */
int range_of(const Fight *fight, CreatureId who, FeatureRef with, int feet)
{
    enum { FROM_A_TOUCH = 30 };
    if (feature_at(fight, with)->kind != KIND_SPELL)
        return feet;
    feet += spell_bonus(fight, who, with, 0, ROLL_RANGE);
    return !has_rule(creature(fight, who), RULE_DOUBLE_RANGE) ? feet
           : feet == FEET_PER_SQUARE                          ? FROM_A_TOUCH
                                                              : 2 * feet;
}

CreatureId deliverer_of(const Fight *fight, CreatureId caster, FeatureRef with, CreatureId target)
{
    enum { BOND_FEET = 100 };
    const Feature *spell = feature_at(fight, with);
    if (spell->kind != KIND_SPELL || spell->aiming.range_feet != FEET_PER_SQUARE || !target ||
        is_within(fight, caster, target, FEET_PER_SQUARE))
        return NOBODY;
    FOR_CREATURES (id, fight->world) {
        const Creature *it = creature(fight, id);
        if (it->master == caster && has_rule(it, RULE_DELIVERS_TOUCH) && can_react(it) &&
            is_within(fight, caster, id, BOND_FEET) && is_within(fight, id, target, FEET_PER_SQUARE))
            return id;
    }
    return NOBODY;
}

/* Before the fight, everyone was as near as a spell needs. */
static Refusal check_named(const Fight *fight, const Question *question, const Command *command, Box from,
                           int feet)
{
    const Feature *feature = feature_at(fight, command->with);
    for (int i = 0; i < named_count(command); i++) {
        Box box =
            creature(fight, holder_for(fight, command->actor, command->with, named_target(command, i)))->box;
        Refusal refusal = check_target_kind(fight, command->actor, command->with, named_target(command, i));
        if (refusal == ACCEPTED && feature->timing.moments &&
            !suits_the_moment(fight, question, command->with, named_target(command, i)))
            return REFUSED_bad_target;
        if (refusal == ACCEPTED && i && feature->aiming.near_first_feet)
            refusal = check_distance(
                fight, creature(fight, named_target(command, feature->aiming.leaps ? i - 1 : 0))->box, box,
                feature->aiming.near_first_feet);
        else if (refusal == ACCEPTED && question->kind != ASK_PRECAST &&
                 !deliverer_of(fight, command->actor, command->with, command->target))
            refusal = check_distance(fight, from, box, feet);
        if (refusal != ACCEPTED)
            return refusal;
        if (feature->attack.kind == ATTACK_MELEE && feature->attack.reach_feet <= FEET_PER_SQUARE &&
            is_barred(fight, BIT(BARS_MELEE), command->actor, from, box, 0))
            return REFUSED_barred;
    }
    return ACCEPTED;
}

static Refusal check_remote(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    MaybePoint point = remote_point(fight, command);
    Refusal refusal =
        point.given ? check_square(fight, command, point.at, origin_of(fight, command->actor, command->with),
                                   feature->aiming.range_feet)
                    : REFUSED_needs_point;
    return refusal != ACCEPTED
               ? refusal
               : check_named(fight, question, command, box_at(point.at, 1), feature->aiming.remote_feet);
}

static Refusal check_targets(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    bool opportunity = question->kind == ASK_OPPORTUNITY,
         fixed = opportunity || (question->kind == ASK_USE && question->other);
    if (fixed && command->target != question->other &&
        !(opportunity && command->target && command->target == creature(fight, question->other)->rider))
        return REFUSED_choice_pending;
    int feet = (opportunity || (question->kind == ASK_USE &&
                                names_include(fight->content, question->names, id_key("melee")))) &&
                       feature->attack.reach_feet
                   ? feature->attack.reach_feet
                   : range_of(fight, command->actor, command->with, farthest_feet(feature));
    if (question->kind == ASK_RETARGET && (!command->target || command->target == question->other))
        return REFUSED_choice_pending;
    Box from = origin_of(fight, command->actor, command->with);
    if (!named_count(command)) {
        bool takes_square =
            feature->attack.kind || (feature->steps && node_at(fight, feature->steps)->kind == STEP_dispel);
        return takes_square && command->point.given
                   ? check_square(fight, command, command->point.at, from, feet)
                   : REFUSED_needs_target;
    }
    Refusal refusal = check_named(fight, question, command, from, feet);
    if (refusal == ACCEPTED && feature->aiming.sends_feet && command->point.given &&
        feet_between(fight, from, box_at(command->point.at, 1)) > feet && feature->magical)
        return REFUSED_out_of_range;
    if (refusal == ACCEPTED && feature->aiming.sends_feet && command->point.given)
        return check_square(fight, command, command->point.at, creature(fight, named_target(command, 0))->box,
                            feature->aiming.sends_feet);
    return refusal;
}

static Refusal check_point(const Fight *fight, const Command *command, int index)
{
    const Feature *feature = feature_at(fight, command->with);
    Box from = origin_of(fight, command->actor, command->with), square = box_at(point_at(command, index), 1);
    if (!on_board(fight->board, square))
        return REFUSED_off_map;
    if (feature->aiming.area && !feature->aiming.range_feet)
        return boxes_overlap(from, square) ? REFUSED_already_there : ACCEPTED;
    if (feet_between(fight, from, square) >
        range_of(fight, command->actor, command->with, feature->aiming.range_feet))
        return REFUSED_out_of_range;
    if (feature->aiming.tether_feet &&
        feet_between(fight, creature(fight, command->actor)->box, square) > feature->aiming.tether_feet)
        return REFUSED_out_of_range;
    int span = span_of_size(feature->aiming.free_space);
    if (feature->aiming.free_space &&
        (square.z ||
         check_standing_room(fight, NOBODY, (Box){square.x - span / 2, square.y - span / 2, 0, span},
                             command->actor) != ACCEPTED))
        return REFUSED_occupied;
    if ((feature->aiming.area || feature->derived.lays_zone) && !has_line_to(fight, from, square))
        return REFUSED_total_cover;
    bool touches = !index || !feature->aiming.areas_touch;
    for (int earlier = 0; earlier < index; earlier++)
        touches |= feet_between(fight, box_at(point_at(command, earlier), 1), square) <=
                   node_at(fight, feature->aiming.area)->area.size;
    if (!touches)
        return REFUSED_out_of_range;
    return !feature->aiming.needs_sight || can_see_space(fight, command->actor, square) ? ACCEPTED
                                                                                        : REFUSED_unseen;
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
        bool meant = feature->timing.moments ? id == question->other
                                             : id != command->actor && is_present(creature(fight, id)) &&
                                                   holds_for(fight, command->actor, id, command->with,
                                                             feature->aiming.target_test);
        if (meant && feet_between(fight, there, creature(fight, id)->box) <= feature->aiming.beside_feet)
            return true;
    }
    return false;
}

static Refusal check_place(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    if (feature->aiming.kind == AIM_POINT && !command->point.given)
        return REFUSED_needs_point;
    Refusal refusal = ACCEPTED;
    for (int i = 0; feature->aiming.kind == AIM_POINT && refusal == ACCEPTED && i <= command->point_count;
         i++)
        refusal = question->kind != ASK_PRECAST                             ? check_point(fight, command, i)
                  : on_board(fight->board, box_at(point_at(command, i), 1)) ? ACCEPTED
                                                                            : REFUSED_off_map;
    if (refusal == ACCEPTED && feature->aiming.beside_feet && !lands_beside(fight, question, command))
        return REFUSED_out_of_range;
    if (refusal == ACCEPTED && feature->aiming.passengers)
        return check_named(fight, question, command, creature(fight, command->actor)->box, MAX_FEET);
    if (refusal != ACCEPTED || feature->aiming.choose)
        return refusal == ACCEPTED && feature->aiming.area ? check_area(fight, command) : refusal;
    bool stray = command->target_count ||
                 (feature->aiming.kind == AIM_SELF && command->target && command->target != command->actor &&
                  feature->aiming.needs != NEEDS_PLAN && command->target != question->other);
    return stray ? REFUSED_takes_no_target : feature->aiming.area ? check_area(fight, command) : ACCEPTED;
}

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
        return REFUSED_too_many_targets;
    Refusal refusal = check_count(fight, command);
    if (refusal != ACCEPTED)
        return refusal;
    if (feature->aiming.remote_feet)
        return check_remote(fight, question, command);
    if (feature->aiming.kind == AIM_OTHER || feature->aiming.kind == AIM_ANY)
        return check_targets(fight, question, command);
    return feature->aiming.kind == AIM_CAUSE ? check_cause(fight, question, command)
                                             : check_place(fight, question, command);
}
