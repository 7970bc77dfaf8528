#include "odds/day/carry.h"

#include "engine/rules/combat/dying.h"

/* The time between two fights. */
typedef struct {
    const Runner *last;
    int party_size;
    Rest rest;
    const Standings *standings;
} Passage;

/* No one spends a Reaction or a reroll between fights. */
static void pass(void *context, Fight *fight, const Question *question, Command *answer)
{
    *answer = (Command){.verb = VERB_PASS, .actor = question->actor};
}

/* Runs on a copy, so that it can start again when the world is full. */
static bool change_world(Runner *runner, World **world, Rules *rules, Passage passage, fray_error *error)
{
    World *before = world_clone(*world);
    if (!before)
        return out_of_memory(error);
    Fight fight = runner->fight;
    fight.host = (Host){.answer = pass};
    fight.story = NULL;
    Stop stop = run_with_room(&fight, &before, world, rules, &passage);
    deallocate(before);
    runner->fight.world = runner->world;
    runner->fight.dice = fight.dice;
    return !stop || explain_stop(&fight, error);
}

static void settle(Fight *fight, void *passage)
{
    if (fight->world->winner == 0)
        regroup(fight, ((const Passage *)passage)->last->start);
    else
        settle_the_dying(fight, 0);
}

bool end_fight_of_day(Runner *runner, fray_error *error)
{
    return change_world(runner, &runner->world, settle, (Passage){.last = runner}, error);
}

/* No one in a day cures the Petrified, so they are left behind. */
static void rest_and_heal(Fight *fight, void *argument)
{
    const Passage *passage = argument;
    recuperate(fight, passage->last->scenario, passage->rest, true);
    for (CreatureId id = 1; id <= passage->party_size; id++) {
        if (is_present(creature(fight, id)) && creature(fight, id)->derived.beaten) {
            EMIT(fight, hp, .who = id, .value = 0);
            leave_fight(fight, id);
        }
    }
}

static void resume(Fight *fight, void *argument)
{
    const Passage *passage = argument;
    resume_standings(fight, passage->standings);
    fray_facts facts = facts_of(passage->last->world);
    for (int i = 0; i < facts.count; i++)
        add_fact(fight, &facts.items[i]);
}

bool carry_over(Runner *next, Runner *last, int party_size, Rest rest, Standings *standings,
                fray_error *error)
{
    Passage passage = {.last = last, .party_size = party_size, .rest = rest, .standings = standings};
    if (!change_world(last, &last->world, rest_and_heal, passage, error))
        return false;
    clear_standings(standings);
    for (CreatureId id = 1; id <= party_size; id++) {
        if (!take_standing(standings, &last->fight, id))
            return out_of_memory(error);
    }
    if (!world_assign(&next->start, next->scenario->start))
        return out_of_memory(error);
    return change_world(next, &next->start, resume, passage, error);
}
