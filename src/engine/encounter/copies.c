/* Copies of an encounter, and undoing by them. */
#include <string.h>

#include "engine/encounter/encounter.h"
#include "engine/rules/path/path.h"

#define COPY_LIST(to, from)                                                                                  \
    ((to)->count = 0,                                                                                        \
     !(from)->count || (list_reserve(to, (from)->count) && ((to)->count = (from)->count) &&                  \
                        memcpy((to)->items, (from)->items, (size_t)(from)->count * sizeof *(from)->items)))

/* The kept world and the tapes matter only while a command is under way. */
static bool copy_state(fray_encounter *to, const fray_encounter *from)
{
    World *kept = to->kept, *visible = to->visible;
    PathSearch *search = to->fight.search;
    struct Scratch *scratch = to->mind.scratch;
    memcpy(to, from, offsetof(fray_encounter, taped_dice));
    to->kept = kept;
    to->visible = visible;
    to->fight.search = search;
    to->mind.scratch = scratch;
    to->latest = (Command){0};
    to->events_delivered = from->events_delivered;
    to->first_new_die = from->taped_dice.count;
    to->failure.status = FRAY_OK;
    if (from->failure.status)
        to->failure = from->failure;
    clear_events(to);
    fray_statements_clear(&to->batch);
    fray_statements_append(&to->batch, &from->batch);
    bool under_way = !from->begun || from->question.kind > ASK_TURN;
    bool whole = !to->batch.failed && (!under_way || world_assign(&to->kept, from->kept)) &&
                 world_assign(&to->visible, from->visible) && COPY_LIST(&to->taped_dice, &from->taped_dice) &&
                 COPY_LIST(&to->taped_answers, &from->taped_answers) &&
                 COPY_LIST(&to->forced, &from->forced) && COPY_LIST(&to->controllers, &from->controllers);
    point_at_self(to);
    return whole;
}

bool fray_encounter_assign(fray_encounter *to, const fray_encounter *from, fray_error *error)
{
    if (to->scenario != from->scenario)
        return bad_input(error, "the two encounters are of different scenarios");
    if (to == from || copy_state(to, from))
        return true;
    to->question.kind = ASK_NOTHING;
    out_of_memory(&to->failure);
    return out_of_memory(error);
}

fray_encounter *fray_encounter_copy(const fray_encounter *from, fray_error *error)
{
    fray_encounter *copy = calloc(1, sizeof *copy);
    if (copy && (copy->fight.search = path_search_new()) && copy_state(copy, from))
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
        memmove((void *)history, (void *)(history + 1),
                (size_t)--encounter->history.count * sizeof(fray_encounter *));
    }
}

void fray_encounter_keep_history(fray_encounter *encounter, int decisions)
{
    encounter->history_limit = max_of(0, decisions);
    forget_oldest(encounter);
}

bool remember(fray_encounter *encounter, fray_error *error)
{
    if (!encounter->history_limit)
        return true;
    fray_encounter *copy = fray_encounter_copy(encounter, error);
    if (!copy || !reserve((void *)&encounter->history.items, &encounter->history.capacity,
                          encounter->history.count + 1, sizeof(fray_encounter *))) {
        fray_encounter_free(copy);
        return out_of_memory(error);
    }
    encounter->history.items[encounter->history.count++] = copy;
    forget_oldest(encounter);
    return true;
}

bool fray_encounter_undo(fray_encounter *encounter, fray_error *error)
{
    if (!encounter->history.count)
        return set_error(error, FRAY_REFUSED, "nothing_to_undo", "there is nothing to undo");
    fray_encounter *before = encounter->history.items[--encounter->history.count];
    bool undone = fray_encounter_assign(encounter, before, error);
    fray_encounter_free(before);
    return undone;
}
