#include "engine/rules/actions/perform.h"

#include "engine/rules/actions/costs.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/options.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/combat/attack.h"
#include "engine/rules/effects/concentration.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/effects/grapples.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/targets.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/path/path.h"
#include "engine/rules/senses/hiding.h"
#include "engine/rules/senses/watching.h"
#include "engine/rules/turns/turns.h"

static CreatureId first_target(const Fight *fight, const Question *question, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    if (RARELY(feature->aiming.passengers || feature->aiming.needs == NEEDS_PLAN))
        return command->actor;
    if (named_count(command))
        return named_target(command, 0);
    if (feature->aiming.remote_feet)
        return NOBODY;
    if (question->kind == ASK_FEATURE && question->other &&
        (feature->aiming.kind == AIM_CAUSE || feature->kind != KIND_SPELL))
        return question->other;
    return command->actor;
}

static ALWAYS_INLINE void take_effect(Fight *fight, const Question *question, const Command *command,
                                      const Plan *plan, MomentDetails *now, const Casting *casting)
{
    const Feature *feature = feature_at(fight, command->with);
    MomentDetails own = {.feature = command->with,
                         .through = question->kind == ASK_USE ? question->feature : plan->paid_through,
                         .opportunity = question->kind == ASK_OPPORTUNITY,
                         .cost = (uint8_t)plan->cost,
                         .level = casting ? (uint8_t)casting->level : 0};
    Command placed;
    Casting lent;
    Scope scope = {.self = command->actor,
                   .target = first_target(fight, question, command),
                   .source = command->actor,
                   .feature = command->with,
                   .now = question->kind == ASK_FEATURE ? now : &own,
                   .command = command,
                   .casting = casting,
                   .first = true,
                   .origin = origin_of(fight, command->actor, command->with)};
    if (!casting)
        bind_lender(fight, &scope);
    if (!casting && scope.casting) {
        lent = *scope.casting; /* It is copied, since the effect that holds it may move or end. */
        scope.casting = &lent;
    }
    CreatureId deliverer = NOBODY;
    if (casting && question->kind != ASK_PRECAST)
        deliverer = deliverer_of(fight, command->actor, command->with, command->target);
    if (deliverer) {
        EMIT(fight, pays, .who = deliverer, .value = COST_REACTION);
        scope.origin = creature(fight, deliverer)->box;
    }
    if (RARELY(feature->aiming.remote_feet)) {
        placed = *command;
        placed.point = remote_point(fight, command);
        scope.command = &placed;
        scope.origin = box_at(placed.point.at, 1);
    }
    if (feature->attack.kind)
        make_attack(fight, &scope);
    else
        run_on_aim(fight, scope, question->kind == ASK_FEATURE);
}

static NEVER_INLINE void perform_spell(Fight *fight, const Question *question, const Command *command,
                                       const Plan *plan, MomentDetails *now)
{
    Casting casting;
    MomentDetails done = {.feature = command->with, .since = fight->world->last_serial + 1};
    bool takes_effect;
    if (question->kind == ASK_READIED)
        takes_effect = release_spell(fight, command, &casting);
    else
        takes_effect = cast_spell(fight, question, command, plan, &casting);
    if (!takes_effect)
        return;
    CreatureId outer = fight->casting;
    fight->casting = command->actor;
    take_effect(fight, question, command, plan, now, &casting);
    fight->casting = outer;
    done.level = (uint8_t)casting.level;
    if (question->kind != ASK_PRECAST)
        fire(fight, WHEN_CASTS, command->actor, NOBODY, &done);
    resolve_consequences(fight);
}

static void perform_feature(Fight *fight, const Question *question, const Command *command, const Plan *plan,
                            MomentDetails *now)
{
    const Feature *feature = feature_at(fight, command->with);
    if (!feature->attack.kind || (plan->cost != COST_ACTION && plan->cost != COST_ATTACK))
        EMIT_NOTE(fight, uses, .who = command->actor, .other = named_target(command, 0),
                  .with = command->with, .faces = {command->targets, command->target_count},
                  .uses = {.point = command->point, .cost = (int32_t)plan->cost});
    if (RARELY(creature(fight, command->actor)->concentrating == command->with))
        end_concentration(fight, command->actor);
    if (has_had(fight->world, EFFECT_GRAPPLE) && (feature->attack.kind || command->target))
        free_a_limb(fight, command->actor, command->with, command->target);
    take_effect(fight, question, command, plan, now, NULL);
}

static void perform(Fight *fight, const Question *question, const Command *command, const Plan *plan,
                    MomentDetails *now)
{
    const Feature *feature = feature_at(fight, command->with);
    int since = fight->world->last_serial + 1;
    pay(fight, command, plan);
    if (!feature->derived.rolls_attack && !feature->timing.moments &&
        (feature->derived.harmful || feature->attack.unarmed))
        reveal(fight, command->actor, NOBODY);
    if (RARELY(feature->kind == KIND_SPELL))
        perform_spell(fight, question, command, plan, now);
    else
        perform_feature(fight, question, command, plan, now);
    if (creature(fight, command->actor)->run.steps && (feature->derived.harmful || feature->attack.unarmed))
        EMIT(fight, halts, .who = command->actor);
    if (feature->derived.rolls_attack || feature->attack.unarmed)
        cue_readied(fight, CUE_ATTACKS, command->actor);
    if (RARELY((fight->world->hooks | fight->world->watches) & BIT64(WHEN_USES)))
        fire(fight, WHEN_USES, command->actor, command->target,
             &(MomentDetails){.feature = command->with,
                              .through = plan->paid_through,
                              .since = since,
                              .amount = command->amount,
                              .cost = (uint8_t)plan->cost});
}

static void carry_out(Fight *fight, const Question *question, const Command *command, const Plan *plan,
                      MomentDetails *now)
{
    switch (command->verb) {
    case VERB_MOVE:
        if (plan->cost == COST_REACTION)
            EMIT(fight, pays, .who = command->actor, .value = COST_REACTION);
        walk_course(fight, question, command->actor, &plan->course);
        fire_without_details(fight, WHEN_MOVED, command->actor, NOBODY);
        resolve_consequences(fight);
        break;
    case VERB_END_TURN:
        end_turn(fight);
        break;
    case VERB_PASS:
        break;
    default:
        perform(fight, question, command, plan, now);
    }
}

static void accept_or_stop(Fight *fight, const Question *question, const Command *command, Plan *plan)
{
    stop_if_interrupted(fight);
    fight->refusal = check_command(fight, question, command, plan);
    if (path_search_failed(fight->search))
        fight_stop(fight, STOP_NO_MEMORY);
    if (fight->refusal != ACCEPTED)
        fight_stop(fight, STOP_BAD_ANSWER);
}

static bool stop_at_first(void *context, const Command *option)
{
    return false;
}

/* Returns false if the creature passes, or has nothing else to choose and so is not asked. */
static bool ask(Fight *fight, const Question *question, Command *answer, Plan *plan)
{
    if (visit_options(fight, question, ~BIT(VERB_PASS), stop_at_first, NULL))
        return false;
    fight->host.answer(fight->host.context, fight, question, answer);
    accept_or_stop(fight, question, answer, plan);
    return answer->verb != VERB_PASS;
}

bool offer(Fight *fight, const Question *question, MomentDetails *now)
{
    Command answer;
    Plan plan;
    if (!ask(fight, question, &answer, &plan))
        return false;
    go_deeper(fight);
    carry_out(fight, question, &answer, &plan, now);
    fight->depth--;
    return true;
}

CreatureId ask_for_new_target(Fight *fight, CreatureId actor, FeatureRef with, CreatureId old)
{
    Question question = {.kind = ASK_RETARGET, .actor = actor, .other = old, .feature = with};
    Command answer;
    Plan plan;
    if (!actor || !ask(fight, &question, &answer, &plan))
        return NOBODY;
    return answer.target;
}

Refusal compel_command(Fight *fight, const Question *question, const Command *command)
{
    Plan plan;
    Refusal refusal = check_command(fight, question, command, &plan);
    if (refusal != ACCEPTED)
        return refusal;
    go_deeper(fight);
    carry_out(fight, question, command, &plan, NULL);
    fight->depth--;
    return ACCEPTED;
}

bool is_still_running(const Fight *fight, const Command *cast, int last_carried)
{
    FOR_EFFECTS (effect, fight->world) {
        bool is_on_another = effect->kind == EFFECT_PLAIN && cast->target && effect->bearer != cast->target;
        if (effect->serial <= last_carried && effect->source == cast->actor && !is_on_another &&
            feature_at(fight, effect->feature)->key == feature_at(fight, cast->with)->key)
            return true;
    }
    return false;
}

void play_command(Fight *fight, const Question *question, const Command *command)
{
    Plan plan;
    fight->descents = 0;
    if (RARELY(last_seen_count(fight->world)))
        look_around(fight, command->actor);
    accept_or_stop(fight, question, command, &plan);
    carry_out(fight, question, command, &plan, NULL);
    TELL_STORY(fight, FRAY_AT_COMMAND, .who = command->actor);
    play_on(fight);
}
