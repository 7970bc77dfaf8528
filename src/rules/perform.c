/* Carries out a command that has been checked. */
#include "rules/actions.h"

static void use_feature(Fight *fight, const Question *question, const Command *command, Occasion *now)
{
    const Feature *feature = feature_at(fight, command->with);
    Occasion own = {.feature = command->with};
    bool reacts = question->kind == ASK_FEATURE;
    CreatureId default_target = reacts && question->other ? question->other : command->actor;
    Scene scene = {.self = command->actor,
                   .target =
                       command->target && feature->needs != NEEDS_PLAN ? command->target : default_target,
                   .source = command->actor,
                   .feature = command->with,
                   .now = reacts ? now : &own,
                   .command = command,
                   .origin = creature(fight, command->actor)->box};
    if (feature->area) {
        Region region = place_area(fight, command->actor, feature->area, feature->range, command->point);
        run_on_area(fight, scene, &region, reacts ? 0 : feature->test, feature->steps);
    } else {
        run_scene(fight, scene, feature->steps);
    }
}

static void perform(Fight *fight, const Question *question, const Command *command, const Plan *plan,
                    Occasion *now)
{
    const Feature *feature = feature_at(fight, command->with);
    const Creature *who = creature(fight, command->actor);
    pay(fight, command, plan);
    if (!feature->attack && (feature->harmful || feature->unarmed))
        reveal(fight, command->actor, NOBODY);
    if (!feature->attack || (plan->cost != COST_ACTION && plan->cost != COST_ATTACK))
        NOTE(fight, uses, .who = command->actor, .other = command->target, .with = command->with,
             .uses = {command->point, (int32_t)plan->cost});
    if (who->concentrating == command->with)
        end_concentration(fight, command->actor);
    if (effect_count(fight->world) && (feature->attack || command->target))
        free_a_limb(fight, command->actor, command->with, command->target);

    if (feature->attack)
        make_attack(fight, command);
    else
        use_feature(fight, question, command, now);
    if (who->run.steps && (feature->harmful || feature->unarmed))
        EMIT(fight, halts, .who = command->actor);
    if (effect_count(fight->world) && (feature->attack || feature->unarmed))
        cue_readied(fight, CUE_ATTACKS, command->actor);
}

static void carry_out(Fight *fight, const Question *question, const Command *command, const Plan *plan,
                      Occasion *now)
{
    switch (command->verb) {
    case VERB_MOVE:
        if (plan->cost == COST_REACTION)
            EMIT(fight, pays, .who = command->actor, .value = COST_REACTION);
        walk_path(fight, question, command->actor, &plan->path);
        settle(fight);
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

bool offer(Fight *fight, const Question *question, Occasion *now)
{
    if (visit_options(fight, question, ~BIT(VERB_PASS), stop_at_first, NULL))
        return false;
    Command answer;
    Plan plan;
    fight->host.answer(fight->host.context, fight, question, &answer);
    accept_or_stop(fight, question, &answer, &plan);
    go_deeper(fight);
    carry_out(fight, question, &answer, &plan, now);
    fight->depth--;
    return answer.verb != VERB_PASS;
}

void play_command(Fight *fight, const Command *command)
{
    Question question = turn_question(fight->world);
    Plan plan;
    accept_or_stop(fight, &question, command, &plan);
    carry_out(fight, &question, command, &plan, NULL);
    play_on(fight);
}
