#include "engine/rules/actions/legal.h"

#include "engine/content/node_lists.h"
#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/costs.h"
#include "engine/rules/actions/feature_names.h"
#include "engine/rules/actions/handling.h"
#include "engine/rules/actions/hands.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/actions/stored_spells.h"
#include "engine/rules/effects/grapples.h"
#include "engine/rules/effects/openings.h"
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
        feature->cost == COST_LAIR || feature->cost == COST_REACTION)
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
    case ASK_LAIR:
        *cost = COST_LAIR;
        return feature->derived.usable && feature->cost == COST_LAIR;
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
           (feature->magical && has_rule(who, RULE_ANTIMAGIC));
}

static ALWAYS_INLINE bool is_plain_opening(const Fight *fight, const Question *question,
                                           const Command *command)
{
    return !command->cost && !command->slot &&
           opens_with_plain_attack(fight, question, command->actor, command->with);
}

static bool is_barred_by_a_modifier(const Fight *fight, const Command *command, Cost cost)
{
    if (!has_modifiers(fight, command->actor, BIT64(MODIFIER_bars)))
        return false;
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = command->actor,
                            .other = command->actor,
                            .kinds = BIT64(MODIFIER_bars),
                            .now = &(MomentDetails){.feature = command->with, .cost = (uint8_t)cost}},
           &found);
    return found.kinds;
}

static bool was_last_lair_action(const Fight *fight, const Creature *who, const Feature *feature)
{
    return who->lair_action && who->lair_round == fight->world->round - 1 &&
           parent_feature(feature_at(fight, who->lair_action))->key == parent_feature(feature)->key;
}

/* Works out what the command costs, and checks that the actor can pay it. */
static Refusal check_cost(const Fight *fight, const Question *question, const Command *command, Plan *plan)
{
    if (question->kind == ASK_TURN)
        return check_on_turn(fight, command, plan);
    if (!answers(fight, question, command, &plan->cost))
        return REFUSED_choice_pending;
    if (question->kind == ASK_OPPORTUNITY && can_take_opportunity(creature(fight, command->actor)))
        return ACCEPTED;
    return check_payable(fight, command->actor, plan->cost);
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
    Refusal refusal = check_cost(fight, question, command, plan);
    if (refusal != ACCEPTED)
        return refusal;
    if (plan->cost == COST_LEGENDARY &&
        who->legendary_spent + legendary_cost_of(feature) > block_of(fight, command->actor)->legendary_uses)
        return REFUSED_no_legendary_action;
    if (RARELY(plan->cost == COST_LAIR) && was_last_lair_action(fight, who, feature))
        return REFUSED_same_lair_action;
    if (feature->spell.parent_distance && parent_feature(feature)->steps && question->kind != ASK_USE)
        return REFUSED_through_parent;
    if (plan->cost == COST_ACTION && feature->magical && !feature->works_by_itself &&
        (who->paid & BIT(COST_MAGIC)))
        return REFUSED_second_magic_action;
    if (has_modifiers(fight, command->actor, BIT64(MODIFIER_rule)) && is_forbidden(who, feature))
        return REFUSED_cannot_act;
    if (is_barred_by_a_modifier(fight, command, plan->cost))
        return REFUSED_cannot_act;
    if (takes_hands(fight, command->actor, feature)) {
        refusal = plan_hands(fight, question, command, plan);
        if (refusal != ACCEPTED)
            return refusal;
    }
    if (feature->kind == KIND_SPELL && question->kind == ASK_READIED)
        return ACCEPTED; /* It was cast when it was readied. */
    if (feature->kind == KIND_SPELL && stored_spell(fight, command->actor, command->with))
        return command->slot ? REFUSED_takes_no_slot : ACCEPTED;
    refusal = check_available(fight, command->actor, command->with);
    if (refusal != ACCEPTED)
        return refusal;
    if (feature->kind == KIND_SPELL)
        return check_spell(fight, command->actor, command->with, command->slot, &plan->slot);
    if (command->slot && feature->aiming.needs != NEEDS_PLAN)
        return REFUSED_takes_no_slot;
    return ACCEPTED;
}

static Refusal check_half_speed(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (has_acted_instead_of_moving(who))
        return REFUSED_no_movement;
    if (!half_speed(who) || movement_left(who) < half_speed(who))
        return REFUSED_needs_half_speed;
    return ACCEPTED;
}

static Refusal check_dismount(const Fight *fight, const Command *command)
{
    const Creature *who = creature(fight, command->actor);
    Box box = box_at(command->point.at, span_of_size(who->size));
    if (!who->mount)
        return REFUSED_not_mounted;
    if (boxes_overlap(box, who->box))
        return REFUSED_occupied;
    Refusal refusal = check_standing_room(fight, command->actor, box, command->actor);
    if (refusal != ACCEPTED)
        return refusal;
    if (!has_line_to(fight, who->box, box))
        return REFUSED_blocked;
    return check_half_speed(fight, command->actor);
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
    Refusal refusal = check_available(fight, command->actor, command->readied);
    if (refusal != ACCEPTED || readied->kind != KIND_SPELL)
        return refusal;
    int slot;
    return check_spell(fight, command->actor, command->readied, command->slot, &slot);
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
        if (!has_condition(creature(fight, actor), PRONE))
            return REFUSED_not_prone;
        return check_half_speed(fight, actor);
    case STEP_hide:
        return is_exposed(fight, actor) ? REFUSED_in_plain_sight : ACCEPTED;
    case STEP_escape:
        if (!escapable_effect(fight, actor, command->target ? command->target : actor))
            return REFUSED_nothing_to_escape;
        return ACCEPTED;
    case STEP_handle:
        return check_handling(fight, command, (Handling)step->value);
    case STEP_work_door:
        return check_door(fight, command);
    case STEP_open_wall:
        return check_wall(fight, command);
    case STEP_zone:
        return check_lock(fight, command, step);
    case STEP_jump:
        return check_jump(fight, command, 0);
    case STEP_leap:
        return check_jump(fight, command, max_of(1, step->value));
    case STEP_mount:
        refusal = check_mount(fight, actor, command->target);
        if (refusal != ACCEPTED)
            return refusal;
        return check_half_speed(fight, actor);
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

static Refusal check_teleports(const Fight *fight, const Command *command, NodeRef steps)
{
    FOR_NODES (step, fight->content, steps) {
        if (step->kind == STEP_teleport)
            return check_teleport(fight, command);
    }
    return ACCEPTED;
}

static Refusal check_feet_spent(const Fight *fight, const Creature *who, NodeRef steps)
{
    FOR_NODES (step, fight->content, steps) {
        if (step->kind == STEP_spend_feet && best_speed(who) && movement_left(who) < step->value)
            return REFUSED_no_movement;
    }
    return ACCEPTED;
}

Refusal check_particulars(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    Aim aim = feature->aiming.kind;
    if (needs_a_skill(feature) && !command->skills)
        return REFUSED_needs_skill;
    if (feature->aiming.needs == NEEDS_PROFICIENCY &&
        true_block_of(fight, command->actor)->skills[lowest_bit(command->skills)] == UNSET)
        return REFUSED_not_proficient;
    Refusal refusal = check_aim(fight, question, command);
    if (refusal == ACCEPTED && RARELY(command->size | command->slot_kind | command->spared_count))
        refusal = check_spell_choices(fight, command);
    if (refusal == ACCEPTED && feature->steps && !feature->attack.kind)
        refusal = check_first_step(fight, command, node_at(fight, feature->steps));
    if (refusal == ACCEPTED && aim == AIM_POINT)
        refusal = check_teleports(fight, command, feature->steps);
    if (refusal == ACCEPTED && (aim == AIM_SELF || aim == AIM_POINT))
        refusal = check_feet_spent(fight, creature(fight, command->actor), feature->steps);
    return refusal;
}

static NEVER_INLINE Refusal check_use(const Fight *fight, const Question *question, const Command *command,
                                      Plan *plan)
{
    const Feature *feature = feature_at(fight, command->with);
    if (command->verb == VERB_ATTACK && feature->derived.usable && !feature->attack.kind &&
        !feature->attack.unarmed)
        return REFUSED_not_an_attack;
    Refusal refusal = check_feature(fight, question, command, plan);
    return refusal == ACCEPTED ? check_particulars(fight, question, command) : refusal;
}

static void note_remedy(void *is_remedy, const Node *step)
{
    *(bool *)is_remedy |= step->kind == STEP_heal || step->kind == STEP_temp_hp ||
                          step->kind == STEP_stabilize || step->kind == STEP_revive ||
                          step->kind == STEP_remove || step->kind == STEP_restore_max_hp ||
                          step->kind == STEP_end_effect;
}

/* Once a fight is over there is time for a rest, a remedy, or a spell or an item that is not hostile. */
static NEVER_INLINE Refusal check_afterwards(const Fight *fight, const Command *command, Plan *plan)
{
    const Feature *feature = feature_at(fight, command->with);
    if (command->verb == VERB_USE && is_rest(fight, command->with))
        return creature(fight, command->actor)->hp ? ACCEPTED : REFUSED_fight_over;
    bool is_remedy = feature->kind == KIND_SPELL || feature->of_item;
    visit_steps(fight->content, feature->steps, note_remedy, &is_remedy);
    if (!command->with || !is_remedy || feature->derived.hostile || !fight->world->over)
        return REFUSED_fight_over;
    if (!is_able(creature(fight, command->actor)))
        return REFUSED_cannot_act;
    return check_use(fight, &(Question){.kind = ASK_PRECAST, .actor = command->actor}, command, plan);
}

Refusal check_command(const Fight *fight, const Question *question, const Command *command, Plan *plan)
{
    const Creature *actor = creature(fight, command->actor);
    bool on_turn = question->kind == ASK_TURN;
    plan->cost = COST_FREE;
    plan->paid_through = plan->slot = 0;
    plan->hands.changes = false;
    if (question->kind == ASK_NOTHING)
        return check_afterwards(fight, command, plan);
    /* A controlled mount acts in its rider's turn. */
    if (command->actor != question->actor && !(on_turn && actor->acting && is_present(actor)))
        return REFUSED_not_your_turn;
    switch (command->verb) {
    case VERB_END_TURN:
        return on_turn ? ACCEPTED : REFUSED_choice_pending;
    case VERB_PASS:
        return on_turn ? REFUSED_no_choice : ACCEPTED;
    case VERB_MOVE:
        if (question->kind == ASK_READIED)
            plan->cost = COST_REACTION;
        if (!on_turn && !question->feet)
            return REFUSED_choice_pending;
        return plan_move(fight, question, command, &plan->course);
    default:
        if (is_plain_opening(fight, question, command) && is_simply_aimed(fight, command)) {
            plan->cost = COST_ACTION;
            return ACCEPTED;
        }
        return check_use(fight, question, command, plan);
    }
}
