/* Playing an encounter on to its next decision. */
#include "engine/encounter/encounter.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/path/path.h"
#include "engine/rules/turns/initiative.h"
#include "engine/rules/turns/rests.h"
#include "engine/rules/turns/turns.h"
#include "engine/scenario/party/recovery.h"
#include "fray/party.h"

/* Who sees the creatures being set up is known only once they all stand in their places. */
static void set_up_and_look(fray_encounter *encounter)
{
    set_up(&encounter->fight, (void *)encounter->scenario);
    if (encounter->events_seen < encounter->events_delivered)
        return; /* an earlier run has been here */
    for (int i = 0; i < encounter->events.count; i++) {
        fray_event *record = &encounter->events.items[i];
        find_who_misses(&encounter->fight, &record->event, &record->circumstances);
    }
}

static void rewind_tape(fray_encounter *encounter)
{
    point_at_self(encounter);
    encounter->dice_read = encounter->answers_read = encounter->events_seen = 0;
}

static void play_from_start_of_tape(Fight *fight, void *context)
{
    fray_encounter *encounter = context;
    rewind_tape(encounter);
    if (encounter->beginning) {
        if (creature_end(fight->world) == 1) /* A reset that keeps no events starts with everyone in place. */
            set_up_and_look(encounter);
        begin_fight(fight, encounter->scenario->initiative_setups, encounter->scenario->precasts.items);
    } else if (encounter->batch.count) {
        apply_batch(fight, &encounter->batch);
        play_on(fight);
    } else if (fight->world->over && !is_rest(fight, encounter->command.with)) {
        precast(fight, &encounter->command);
        resolve_consequences(fight);
    } else {
        Question question = turn_question(fight->world);
        play_command(fight, &question, &encounter->command);
    }
}

static bool fail_for_good(fray_encounter *encounter, Stop stop, fray_error *error)
{
    encounter->fight.stop = stop;
    explain_stop(&encounter->fight, &encounter->failure);
    encounter->question.kind = ASK_NOTHING;
    if (error)
        *error = encounter->failure;
    return false;
}

static bool is_another_turn(const World *before, const World *now)
{
    return now->turn != before->turn || now->creatures[now->turn].turns != before->creatures[now->turn].turns;
}

static bool run_rules_from_kept(fray_encounter *encounter, Rules *rules, void *argument, fray_error *error)
{
    const fray_scenario *scenario = encounter->scenario;
    clear_events(&encounter->events);
    encounter->first_new_die = encounter->taped_dice.count;
    encounter->fight.story = encounter->batch.count ? &scenario->story.listener : fight_for(scenario).story;
    Stop stop = run_with_room(&encounter->fight, &encounter->kept, &encounter->visible, rules, argument);
    point_at_self(encounter);
    if (stop == STOP_NONE)
        encounter->question = turn_question(encounter->visible);
    if (stop == STOP_NONE && is_another_turn(encounter->kept, encounter->visible))
        encounter->commands_this_turn = 0;
    return stop == STOP_NONE || stop == STOP_ASKED || fail_for_good(encounter, stop, error);
}

static bool run_from_kept(fray_encounter *encounter, fray_error *error)
{
    return run_rules_from_kept(encounter, play_from_start_of_tape, encounter, error);
}

bool is_playable(const fray_encounter *encounter, fray_error *error)
{
    if (!encounter->failure.status)
        return encounter->begun || bad_input(error, "the fight has not begun");
    if (error)
        *error = encounter->failure;
    return false;
}

/* Readies `batch`, or the latest command if that is NULL, with an empty tape. */
static bool start_new_tape(fray_encounter *encounter, const fray_statements *batch, fray_error *error)
{
    fray_statements_clear(&encounter->batch);
    if (batch)
        fray_statements_append(&encounter->batch, batch);
    if (encounter->batch.failed || !world_assign(&encounter->kept, encounter->visible))
        return fail_for_good(encounter, STOP_NO_MEMORY, error);
    encounter->command = encounter->latest;
    encounter->beginning = false;
    encounter->taped_dice.count = encounter->taped_answers.count = encounter->events_delivered = 0;
    return true;
}

static bool start_afresh(fray_encounter *encounter, const fray_statements *batch, fray_error *error)
{
    return start_new_tape(encounter, batch, error) && run_from_kept(encounter, error);
}

static bool is_accepted(fray_encounter *encounter, const Command *command, fray_error *error)
{
    Plan plan;
    Refusal refusal = check_command(&encounter->fight, &encounter->question, command, &plan);
    if (path_search_failed(encounter->fight.search))
        return fail_for_good(encounter, STOP_NO_MEMORY, error);
    return refusal == ACCEPTED || explain_refusal(encounter, command, refusal, error);
}

static bool refuse(Refusal refusal, fray_error *error)
{
    return set_error(error, FRAY_REFUSED, refusal_code(refusal), "%s", refusal_reason(refusal));
}

/* One of the ways to play on. `what` has been checked already. */
typedef bool Play(fray_encounter *encounter, const void *what, fray_error *error);

static bool play_beginning(fray_encounter *encounter, const void *nothing, fray_error *error)
{
    encounter->begun = encounter->beginning = true;
    return run_from_kept(encounter, error);
}

static bool play_accepted(fray_encounter *encounter, const void *command, fray_error *error)
{
    encounter->latest = *(const Command *)command;
    if (encounter->question.kind <= ASK_TURN)
        return start_afresh(encounter, NULL, error);
    if (!list_add(&encounter->taped_answers, encounter->latest))
        return fail_for_good(encounter, STOP_NO_MEMORY, error);
    return run_from_kept(encounter, error);
}

bool submit_command(fray_encounter *encounter, const Command *command, fray_error *error)
{
    return is_accepted(encounter, command, error) && play_accepted(encounter, command, error);
}

static bool play_batch(fray_encounter *encounter, const void *batch, fray_error *error)
{
    encounter->latest = (Command){0};
    if (fray_statements_count(batch))
        return start_afresh(encounter, batch, error);
    clear_events(&encounter->events);
    encounter->first_new_die = encounter->taped_dice.count;
    return true;
}

typedef struct {
    fray_encounter *encounter;
    Rest rest;
    bool mends;
} Respite;

/* Nothing is asked once a fight is over, so this is never suspended. */
static void recover_from_start_of_tape(Fight *fight, void *context)
{
    const Respite *respite = context;
    rewind_tape(respite->encounter);
    regroup(fight, respite->encounter->scenario->start);
    recuperate(fight, respite->encounter->scenario, respite->rest, respite->mends);
}

static bool play_respite(fray_encounter *encounter, const void *given, fray_error *error)
{
    Respite respite = *(const Respite *)given;
    encounter->latest = (Command){0};
    return start_new_tape(encounter, NULL, error) &&
           run_rules_from_kept(encounter, recover_from_start_of_tape, &respite, error);
}

static bool play_by_tactics(fray_encounter *encounter, const void *nothing, fray_error *error)
{
    if (++encounter->commands_this_turn > MOST_COMMANDS_A_TURN)
        return fail_for_good(encounter, STOP_ENDLESS_TURN, error);
    Command command;
    encounter->reasons.length = 0;
    Stop stop = ask_tactics(encounter, &encounter->question, &command);
    if (stop == STOP_INTERRUPTED) {
        encounter->commands_this_turn--;
        return set_error(error, FRAY_REFUSED, "cancelled", "it was cancelled");
    }
    return stop == STOP_NONE ? submit_command(encounter, &command, error) : out_of_memory(error);
}

static void swap_events(fray_encounter *a, fray_encounter *b)
{
    EventList events = a->events;
    a->events = b->events;
    b->events = events;
}

/* A die that the host mistypes refuses the whole call, so the encounter goes back to the copy `before`. That
 * holds the earlier events meanwhile, since they are to last until a call succeeds. */
static bool play_or_go_back(fray_encounter *encounter, fray_encounter *before, Play *play, const void *what,
                            fray_error *error)
{
    Command latest = encounter->latest;
    int first_new_die = encounter->first_new_die;
    swap_events(encounter, before);
    encounter->host_dice_used = 0;
    encounter->fight.stop = STOP_NONE;
    bool played = play(encounter, what, error);
    if (played || (encounter->failure.status && encounter->fight.stop != STOP_BAD_DIE)) {
        encounter->host_dice.count = 0;
        clear_events(&before->events);
    } else if (fray_encounter_assign(encounter, before, error)) {
        swap_events(encounter, before);
        encounter->latest = latest;
        encounter->first_new_die = first_new_die;
    }
    return played;
}

typedef enum { NOT_UNDOABLE, UNDOABLE } Undoing;

static bool play_call(fray_encounter *encounter, Play *play, const void *what, Undoing undoing,
                      fray_error *error)
{
    bool is_remembered = undoing == UNDOABLE && encounter->history_limit;
    if (!is_remembered && !encounter->die_source)
        return play(encounter, what, error);
    if (is_remembered && !make_room_in_history(encounter))
        return out_of_memory(error);
    fray_encounter *before = fray_encounter_copy(encounter, error);
    if (!before)
        return false;
    bool played = play_or_go_back(encounter, before, play, what, error);
    if (is_remembered && (played || encounter->failure.status))
        add_to_history(encounter, before);
    else
        fray_encounter_free(before);
    return played;
}

bool fray_encounter_begin(fray_encounter *encounter, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return false;
    if (encounter->begun)
        return bad_input(error, "the fight has already begun");
    return play_call(encounter, play_beginning, NULL, NOT_UNDOABLE, error);
}

bool fray_encounter_submit(fray_encounter *encounter, const fray_command *command, fray_error *error)
{
    if (IS_MISSING(encounter, error) || IS_MISSING(command, error))
        return false;
    Command resolved;
    return is_playable(encounter, error) && resolve_command(encounter, command, &resolved, error) &&
           is_accepted(encounter, &resolved, error) &&
           play_call(encounter, play_accepted, &resolved, UNDOABLE, error);
}

bool fray_encounter_apply(fray_encounter *encounter, const fray_statements *batch, fray_error *error)
{
    if (IS_MISSING(encounter, error) || IS_MISSING(batch, error))
        return false;
    if (!is_playable(encounter, error))
        return false;
    if (encounter->question.kind == ASK_NOTHING)
        return refuse(REFUSED_fight_over, error);
    if (encounter->question.kind != ASK_TURN)
        return refuse(REFUSED_choice_pending, error);
    Fight with_story = encounter->fight;
    with_story.story = &encounter->scenario->story.listener;
    return check_batch(&with_story, batch, error) && play_call(encounter, play_batch, batch, UNDOABLE, error);
}

bool fray_encounter_step(fray_encounter *encounter, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return false;
    if (!is_playable(encounter, error))
        return false;
    if (encounter->question.kind == ASK_NOTHING)
        return refuse(REFUSED_fight_over, error);
    return play_call(encounter, play_by_tactics, NULL, NOT_UNDOABLE, error);
}

bool fray_encounter_recover(fray_encounter *encounter, fray_rest rest, bool mends, fray_error *error)
{
    if (IS_MISSING(encounter, error) || !is_playable(encounter, error))
        return false;
    if ((unsigned)rest > FRAY_LONG_REST)
        return bad_input(error, "a rest is FRAY_NO_REST, FRAY_SHORT_REST or FRAY_LONG_REST");
    if (!fray_encounter_winner(encounter) || fray_encounter_waiting(encounter))
        return set_error(error, FRAY_REFUSED, "no_victory", "only a side that has won the fight can recover");
    Respite respite = {.encounter = encounter, .rest = (Rest)rest, .mends = mends};
    return play_call(encounter, play_respite, &respite, UNDOABLE, error);
}
