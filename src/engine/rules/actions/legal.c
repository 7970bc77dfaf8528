#include "engine/rules/actions/legal.h"

#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/costs.h"
#include "engine/rules/actions/feature_names.h"
#include "engine/rules/actions/hands.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/effects/grapples.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/jump.h"
#include "engine/rules/movement/mounts.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/movement/teleport.h"
#include "engine/rules/senses/hiding.h"
#include "engine/rules/senses/senses.h"
#include "engine/rules/turns/rests.h"

static Refusal check_on_turn(const Fight *fight, const Command *command, Plan *plan)
{
    const Feature *feature = feature_at(fight, command->with);
    const Creature *who = creature(fight, command->actor);
    if (feature->support == SUPPORT_NONE)
        return REFUSED_not_run;
    if (!feature->derived.usable || is_rest(fight, command->with) || feature->cost == COST_LEGENDARY ||
        feature->cost == COST_REACTION)
        return REFUSED_not_now;
    if (who->status != STATUS_UP)
        return REFUSED_cannot_act;
    if ((who->controlled || command->actor != fight->world->turn) && !feature->timing.when_controlled)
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
        return feature->derived.usable && feature->cost == COST_ACTION &&
               (feature->attack.reach_feet || feature->attack.unarmed) && feature->kind != KIND_SPELL;
    case ASK_FEATURE:
        *cost = (Cost)feature->cost;
        return command->with - feature->options.index == question->feature &&
               (question->options & BIT(feature->options.index));
    case ASK_LEGENDARY:
        *cost = COST_LEGENDARY;
        return feature->derived.usable && feature->cost == COST_LEGENDARY;
    case ASK_READIED:
        *cost = COST_REACTION;
        return command->with == question->feature;
    case ASK_USE:
        *cost = COST_FREE;
        return feature->derived.usable &&
               (is_among(fight, question->names, command->with) ||
                is_any_attack(fight, question->names, command->with)) &&
               (command->with != question->feature || feature->attack.kind);
    case ASK_PRECAST:
        *cost = COST_FREE;
        return feature->derived.usable;
    default:
        return false;
    }
}

static bool is_forbidden(const Creature *who, const Feature *feature)
{
    bool weapon = is_weapon_attack(feature);
    return ((feature->derived.rolls_attack || feature->attack.unarmed) && has_rule(who, RULE_NO_ATTACKS)) ||
           (weapon && feature->gear.properties && has_rule(who, RULE_NO_WEAPONS)) ||
           (weapon && feature->attack.kind == ATTACK_RANGED && has_rule(who, RULE_NO_MISSILES)) ||
           (feature->magical && (has_rule(who, RULE_NO_MAGIC) || has_rule(who, RULE_ANTIMAGIC)));
}

static ALWAYS_INLINE bool is_plain_opening(const Fight *fight, const Question *question,
                                           const Command *command)
{
    return !command->cost && !command->slot &&
           opens_with_plain_attack(fight, question, command->actor, command->with);
}

Refusal check_feature(const Fight *fight, const Question *question, const Command *command, Plan *plan)
{
    const Feature *feature = feature_at(fight, command->with);
    const Creature *who = creature(fight, command->actor);
    plan->paid_through = plan->slot = 0;
    plan->hands.changes = false;
    if (is_plain_opening(fight, question, command)) {
        plan->cost = COST_ACTION;
        return ACCEPTED;
    }
    if (question->kind == ASK_RETARGET)
        return command->with == question->feature && !command->slot ? ACCEPTED : REFUSED_choice_pending;
    Refusal refusal;
    if (question->kind == ASK_TURN)
        refusal = check_on_turn(fight, command, plan);
    else if (!answers(fight, question, command, &plan->cost))
        refusal = REFUSED_choice_pending;
    else
        refusal = question->kind == ASK_OPPORTUNITY && can_take_opportunity(who)
                      ? ACCEPTED
                      : check_payable(fight, command->actor, plan->cost);
    if (refusal != ACCEPTED)
        return refusal;
    if (plan->cost == COST_LEGENDARY &&
        who->legendary_spent + legendary_cost_of(feature) > block_of(fight, command->actor)->legendary_uses)
        return REFUSED_no_legendary_action;
    if (feature->spell.parent_distance && feature[-feature->spell.parent_distance].steps &&
        question->kind != ASK_USE)
        return REFUSED_not_now;
    if (plan->cost == COST_ACTION && feature->magical && (who->paid & BIT(COST_MAGIC)))
        return REFUSED_no_action;
    if ((who->derived.modifier_kinds & BIT64(MODIFIER_rule)) && is_forbidden(who, feature))
        return REFUSED_cannot_act;
    if (who->derived.modifier_kinds & BIT64(MODIFIER_bars)) {
        Modifiers found = {0};
        gather(fight,
               &(ModifierQuery){.bearer = command->actor,
                                .other = command->actor,
                                .kinds = BIT64(MODIFIER_bars),
                                .now = &(MomentDetails){.feature = command->with}},
               &found);
        if (found.kinds)
            return REFUSED_cannot_act;
    }
    if (feature->gear.properties && block_of(fight, command->actor)->character &&
        (refusal = plan_hands(fight, command, plan)) != ACCEPTED)
        return refusal;
    if (feature->kind == KIND_SPELL && question->kind == ASK_READIED)
        return ACCEPTED; /* it was cast when it was readied */
    refusal = check_available(fight, command->actor, command->with);
    if (refusal == ACCEPTED && feature->kind == KIND_SPELL)
        return check_spell(fight, command->actor, command->with, command->slot, &plan->slot);
    return refusal == ACCEPTED && command->slot && feature->aiming.needs != NEEDS_PLAN ? REFUSED_bad_slot
                                                                                       : refusal;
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
    if (!readied->derived.usable || (readied->cost != COST_ACTION && readied->cost != COST_INTERACTION) ||
        readied->aiming.needs || readied->spell.casting_rounds)
        return REFUSED_bad_plan;
    int slot;
    Refusal refusal = check_available(fight, command->actor, command->readied);
    return refusal == ACCEPTED && readied->kind == KIND_SPELL
               ? check_spell(fight, command->actor, command->readied, command->slot, &slot)
               : refusal;
}

/* A feature whose first step cannot happen is refused, so that no action is wasted on it. */
static Refusal check_first_step(const Fight *fight, const Command *command, const Node *step)
{
    CreatureId actor = command->actor;
    Refusal refusal;
    switch (step->kind) {
    case STEP_stand:
        if (has_rule(creature(fight, actor), RULE_NO_STANDING))
            return REFUSED_cannot_act;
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

static NEVER_INLINE Refusal check_use(const Fight *fight, const Question *question, const Command *command,
                                      Plan *plan)
{
    const Feature *feature = feature_at(fight, command->with);
    if (command->verb == VERB_ATTACK && feature->derived.usable && !feature->attack.kind &&
        !feature->attack.unarmed)
        return REFUSED_not_an_attack;
    Refusal refusal = check_feature(fight, question, command, plan);
    if (refusal == ACCEPTED && feature->aiming.needs == NEEDS_SKILL && !command->skills)
        return REFUSED_needs_skill;
    if (refusal == ACCEPTED)
        refusal = check_aim(fight, question, command);
    if (refusal == ACCEPTED && feature->steps && !feature->attack.kind)
        refusal = check_first_step(fight, command, node_at(fight, feature->steps));
    FOR_NODES (step, fight->content, feature->aiming.kind == AIM_POINT ? feature->steps : 0)
        refusal =
            refusal == ACCEPTED && step->kind == STEP_teleport ? check_teleport(fight, command) : refusal;
    FOR_NODES (step, fight->content,
               feature->aiming.kind == AIM_SELF || feature->aiming.kind == AIM_POINT ? feature->steps : 0) {
        if (refusal == ACCEPTED && step->kind == STEP_spend_feet &&
            best_speed(creature(fight, command->actor)) &&
            movement_left(creature(fight, command->actor)) < step->value)
            return REFUSED_no_movement;
    }
    return refusal;
}

Refusal check_command(const Fight *fight, const Question *question, const Command *command, Plan *plan)
{
    bool turn = question->kind == ASK_TURN;
    plan->cost = COST_FREE;
    plan->paid_through = plan->slot = 0;
    plan->hands.changes = false;
    if (question->kind == ASK_NOTHING)
        return command->verb == VERB_USE && is_rest(fight, command->with) &&
                       creature(fight, command->actor)->hp
                   ? ACCEPTED
                   : REFUSED_fight_over;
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
        return turn || question->feet ? plan_move(fight, question, command, &plan->course)
                                      : REFUSED_choice_pending;
    default:
        if (is_plain_opening(fight, question, command) && is_simply_aimed(fight, command)) {
            plan->cost = COST_ACTION;
            return ACCEPTED;
        }
        return check_use(fight, question, command, plan);
    }
}
