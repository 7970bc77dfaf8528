#include "engine/encounter/encounter.h"

#include <string.h>

#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/interrupt.h"
#include "engine/rules/path/path.h"
#include "engine/rules/turns/initiative.h"
#include "engine/rules/turns/turns.h"

static int take_forced(fray_encounter *encounter, int sides)
{
    Die *forced = encounter->forced.items;
    for (int i = 0; i < encounter->forced.count; i++) {
        int face = forced[i].face;
        if (forced[i].sides == sides) {
            memmove(forced + i, forced + i + 1, (size_t)(--encounter->forced.count - i) * sizeof *forced);
            return face;
        }
    }
    return 0;
}

/* The generator and the forced dice advance only when a die joins the tape. */
static int draw_taped(void *context, int sides)
{
    fray_encounter *encounter = context;
    if (encounter->dice_read == encounter->taped_dice.count) {
        int forced = take_forced(encounter, sides);
        if (!forced && encounter->die_source)
            forced = encounter->die_source(encounter->die_context, sides);
        if (forced < 0 || forced > sides) {
            set_error(&encounter->complaint, FRAY_FAILED, "bad_die", "the host gave %d for a d%d", forced,
                      sides);
            fight_stop(&encounter->fight, STOP_BY_HOST);
        }
        Die die = {sides, forced ? forced : rng_roll(&encounter->fight.dice, sides)};
        if (!list_add(&encounter->taped_dice, die))
            fight_stop(&encounter->fight, STOP_NO_MEMORY);
    }
    return encounter->taped_dice.items[encounter->dice_read++].face;
}

/* Only thinking can be interrupted, never the fight itself, so an interruption loses nothing. */
static Stop ask_tactics(fray_encounter *encounter, const Question *question, Command *command)
{
    enum { POLLS_PER_QUESTION = 8 };
    Interrupt interrupt = {.should_stop = encounter->should_stop,
                           .context = encounter->stop_context,
                           .polls_per_question = POLLS_PER_QUESTION};
    fray_rng rng_before = encounter->mind.rng;
    encounter->mind.reasons = encounter->explains ? &encounter->reasons : NULL;
    encounter->fight.interrupt = encounter->should_stop ? &interrupt : NULL;
    bool decided =
        !is_interrupted(&encounter->fight) && decide(&encounter->mind, &encounter->fight, question, command);
    encounter->fight.interrupt = NULL;
    if (interrupt.raised) {
        encounter->mind.rng = rng_before;
        return STOP_INTERRUPTED;
    }
    return decided ? STOP_NONE : STOP_NO_MEMORY;
}

static void answer_taped(void *context, Fight *fight, const Question *question, Command *answer)
{
    fray_encounter *encounter = context;
    if (encounter->answers_read == encounter->taped_answers.count) {
        encounter->question = *question;
        const fray_scenario *scenario = encounter->scenario;
        if (!encounter->automatic[question->actor] &&
            !encounter->automatic[member_behind(scenario, fight->world, question->actor) -
                                  scenario->members.items + 1])
            fight_stop(fight, STOP_ASKED);
        Stop stop = ask_tactics(encounter, question, answer);
        if (stop == STOP_INTERRUPTED) /* The choice stays open, for a later step. */
            fight_stop(fight, STOP_ASKED);
        if (stop != STOP_NONE || !list_add(&encounter->taped_answers, *answer))
            fight_stop(fight, STOP_NO_MEMORY);
    }
    *answer = encounter->taped_answers.items[encounter->answers_read++];
}

static void deliver_once(void *context, const World *before, const Event *event)
{
    fray_encounter *encounter = context;
    if (encounter->events_seen++ < encounter->events_delivered)
        return;
    encounter->events_delivered++;
    if (encounter->observe)
        encounter->observe(encounter->observer, event);
    if (event->kind == EVENT_turn_starts)
        encounter->commands_this_turn = 0;
    if (event_forms[event->kind].audience == AUDIENCE_ENGINE)
        return;
    if (!list_reserve(&encounter->events, encounter->events.count + 1))
        fight_stop(&encounter->fight, STOP_NO_MEMORY);
    fray_event *record = &encounter->events.items[encounter->events.count];
    if (!record_event(record, &encounter->name_table, before, event))
        fight_stop(&encounter->fight, STOP_NO_MEMORY);
    encounter->events.count++;
    find_who_misses(&encounter->fight, event, &record->circumstances);
}

void point_at_self(fray_encounter *encounter)
{
    encounter->fight.host = (Host){encounter, draw_taped, answer_taped, deliver_once, NULL};
    encounter->fight.world = encounter->visible;
    encounter->fight.complaint = &encounter->complaint;
    encounter->name_table = name_table_of(encounter->scenario, encounter->visible);
}

void clear_events(fray_encounter *encounter)
{
    for (int i = 0; i < encounter->events.count; i++)
        release_record(&encounter->events.items[i]);
    encounter->events.count = 0;
}

void fray_encounter_free(fray_encounter *encounter)
{
    if (!encounter)
        return;
    clear_events(encounter);
    fray_encounter_keep_history(encounter, 0);
    release_statements(&encounter->batch);
    free((void *)encounter->history.items);
    free(encounter->controllers.items);
    path_search_free(encounter->fight.search);
    mind_free(&encounter->mind);
    free(encounter->reasons.text);
    free(encounter->label.text);
    free(encounter->kept);
    free(encounter->visible);
    free(encounter->taped_dice.items);
    free(encounter->taped_answers.items);
    free(encounter->forced.items);
    free(encounter->events.items);
    free(encounter->options.items);
    free(encounter);
}

static fray_encounter *finish_making(fray_encounter *encounter, fray_error *error)
{
    if (encounter && encounter->kept && encounter->visible && encounter->fight.search) {
        point_at_self(encounter);
        return encounter;
    }
    fray_encounter_free(encounter);
    out_of_memory(error);
    return NULL;
}

fray_encounter *fray_encounter_new(const fray_scenario *scenario, uint64_t seed, uint64_t trial,
                                   fray_error *error)
{
    if (!scenario->start) {
        bad_input(error, "the scenario is not finished");
        return NULL;
    }
    fray_encounter *encounter = malloc(sizeof *encounter);
    if (encounter) {
        *encounter = (fray_encounter){
            .scenario = scenario,
            .seed = seed,
            .trial = trial,
            .fight = fight_for(scenario),
            .kept = world_new(scenario->members.count),
            .visible = world_clone(scenario->start),
            .mind = {.scenario = scenario, .rng = rng_for_trial(seed, trial, STREAM_TACTICS)}};
        encounter->fight.search = path_search_new();
        seed_fight(&encounter->fight, seed, trial);
    }
    return finish_making(encounter, error);
}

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

static void play_current(Fight *fight, void *context)
{
    fray_encounter *encounter = context;
    Question question = turn_question(fight->world);
    if (encounter->beginning) {
        set_up_and_look(encounter);
        begin_fight(fight, encounter->scenario->initiative_setups, encounter->scenario->precasts.items);
    } else if (encounter->batch.count) {
        apply_batch(fight, &encounter->batch);
        play_on(fight);
    } else {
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

static bool run_from_kept(fray_encounter *encounter, fray_error *error)
{
    clear_events(encounter);
    encounter->first_new_die = encounter->taped_dice.count;
    encounter->fight.story =
        encounter->batch.count ? &encounter->scenario->story.listener : fight_for(encounter->scenario).story;
    Stop stop = STOP_FULL;
    while (stop == STOP_FULL) {
        encounter->dice_read = encounter->answers_read = encounter->events_seen = 0;
        if (!world_assign(&encounter->visible, encounter->kept))
            return fail_for_good(encounter, STOP_NO_MEMORY, error);
        point_at_self(encounter);
        stop = fight_run(&encounter->fight, encounter->visible, play_current, encounter);
        if (stop == STOP_FULL && !world_grow(&encounter->kept, encounter->fight.full))
            stop = STOP_NO_MEMORY;
    }
    if (stop == STOP_NONE)
        encounter->question = turn_question(encounter->visible);
    return stop == STOP_NONE || stop == STOP_ASKED || fail_for_good(encounter, stop, error);
}

bool fray_encounter_begin(fray_encounter *encounter, fray_error *error)
{
    if (encounter->begun)
        return bad_input(error, "the fight has already begun");
    encounter->begun = encounter->beginning = true;
    return run_from_kept(encounter, error);
}

bool is_playable(const fray_encounter *encounter, fray_error *error)
{
    if (encounter->failure.status && error)
        *error = encounter->failure;
    return !encounter->failure.status && (encounter->begun || bad_input(error, "the fight has not begun"));
}

/* `batch` may be NULL. */
static bool start_command(fray_encounter *encounter, const fray_statements *batch, fray_error *error)
{
    fray_statements_clear(&encounter->batch);
    if (batch)
        fray_statements_append(&encounter->batch, batch);
    if (encounter->batch.failed || !world_assign(&encounter->kept, encounter->visible))
        return fail_for_good(encounter, STOP_NO_MEMORY, error);
    encounter->command = encounter->latest;
    encounter->beginning = false;
    encounter->taped_dice.count = encounter->taped_answers.count = encounter->events_delivered = 0;
    return run_from_kept(encounter, error);
}

static bool is_accepted(fray_encounter *encounter, const Command *command, fray_error *error)
{
    Plan plan;
    Refusal refusal = check_command(&encounter->fight, &encounter->question, command, &plan);
    if (path_search_failed(encounter->fight.search))
        return fail_for_good(encounter, STOP_NO_MEMORY, error);
    return refusal == ACCEPTED || explain_refusal(encounter, command, refusal, error);
}

static bool play_accepted(fray_encounter *encounter, const Command *command, fray_error *error)
{
    encounter->latest = *command;
    if (encounter->question.kind <= ASK_TURN)
        return start_command(encounter, NULL, error);
    return list_add(&encounter->taped_answers, *command) ? run_from_kept(encounter, error)
                                                         : fail_for_good(encounter, STOP_NO_MEMORY, error);
}

bool submit_command(fray_encounter *encounter, const Command *command, fray_error *error)
{
    return is_accepted(encounter, command, error) && play_accepted(encounter, command, error);
}

bool fray_encounter_submit(fray_encounter *encounter, const fray_command *named, fray_error *error)
{
    Command command;
    return is_playable(encounter, error) && resolve_command(encounter, named, &command, error) &&
           is_accepted(encounter, &command, error) && remember(encounter, error) &&
           play_accepted(encounter, &command, error);
}

bool fray_encounter_apply(fray_encounter *encounter, const fray_statements *batch, fray_error *error)
{
    if (!is_playable(encounter, error))
        return false;
    Refusal refusal = encounter->question.kind == ASK_NOTHING ? REFUSED_fight_over : REFUSED_choice_pending;
    if (encounter->question.kind != ASK_TURN)
        return set_error(error, FRAY_REFUSED, refusal_code(refusal), "%s", refusal_reason(refusal));
    Fight told = encounter->fight;
    told.story = &encounter->scenario->story.listener;
    if (!check_batch(&told, batch, error) || !remember(encounter, error))
        return false;
    encounter->latest = (Command){0};
    if (batch->count)
        return start_command(encounter, batch, error);
    clear_events(encounter);
    encounter->first_new_die = encounter->taped_dice.count;
    return true;
}

bool fray_encounter_step(fray_encounter *encounter, fray_error *error)
{
    if (!is_playable(encounter, error))
        return false;
    if (encounter->question.kind == ASK_NOTHING)
        return set_error(error, FRAY_REFUSED, refusal_code(REFUSED_fight_over), "%s",
                         refusal_reason(REFUSED_fight_over));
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

void fray_encounter_stop_when(fray_encounter *encounter, fray_stop_check *should_stop, void *context)
{
    if (!encounter)
        return;
    encounter->should_stop = should_stop;
    encounter->stop_context = context;
}

void fray_encounter_explain(fray_encounter *encounter, bool explains)
{
    encounter->explains = explains;
}

const char *fray_encounter_reasons(const fray_encounter *encounter)
{
    return encounter->reasons.length ? encounter->reasons.text : "";
}

bool fray_encounter_automate(fray_encounter *encounter, const char *actor, bool automatic, fray_error *error)
{
    CreatureId only = actor ? resolve_creature(encounter, actor, error) : NOBODY;
    FOR_CREATURES (id, encounter->visible) {
        if (!actor || id == only)
            encounter->automatic[id] = automatic;
    }
    return !actor || only;
}

bool fray_encounter_force(fray_encounter *encounter, int sides, const int *faces, int count,
                          fray_error *error)
{
    for (int i = 0; i < count; i++) {
        if (faces[i] < 1 || faces[i] > sides)
            return set_error(error, FRAY_BAD_INPUT, "bad_request", "a d%d has no face %d", sides, faces[i]);
    }
    if (count < 0 || count > MAX_FORCED_DICE)
        return set_error(error, FRAY_BAD_INPUT, "bad_request", "at most %d dice of a size can be forced",
                         MAX_FORCED_DICE);
    if (!list_reserve(&encounter->forced, encounter->forced.count + count))
        return out_of_memory(error);
    while (take_forced(encounter, sides))
        continue;
    for (int i = 0; i < count; i++)
        encounter->forced.items[encounter->forced.count++] = (Die){sides, faces[i]};
    return true;
}

void fray_encounter_set_dice(fray_encounter *encounter, fray_die_source *source, void *context)
{
    encounter->die_source = source;
    encounter->die_context = context;
}

bool resolve_viewer(const fray_encounter *encounter, const char *name, CreatureId *viewer, fray_error *error)
{
    *viewer = name ? find_viewer(&encounter->name_table, name) : NOBODY;
    return !name || *viewer || resolve_creature(encounter, name, error);
}

const fray_world *fray_encounter_view(fray_encounter *encounter, const char *viewer, fray_error *error)
{
    CreatureId id;
    if (!resolve_viewer(encounter, viewer, &id, error))
        return NULL;
    encounter->view = world_handle(encounter->name_table, &encounter->fight, id);
    return &encounter->view;
}

const char *fray_encounter_waiting(const fray_encounter *encounter)
{
    return encounter->question.kind == ASK_NOTHING
               ? NULL
               : creature_id(&encounter->name_table, encounter->question.actor);
}

bool fray_encounter_is_choice(const fray_encounter *encounter)
{
    return encounter->question.kind > ASK_TURN;
}

const char *fray_encounter_winner(const fray_encounter *encounter)
{
    int winner = encounter->visible->winner;
    return winner == NO_SIDE
               ? NULL
               : text_of(encounter->name_table.content, encounter->name_table.side_names[winner]);
}

int fray_encounter_event_count(const fray_encounter *encounter)
{
    return encounter->events.count;
}

const fray_event *fray_encounter_event(const fray_encounter *encounter, int index)
{
    return index >= 0 && index < encounter->events.count ? &encounter->events.items[index] : NULL;
}
