/* Copies of an encounter, and undoing by them. */
#include <string.h>

#include "engine/encounter/encounter.h"
#include "engine/rules/path/path.h"
#include "engine/view/sample.h"

static bool copy_dice(DieList *to, const DieList *from)
{
    if (!list_reserve(to, from->count))
        return false;
    for (to->count = 0; to->count < from->count; to->count++)
        to->items[to->count] = from->items[to->count];
    return true;
}

static bool copy_answers(fray_encounter *to, const fray_encounter *from)
{
    to->taped_answers.count = 0;
    for (int i = 0; i < from->taped_answers.count; i++) {
        if (!list_add(&to->taped_answers, from->taped_answers.items[i]))
            return false;
    }
    return true;
}

/* Each encounter has scratch memory of its own. */
static void copy_fight_and_mind(fray_encounter *to, const fray_encounter *from)
{
    Fight fight = from->fight;
    fight.search = to->fight.search;
    fight.interrupt = NULL;
    to->fight = fight;
    Mind mind = from->mind;
    mind.scratch = to->mind.scratch;
    mind.reasons = NULL;
    to->mind = mind;
}

static bool copy_fight(fray_encounter *to, const fray_encounter *from)
{
    to->scenario = from->scenario;
    to->seed = from->seed;
    to->trial = from->trial;
    copy_fight_and_mind(to, from);
    to->question = from->question;
    to->begun = from->begun;
    memcpy(to->automatic, from->automatic, sizeof to->automatic);
    to->explains = from->explains;
    to->commands_this_turn = from->commands_this_turn;
    to->failure.status = FRAY_OK;
    if (from->failure.status)
        to->failure = from->failure;
    return world_assign(&to->visible, from->visible) && copy_dice(&to->forced, &from->forced);
}

static bool copy_what_is_under_way(fray_encounter *to, const fray_encounter *from)
{
    to->beginning = from->beginning;
    to->command = from->command;
    to->events_delivered = from->events_delivered;
    fray_statements_clear(&to->batch);
    fray_statements_append(&to->batch, &from->batch);
    if (to->batch.failed || !copy_dice(&to->taped_dice, &from->taped_dice) || !copy_answers(to, from))
        return false;
    bool needs_kept_world = !from->begun || from->question.kind > ASK_TURN;
    return !needs_kept_world || world_assign(&to->kept, from->kept);
}

static bool copy_state(fray_encounter *to, const fray_encounter *from)
{
    bool copied = copy_fight(to, from) && copy_what_is_under_way(to, from);
    to->latest = (Command){0};
    to->first_new_die = to->taped_dice.count;
    clear_events(&to->events);
    point_at_self(to);
    return copied;
}

static bool fail_for_want_of_memory(fray_encounter *encounter, fray_error *error)
{
    encounter->question.kind = ASK_NOTHING;
    out_of_memory(&encounter->failure);
    return out_of_memory(error);
}

bool fray_encounter_assign(fray_encounter *to, const fray_encounter *from, fray_error *error)
{
    if (IS_MISSING(to, error) || IS_MISSING(from, error))
        return false;
    if (to->scenario != from->scenario)
        return bad_input(error, "the two encounters are of different scenarios");
    return to == from || copy_state(to, from) || fail_for_want_of_memory(to, error);
}

/* A game's own state is as it was at the start, since no creature knows it. */
static bool draw_world(fray_encounter *encounter, CreatureId viewer, fray_rng *rng)
{
    if (!view_sample_world(&(View){&encounter->fight, viewer}, rng, &encounter->kept))
        return false;
    World *sample = encounter->kept;
    const World *start = encounter->scenario->start;
    Section *state = &sample->sections[SECTION_HOST];
    state->count = min_of(start->sections[SECTION_HOST].count, state->capacity);
    memcpy(writable_rows(sample, SECTION_HOST), section_rows(start, SECTION_HOST), (size_t)state->count);
    encounter->kept = encounter->visible;
    encounter->visible = sample;
    forget_command(encounter);
    point_at_self(encounter);
    return true;
}

static bool can_be_sampled(const fray_encounter *encounter, CreatureId viewer, fray_error *error)
{
    if (encounter->question.kind > ASK_TURN)
        return set_error(error, FRAY_REFUSED, "choice_pending",
                         "a creature's view can be sampled on a turn, and not in the middle of a command");
    if (encounter->question.kind == ASK_TURN &&
        !knows_of(&encounter->fight, viewer, encounter->question.actor))
        return set_error(error, FRAY_REFUSED, "not_your_turn",
                         "%s does not know whose turn it is; sample its view when it does",
                         creature_id(&encounter->name_table, viewer));
    return true;
}

bool fray_encounter_sample(fray_encounter *to, const fray_encounter *from, const char *viewer, uint64_t seed,
                           fray_error *error)
{
    if (IS_MISSING(to, error) || IS_MISSING(from, error))
        return false;
    CreatureId id;
    if (!is_playable(from, error) || !resolve_viewer(from, viewer, &id, error) ||
        (id && !can_be_sampled(from, id, error)) || !fray_encounter_assign(to, from, error))
        return false;
    seed_encounter(to, seed, 0);
    forget_history(to);
    fray_rng guesses = rng_for_trial(seed, 0, STREAM_GUESSES);
    return !id || draw_world(to, id, &guesses) || fail_for_want_of_memory(to, error);
}

fray_encounter *fray_encounter_copy(const fray_encounter *encounter, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return NULL;
    fray_encounter *copy = allocate_zeroed(1, sizeof *copy);
    if (copy)
        copy->fight.search = path_search_new();
    if (copy && copy->fight.search && copy_state(copy, encounter))
        return copy;
    fray_encounter_free(copy);
    out_of_memory(error);
    return NULL;
}

static void forget_oldest(fray_encounter *encounter)
{
    fray_encounter **history = encounter->history.items;
    while (encounter->history.count > encounter->history_limit) {
        fray_encounter_free(history[0]);
        encounter->history.count--;
        for (int i = 0; i < encounter->history.count; i++)
            history[i] = history[i + 1];
    }
}

void fray_encounter_keep_history(fray_encounter *encounter, int decisions)
{
    if (!encounter)
        return;
    encounter->history_limit = max_of(0, decisions);
    forget_oldest(encounter);
}

void forget_history(fray_encounter *encounter)
{
    while (encounter->history.count)
        fray_encounter_free(encounter->history.items[--encounter->history.count]);
}

bool make_room_in_history(fray_encounter *encounter)
{
    return reserve((void *)&encounter->history.items, &encounter->history.capacity,
                   encounter->history.count + 1, sizeof(fray_encounter *));
}

void add_to_history(fray_encounter *encounter, fray_encounter *copy)
{
    encounter->history.items[encounter->history.count++] = copy;
    forget_oldest(encounter);
}

bool fray_encounter_undo(fray_encounter *encounter, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return false;
    if (!encounter->history.count)
        return set_error(error, FRAY_REFUSED, "nothing_to_undo", "there is nothing to undo");
    fray_encounter *before = encounter->history.items[--encounter->history.count];
    bool undone = fray_encounter_assign(encounter, before, error);
    encounter->host_dice.count = 0;
    fray_encounter_free(before);
    return undone;
}
