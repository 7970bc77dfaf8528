#include "odds/sim/trial.h"

#include "engine/rules/actions/perform.h"
#include "engine/rules/interrupt.h"
#include "engine/rules/path/path.h"
#include "engine/rules/turns/initiative.h"
#include "engine/rules/turns/turns.h"
#include "odds/sim/report.h"
#include "odds/stalemate/walls.h"

static void ask_tactics(void *context, Fight *fight, const Question *question, Command *answer)
{
    Runner *runner = context;
    if (!decide(&runner->mind, fight, question, answer))
        fight_stop(fight, STOP_NO_MEMORY);
}

/* Blows are kept aside until the fight is over, since one that outgrows its world starts again. */
static void keep_blow(Runner *runner, Fight *fight, CountKey key, int count)
{
    Count blow = {.key = key, .count = (uint64_t)count};
    if (!list_add(&runner->blows, blow))
        fight_stop(fight, STOP_NO_MEMORY);
}

static void note_damage(Runner *runner, Fight *fight, const Event *event)
{
    const Creature *who = creature(fight, event->who);
    const Creature *source = creature(fight, event->other);
    int lost = who->hp - event->damage.hp + who->temp_hp - event->damage.temp_hp;
    CountKey key = {.kind = COUNT_HARM,
                    .parts = {[HARM_SIDE] = who->home_side,
                              [HARM_SOURCE_SIDE] = event->other ? source->home_side : NO_SIDE,
                              [HARM_SOURCE_BLOCK] = event->other ? source->block : 0,
                              [HARM_FEATURE] = event->with}};
    keep_blow(runner, fight, key, max_of(0, lost));
}

void count_blow(Runner *runner, Fight *fight, const Event *event)
{
    if (event->who > runner->scenario->members.count)
        return;
    const Creature *who = creature(fight, event->who);
    if (event->kind == EVENT_damage) {
        note_damage(runner, fight, event);
    } else if (who->status == STATUS_UP && event->value != STATUS_FLED) {
        CountKey key = {
            .kind = COUNT_FALL,
            .parts = {[FALL_SIDE] = who->home_side, [FALL_Y] = who->box.y, [FALL_X] = who->box.x}};
        keep_blow(runner, fight, key, 1);
    }
}

static void note_blow(void *context, Fight *fight, const Event *event)
{
    Runner *runner = context;
    bool is_on_a_copy = fight->world != runner->world;
    if (!is_on_a_copy)
        count_blow(runner, fight, event);
}

bool runner_init(Runner *runner, const fray_scenario *scenario, Interrupt *interrupt)
{
    *runner = (Runner){.scenario = scenario,
                       .precasts = scenario->precasts.items,
                       .mind.scenario = scenario,
                       .deadlock_watch.scenario = scenario,
                       .fight = fight_for(scenario),
                       .start = world_clone(scenario->start)};
    runner->fight.host = (Host){.context = runner, .answer = ask_tactics, .harmed = note_blow};
    runner->fight.complaint = &runner->complaint;
    runner->fight.interrupt = interrupt;
    runner->fight.search = path_search_new();
    runner->fight.lines = allocate_zeroed(1, sizeof(LineMemo));
    return runner->start && runner->fight.search && runner->fight.lines &&
           prove_walled_off(scenario, &runner->walled_off);
}

void runner_free(Runner *runner)
{
    path_search_free(runner->fight.search);
    deallocate(runner->fight.lines);
    mind_free(&runner->mind);
    deadlock_watch_free(&runner->deadlock_watch);
    deallocate(runner->blows.items);
    deallocate(runner->start);
    deallocate(runner->world);
}

static Stalemate play_to_the_end(Runner *runner)
{
    Fight *fight = &runner->fight;
    const World *world = fight->world;
    int commands_this_turn = 0;
    watch_new_fight(&runner->deadlock_watch);
    while (!world->over) {
        int round = world->round;
        Question question = turn_question(world);
        Command command;
        ask_tactics(runner, fight, &question, &command);
        play_command(fight, &question, &command);
        if (command.verb == VERB_END_TURN)
            commands_this_turn = 0;
        else if (++commands_this_turn > MOST_COMMANDS_A_TURN)
            fight_stop(fight, STOP_ENDLESS_TURN);
        if (world->round != round && !world->over &&
            is_deadlocked(&runner->deadlock_watch, fight, &runner->mind))
            return STALEMATE_DEADLOCKED;
    }
    return STALEMATE_NONE;
}

typedef struct {
    Runner *runner;
    fray_rng tactics; /* as the fight begins */
} Trial;

/* A stalemate counts as the draw that it would be at the round limit. */
static void play_fight(Fight *fight, void *context)
{
    const Trial *trial = context;
    Runner *runner = trial->runner;
    runner->blows.count = 0;
    runner->mind.rng = trial->tactics;
    stop_if_interrupted(fight);
    begin_fight(fight, runner->scenario->initiative_setups, runner->precasts);
    if (runner->walled_off && !fight->world->over)
        runner->stalemate = STALEMATE_WALLED_OFF;
    else
        runner->stalemate = play_to_the_end(runner);
    runner->rounds = runner->stalemate ? fight->settings.round_limit : fight->world->round;
}

bool play_trial(Runner *runner, uint64_t seed, uint64_t trial, fray_error *error)
{
    seed_fight(&runner->fight, seed, trial);
    Trial start = {.runner = runner, .tactics = rng_for_trial(seed, trial, STREAM_TACTICS)};
    Stop stop = run_with_room(&runner->fight, &runner->start, &runner->world, play_fight, &start);
    return stop == STOP_NONE || explain_stop(&runner->fight, error);
}
