/* Is a command legal? Nothing here emits or rolls, so a refusal changes nothing. */
#include "rules/actions.h"

static Refusal check_on_turn(const Fight *fight, const Command *command, Plan *plan)
{
    const Feature *feature = feature_at(fight, command->with);
    const Creature *who = creature(fight, command->actor);
    if (feature->support == SUPPORT_NONE)
        return REFUSED_not_run;
    if (!feature->usable || feature->cost == COST_LEGENDARY || feature->cost == COST_REACTION)
        return REFUSED_not_now;
    if (who->status != STATUS_UP)
        return REFUSED_cannot_act;
    if ((who->controlled || command->actor != fight->world->turn) && !feature->when_controlled)
        return REFUSED_controlled;
    return choose_turn_cost(fight, command, plan);
}

/* What a question other than a turn lets the command be, and what that then costs. */
static bool answers(const Fight *fight, const Question *question, const Command *command, Cost *cost)
{
    const Feature *feature = feature_at(fight, command->with);
    switch (question->kind) {
    case ASK_OPPORTUNITY:
        *cost = COST_REACTION;
        return feature->usable && feature->cost == COST_ACTION && (feature->reach || feature->unarmed);
    case ASK_FEATURE:
        *cost = (Cost)feature->cost;
        return command->with == question->feature;
    case ASK_LEGENDARY:
        *cost = COST_LEGENDARY;
        return feature->usable && feature->cost == COST_LEGENDARY;
    case ASK_READIED:
        *cost = COST_REACTION;
        return command->with == question->feature;
    case ASK_USE:
        *cost = COST_FREE;
        return feature->usable && names_include(fight->content, question->names, feature->key);
    default:
        return false;
    }
}

Refusal check_feature(const Fight *fight, const Question *question, const Command *command, Plan *plan)
{
    plan->paid_through = 0;
    Refusal refusal;
    if (question->kind == ASK_TURN)
        refusal = check_on_turn(fight, command, plan);
    else if (answers(fight, question, command, &plan->cost))
        refusal = check_payable(fight, command->actor, plan->cost);
    else
        refusal = REFUSED_choice_pending;
    return refusal != ACCEPTED ? refusal : check_available(fight, command->actor, command->with);
}

Refusal check_target_kind(const Fight *fight, CreatureId actor, FeatureRef with, CreatureId target)
{
    const Feature *feature = feature_at(fight, with);
    if (!knows_of(fight, actor, target))
        return REFUSED_unknown_target;
    if (!is_present(creature(fight, target)) || (target == actor && feature->aim != AIM_ANY))
        return REFUSED_bad_target;
    if ((feature->harmful || feature->magical || feature->unarmed) &&
        has_rule_from(fight, actor, RULE_CANNOT_HARM_SOURCE, target))
        return REFUSED_charmed;
    if (feature->sight && !can_see(fight, actor, target))
        return REFUSED_unseen;
    /* The `if` of a feature with a moment is about that moment, and has been tested. */
    bool allowed = feature->moments || holds_for(fight, actor, target, with, feature->test);
    return allowed && !is_immune_to(fight, target, actor, with) ? ACCEPTED : REFUSED_bad_target;
}

static Refusal check_distance(const Fight *fight, CreatureId actor, Box target, int feet)
{
    Box own = creature(fight, actor)->box;
    if (feet_between(fight, own, target) > feet)
        return REFUSED_out_of_range;
    return has_line_to(fight, own, target) ? ACCEPTED : REFUSED_total_cover;
}

static Refusal check_target(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    bool opportunity = question->kind == ASK_OPPORTUNITY,
         fixed = opportunity || (question->kind == ASK_USE && question->other);
    if (fixed && command->target != question->other &&
        !(opportunity && command->target && command->target == creature(fight, question->other)->rider))
        return REFUSED_choice_pending;
    int feet = opportunity && feature->reach ? feature->reach : farthest_feet(feature);
    if (!command->target) {
        if (!feature->attack || !command->point.given)
            return REFUSED_needs_target;
        Box square = box_at(command->point.at, 1);
        return on_board(fight->board, square) ? check_distance(fight, command->actor, square, feet)
                                              : REFUSED_off_map;
    }
    Refusal refusal = check_target_kind(fight, command->actor, command->with, command->target);
    return refusal != ACCEPTED
               ? refusal
               : check_distance(fight, command->actor, creature(fight, command->target)->box, feet);
}

static Refusal check_point(const Fight *fight, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    Box own = creature(fight, command->actor)->box, square = box_at(command->point.at, 1);
    if (!command->point.given)
        return REFUSED_needs_point;
    if (!on_board(fight->board, square))
        return REFUSED_off_map;
    if (feature->area && !feature->range)
        return boxes_overlap(own, square) ? REFUSED_already_there : ACCEPTED;
    if (feet_between(fight, own, square) > feature->range)
        return REFUSED_out_of_range;
    if (feature->area && !has_line_to(fight, own, square))
        return REFUSED_total_cover;
    return !feature->sight || can_see_space(fight, command->actor, square) ? ACCEPTED : REFUSED_unseen;
}

/* A Charmed creature cannot catch its charmer in an area either. */
static Refusal check_area(const Fight *fight, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    CreatureId actor = command->actor;
    if (!has_rule(creature(fight, actor), RULE_CANNOT_HARM_SOURCE) || !(feature->harmful || feature->magical))
        return ACCEPTED;
    Region region = place_area(fight, actor, feature->area, feature->range, command->point);
    Occasion now = {.feature = command->with};
    Scene scene = {.self = actor,
                   .source = actor,
                   .knower = actor,
                   .feature = command->with,
                   .now = &now,
                   .command = command};
    FOR_CREATURES (id, fight->world) {
        if (knows_of(fight, actor, id) && has_rule_from(fight, actor, RULE_CANNOT_HARM_SOURCE, id) &&
            area_takes(fight, &scene, &region, feature->test, id))
            return REFUSED_charmed;
    }
    return ACCEPTED;
}

static Refusal check_aim(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    if (command->target_count && !feature->choose)
        return REFUSED_takes_no_target;
    if (feature->aim == AIM_OTHER || feature->aim == AIM_ANY)
        return check_target(fight, question, command);
    if (feature->aim == AIM_SELF && command->target && command->target != command->actor &&
        feature->needs != NEEDS_PLAN && command->target != question->other)
        return REFUSED_takes_no_target;
    Refusal refusal = feature->aim == AIM_POINT ? check_point(fight, command) : ACCEPTED;
    return refusal == ACCEPTED && feature->area ? check_area(fight, command) : refusal;
}

static Refusal check_half_speed(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    bool spent = has_rule(who, RULE_ACTION_OR_MOVE) && (who->paid & BIT(COST_ACTION));
    return half_speed(who) && !spent && movement_left(who) >= half_speed(who) ? ACCEPTED
                                                                              : REFUSED_no_movement;
}

static Refusal check_dismount(const Fight *fight, const Command *command)
{
    const Creature *who = creature(fight, command->actor);
    Box box = box_at(command->point.at, span_of_size(who->size));
    if (!who->mount)
        return REFUSED_not_mounted;
    Refusal refusal = boxes_overlap(box, who->box)
                          ? REFUSED_occupied
                          : check_standing_room(fight, command->actor, box, command->actor);
    if (refusal == ACCEPTED && !has_line_to(fight, who->box, box))
        return REFUSED_blocked;
    return refusal != ACCEPTED ? refusal : check_half_speed(fight, command->actor);
}

static Refusal check_readied(const Fight *fight, const Command *command)
{
    const Feature *readied = feature_at(fight, command->readied);
    if (command->target && !knows_of(fight, command->actor, command->target))
        return REFUSED_unknown_target;
    if (!command->readied)
        return ACCEPTED;
    if (!readied->usable || readied->cost != COST_ACTION || readied->needs)
        return REFUSED_bad_plan;
    return check_available(fight, command->actor, command->readied);
}

/* A feature whose first step cannot happen is refused, so that no action is wasted on it. */
static Refusal check_first_step(const Fight *fight, const Command *command, const Node *step)
{
    CreatureId actor = command->actor;
    Refusal refusal;
    switch (step->kind) {
    case STEP_stand:
        return has_condition(creature(fight, actor), PRONE) ? check_half_speed(fight, actor)
                                                            : REFUSED_not_prone;
    case STEP_hide:
        return is_exposed(fight, actor) ? REFUSED_in_plain_sight : ACCEPTED;
    case STEP_escape:
        return escapable_effect(fight, actor, command->target ? command->target : actor)
                   ? ACCEPTED
                   : REFUSED_nothing_to_escape;
    case STEP_work_door:
        return check_door(fight, command);
    case STEP_teleport:
        return check_teleport(fight, command);
    case STEP_jump:
    case STEP_leap:
        return check_jump(fight, command, step->kind == STEP_leap ? max_of(1, step->value) : 0);
    case STEP_mount:
        refusal = check_mount(fight, actor, command->target);
        return refusal != ACCEPTED ? refusal : check_half_speed(fight, actor);
    case STEP_dismount:
        return check_dismount(fight, command);
    case STEP_ready:
        return check_readied(fight, command);
    case STEP_stop_concentrating:
        return creature(fight, actor)->concentrating ? ACCEPTED : REFUSED_not_concentrating;
    default:
        return ACCEPTED;
    }
}

static Refusal check_use(const Fight *fight, const Question *question, const Command *command, Plan *plan)
{
    const Feature *feature = feature_at(fight, command->with);
    if (command->verb == VERB_ATTACK && feature->usable && !feature->attack && !feature->unarmed)
        return REFUSED_not_an_attack;
    Refusal refusal = check_feature(fight, question, command, plan);
    if (refusal == ACCEPTED && feature->needs == NEEDS_SKILL && !command->skills)
        return REFUSED_needs_skill;
    if (refusal == ACCEPTED)
        refusal = check_aim(fight, question, command);
    if (refusal == ACCEPTED && feature->steps && !feature->attack)
        refusal = check_first_step(fight, command, node_at(fight, feature->steps));
    return refusal;
}

Refusal check_command(const Fight *fight, const Question *question, const Command *command, Plan *plan)
{
    bool turn = question->kind == ASK_TURN;
    if (question->kind == ASK_NOTHING)
        return REFUSED_fight_over;
    if (command->actor != question->actor &&
        !(turn && creature(fight, command->actor)->acting && is_present(creature(fight, command->actor))))
        return REFUSED_not_your_turn;
    switch (command->verb) {
    case VERB_END_TURN:
        return turn ? ACCEPTED : REFUSED_choice_pending;
    case VERB_PASS:
        return turn ? REFUSED_no_choice : ACCEPTED;
    case VERB_MOVE:
        plan->cost = question->kind == ASK_READIED ? COST_REACTION : COST_FREE;
        return turn || question->feet ? check_move(fight, question, command, &plan->path)
                                      : REFUSED_choice_pending;
    default:
        return check_use(fight, question, command, plan);
    }
}
