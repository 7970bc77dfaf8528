/* The encounter as the rules' host: it gives them dice and answers from the tape, and takes their events. */
#include <string.h>

#include "engine/encounter/encounter.h"
#include "engine/rules/interrupt.h"

/* Returns the face of the first forced die of that size, or 0. */
static int take_forced(fray_encounter *encounter, int sides)
{
    DieList *forced = &encounter->forced;
    for (int i = 0; i < forced->count; i++) {
        Die die = forced->items[i];
        if (die.sides == sides) {
            forced->count--;
            memmove(&forced->items[i], &forced->items[i + 1], (size_t)(forced->count - i) * sizeof die);
            return die.face;
        }
    }
    return 0;
}

/* A command that was refused for a bad die is tried again with the good ones, so that none is asked twice. */
static int ask_host_for_die(fray_encounter *encounter, int sides)
{
    DieList *answers = &encounter->host_dice;
    int next = encounter->host_dice_used++;
    if (next < answers->count && answers->items[next].sides == sides)
        return answers->items[next].face;
    answers->count = next;
    Die die = {.sides = sides, .face = encounter->die_source(encounter->die_context, sides)};
    if (die.face < 0 || die.face > sides) {
        set_error(&encounter->complaint, FRAY_REFUSED, "bad_die",
                  "a d%d has no face %d; try again, and that die is asked for again", sides, die.face);
        fight_stop(&encounter->fight, STOP_BAD_DIE);
    }
    if (!list_add(answers, die))
        fight_stop(&encounter->fight, STOP_NO_MEMORY);
    return die.face;
}

static int draw_new_die(fray_encounter *encounter, int sides)
{
    int face = take_forced(encounter, sides);
    if (!face && encounter->die_source)
        face = ask_host_for_die(encounter, sides);
    return face ? face : rng_roll(&encounter->fight.dice, sides);
}

/* The generator and the forced dice advance only when a die joins the tape. */
static int draw_taped(void *context, int sides)
{
    fray_encounter *encounter = context;
    if (encounter->dice_read == encounter->taped_dice.count) {
        Die die = {.sides = sides, .face = draw_new_die(encounter, sides)};
        if (!list_add(&encounter->taped_dice, die))
            fight_stop(&encounter->fight, STOP_NO_MEMORY);
    }
    return encounter->taped_dice.items[encounter->dice_read++].face;
}

/* Only thinking can be interrupted, never the fight itself, so an interruption loses nothing. */
Stop ask_tactics(fray_encounter *encounter, const Question *question, Command *command)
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

/* A summoned creature follows the member that called it. */
static bool is_automatic(const fray_encounter *encounter, CreatureId actor)
{
    const fray_scenario *scenario = encounter->scenario;
    ptrdiff_t member = member_behind(scenario, encounter->visible, actor) - scenario->members.items;
    return encounter->automatic[actor] || encounter->automatic[member + 1];
}

static void answer_taped(void *context, Fight *fight, const Question *question, Command *answer)
{
    fray_encounter *encounter = context;
    if (encounter->answers_read == encounter->taped_answers.count) {
        encounter->question = *question;
        if (!is_automatic(encounter, question->actor))
            fight_stop(fight, STOP_ASKED);
        Stop stop = ask_tactics(encounter, question, answer);
        if (stop == STOP_INTERRUPTED) /* The choice stays open, for a later step. */
            fight_stop(fight, STOP_ASKED);
        if (stop != STOP_NONE || !list_add(&encounter->taped_answers, *answer))
            fight_stop(fight, STOP_NO_MEMORY);
    }
    *answer = encounter->taped_answers.items[encounter->answers_read++];
}

static void keep_for_host(fray_encounter *encounter, const World *before, const Event *event)
{
    EventList *events = &encounter->events;
    if (!list_reserve(events, events->count + 1))
        fight_stop(&encounter->fight, STOP_NO_MEMORY);
    fray_event *record = &events->items[events->count];
    if (!record_event(record, &encounter->name_table, before, event))
        fight_stop(&encounter->fight, STOP_NO_MEMORY);
    events->count++;
    find_who_misses(&encounter->fight, event, &record->circumstances);
}

/* A rerun emits again the events of the runs before it. */
static void deliver_once(void *context, const World *before, const Event *event)
{
    fray_encounter *encounter = context;
    if (encounter->events_seen++ < encounter->events_delivered)
        return;
    encounter->events_delivered++;
    if (encounter->observe)
        encounter->observe(encounter->observer, event);
    if (!encounter->skips_events && event_forms[event->kind].audience != AUDIENCE_ENGINE)
        keep_for_host(encounter, before, event);
}

void point_at_self(fray_encounter *encounter)
{
    encounter->fight.host = (Host){.context = encounter, .draw = draw_taped, .answer = answer_taped};
    if (!encounter->skips_events || encounter->observe)
        encounter->fight.host.listen = deliver_once;
    encounter->fight.world = encounter->visible;
    encounter->fight.complaint = &encounter->complaint;
    encounter->name_table = name_table_of(encounter->scenario, encounter->visible);
}

bool fray_encounter_force(fray_encounter *encounter, int sides, const int *faces, int count,
                          fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return false;
    if (count < 0 || count > MAX_FORCED_DICE)
        return set_error(error, FRAY_BAD_INPUT, "bad_request", "at most %d dice of a size can be forced",
                         MAX_FORCED_DICE);
    for (int i = 0; i < count; i++) {
        if (faces[i] < 1 || faces[i] > sides)
            return set_error(error, FRAY_BAD_INPUT, "bad_request", "a d%d has no face %d", sides, faces[i]);
    }
    if (!list_reserve(&encounter->forced, encounter->forced.count + count))
        return out_of_memory(error);
    while (take_forced(encounter, sides))
        continue;
    for (int i = 0; i < count; i++)
        encounter->forced.items[encounter->forced.count++] = (Die){.sides = sides, .face = faces[i]};
    return true;
}

void fray_encounter_set_dice(fray_encounter *encounter, fray_die_source *source, void *context)
{
    if (!encounter)
        return;
    encounter->die_source = source;
    encounter->die_context = context;
    encounter->host_dice.count = 0;
}

void fray_encounter_stop_when(fray_encounter *encounter, fray_stop_check *should_stop, void *context)
{
    if (!encounter)
        return;
    encounter->should_stop = should_stop;
    encounter->stop_context = context;
}
