/* Starting a fight, or taking a saved one up again. */
#include <string.h>

#include "engine/encounter/encounter.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/turns/turns.h"
#include "engine/world/effectors.h"

static void pass(void *context, Fight *fight, const Question *question, Command *answer)
{
    *answer = (Command){.verb = VERB_PASS, .actor = question->actor};
}

/* It takes two passes, since what one creature has can hang on a later one. */
static void update_everyone(Fight *fight, void *unused)
{
    for (int pass_number = 0; pass_number < 2; pass_number++) {
        FOR_CREATURES (id, fight->world)
            update_derived(fight, id);
    }
}

/* A save leaves out what content implies. It is worked out on a copy, so that nothing else changes. */
static bool restore_derived(const fray_encounter *encounter, World **world)
{
    Fight fight = encounter->fight;
    fight.host = (Host){.answer = pass};
    fight.story = NULL;
    World *scratch = NULL;
    bool had_room = run_with_room(&fight, world, &scratch, update_everyone, NULL) != STOP_NO_MEMORY;
    if (had_room) {
        FOR_CREATURES (id, *world)
            apply_event(
                *world,
                &(Event){.kind = EVENT_wiring, .who = id, .derived = &scratch->creatures[id].derived});
    }
    deallocate(scratch);
    return had_room;
}

static bool go_to_start_of_command(fray_encounter *encounter, fray_error *error)
{
    const Saved *saved = &encounter->scenario->saved;
    if (!saved->world)
        return fray_encounter_begin(encounter, error);
    if (saved->world->sections[SECTION_HOST].count != encounter->scenario->story.state.count)
        return bad_input(error,
                         "the save holds %d bytes of a game's own state and this game has %d; open it in the "
                         "game that made it",
                         saved->world->sections[SECTION_HOST].count, encounter->scenario->story.state.count);
    if (!world_assign(&encounter->visible, saved->world) || !restore_derived(encounter, &encounter->visible))
        return out_of_memory(error);
    encounter->begun = true;
    encounter->question = turn_question(encounter->visible);
    point_at_self(encounter);
    return true;
}

static bool names_those_present(const Command *command, const World *world)
{
    int highest = max_of(command->actor, command->target);
    for (int i = 0; i < command->target_count; i++)
        highest = max_of(highest, command->targets[i]);
    return highest < creature_end(world);
}

static bool submit_saved(fray_encounter *encounter, const Command *command)
{
    return names_those_present(command, encounter->visible) && submit_command(encounter, command, NULL);
}

/* The rules of 0.1.0 offered fewer dice to be rolled again. Where the save has gone on, the die stood. */
static bool let_die_stand(fray_encounter *encounter)
{
    const Question *question = &encounter->question;
    return question->kind == ASK_FEATURE && question->moment == WHEN_ROLLS_DICE &&
           submit_command(encounter, &(Command){.verb = VERB_PASS, .actor = question->actor}, NULL);
}

/* The rules may have been corrected since. An answer to a question that is no longer asked is passed over,
 * and the fight waits at a question that none of the rest answers. */
static void replay_commands(fray_encounter *encounter)
{
    const Saved *saved = &encounter->scenario->saved;
    int next = 0;
    bool starts_with_a_command = saved->world && !saved->batch.count && saved->commands.count;
    if (starts_with_a_command && !submit_saved(encounter, &saved->commands.items[next++]))
        return;
    while (next < saved->commands.count && fray_encounter_is_choice(encounter)) {
        if (submit_saved(encounter, &saved->commands.items[next]) || !let_die_stand(encounter))
            next++;
    }
    while (encounter->forced.count && let_die_stand(encounter))
        continue;
}

static bool resume(fray_encounter *encounter, fray_error *error)
{
    const Saved *saved = &encounter->scenario->saved;
    for (int i = 0; i < saved->rolled.count; i++) {
        if (!list_add(&encounter->forced, saved->rolled.items[i]))
            return out_of_memory(error);
    }
    if (!go_to_start_of_command(encounter, error) ||
        (saved->batch.count && !fray_encounter_apply(encounter, &saved->batch, error)))
        return false;
    replay_commands(encounter);
    /* Dice that were rolled and are not yet asked for again stay queued, so a roll that was seen stands. */
    encounter->first_new_die = encounter->taped_dice.count;
    encounter->fight.dice = saved->dice;
    encounter->mind.rng = saved->tactics;
    clear_events(&encounter->events);
    return is_playable(encounter, error);
}

fray_encounter *fray_encounter_start(const fray_scenario *scenario, uint64_t seed, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return NULL;
    const Saved *saved = &scenario->saved;
    fray_encounter *encounter =
        fray_encounter_new(scenario, saved->present ? saved->seed : seed, saved->trial, error);
    if (!encounter)
        return NULL;
    bool started = saved->present ? resume(encounter, error) : fray_encounter_begin(encounter, error);
    if (started)
        return encounter;
    fray_encounter_free(encounter);
    return NULL;
}

static bool start_again(fray_encounter *encounter, uint64_t seed, uint64_t trial, fray_error *error)
{
    const fray_scenario *scenario = encounter->scenario;
    World *start =
        encounter->skips_events ? world_clone(scenario->start) : world_new(scenario->members.count);
    if (!start)
        return out_of_memory(error);
    deallocate(encounter->kept);
    encounter->kept = start;
    forget_command(encounter);
    encounter->begun = false;
    encounter->question.kind = ASK_NOTHING;
    encounter->failure.status = FRAY_OK;
    encounter->commands_this_turn = 0;
    seed_encounter(encounter, seed, trial);
    return fray_encounter_begin(encounter, error);
}

static bool resume_again(fray_encounter *encounter, uint64_t seed, uint64_t trial, fray_error *error)
{
    fray_encounter *saved = fray_encounter_start(encounter->scenario, seed, error);
    if (saved)
        memcpy(saved->automatic, encounter->automatic, sizeof saved->automatic);
    bool resumed = saved && fray_encounter_assign(encounter, saved, error);
    fray_encounter_free(saved);
    if (resumed)
        seed_encounter(encounter, seed, trial);
    return resumed;
}

bool fray_encounter_reset(fray_encounter *encounter, uint64_t seed, uint64_t trial, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return false;
    forget_history(encounter);
    if (encounter->scenario->saved.present)
        return resume_again(encounter, seed, trial, error);
    return start_again(encounter, seed, trial, error);
}
