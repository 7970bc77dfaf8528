/* Making an encounter, and reading it. */
#include "engine/encounter/encounter.h"
#include "engine/encounter/screen/screen.h"
#include "engine/rules/path/path.h"

void fray_encounter_free(fray_encounter *encounter)
{
    if (!encounter)
        return;
    clear_events(&encounter->events);
    fray_encounter_keep_history(encounter, 0);
    release_statements(&encounter->batch);
    deallocate((void *)encounter->history.items);
    deallocate(encounter->controllers.items);
    path_search_free(encounter->fight.search);
    mind_free(&encounter->mind);
    deallocate(encounter->reasons.text);
    deallocate(encounter->label.text);
    deallocate(encounter->kept);
    deallocate(encounter->visible);
    deallocate(encounter->taped_dice.items);
    deallocate(encounter->taped_answers.items);
    deallocate(encounter->forced.items);
    deallocate(encounter->host_dice.items);
    deallocate(encounter->events.items);
    deallocate(encounter->options.items);
    forecast_room_free(encounter->forecast);
    deallocate(encounter);
}

void seed_encounter(fray_encounter *encounter, uint64_t seed, uint64_t trial)
{
    encounter->seed = seed;
    encounter->trial = trial;
    seed_fight(&encounter->fight, seed, trial);
    encounter->mind.rng = rng_for_trial(seed, trial, STREAM_TACTICS);
    encounter->forced.count = encounter->host_dice.count = 0;
}

void forget_command(fray_encounter *encounter)
{
    encounter->beginning = false;
    encounter->command = encounter->latest = (Command){0};
    fray_statements_clear(&encounter->batch);
    encounter->taped_dice.count = encounter->taped_answers.count = 0;
    encounter->events_delivered = encounter->first_new_die = 0;
    clear_events(&encounter->events);
}

fray_encounter *fray_encounter_new(const fray_scenario *scenario, uint64_t seed, uint64_t trial,
                                   fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return NULL;
    if (!scenario->start) {
        bad_input(error, "the scenario is not finished");
        return NULL;
    }
    fray_encounter *encounter = allocate(sizeof *encounter);
    if (!encounter) {
        out_of_memory(error);
        return NULL;
    }
    *encounter = (fray_encounter){.scenario = scenario,
                                  .fight = fight_for(scenario),
                                  .kept = world_new(scenario->members.count),
                                  .visible = world_clone(scenario->start),
                                  .mind = {.scenario = scenario}};
    encounter->fight.search = path_search_new();
    if (!encounter->kept || !encounter->visible || !encounter->fight.search) {
        fray_encounter_free(encounter);
        out_of_memory(error);
        return NULL;
    }
    seed_encounter(encounter, seed, trial);
    point_at_self(encounter);
    return encounter;
}

void fray_encounter_explain(fray_encounter *encounter, bool explains)
{
    if (!encounter)
        return;
    encounter->explains = explains;
}

void fray_encounter_keep_events(fray_encounter *encounter, bool keeps)
{
    if (encounter)
        encounter->skips_events = !keeps;
}

const char *fray_encounter_reasons(const fray_encounter *encounter)
{
    if (!encounter)
        return "";
    return encounter->reasons.length ? encounter->reasons.text : "";
}

bool fray_encounter_automate(fray_encounter *encounter, const char *actor, bool automatic, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return false;
    if (!actor) {
        FOR_CREATURES (id, encounter->visible)
            encounter->automatic[id] = automatic;
        return true;
    }
    CreatureId id = resolve_creature(encounter, actor, error);
    if (id)
        encounter->automatic[id] = automatic;
    return id != NOBODY;
}

bool resolve_viewer(const fray_encounter *encounter, const char *name, CreatureId *viewer, fray_error *error)
{
    *viewer = name ? find_viewer(&encounter->name_table, name) : NOBODY;
    return !name || *viewer || resolve_creature(encounter, name, error);
}

const fray_world *fray_encounter_view(fray_encounter *encounter, const char *viewer, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return NULL;
    CreatureId id;
    if (!resolve_viewer(encounter, viewer, &id, error))
        return NULL;
    encounter->view = world_handle(encounter->name_table, &encounter->fight, id);
    return &encounter->view;
}

const char *fray_encounter_waiting(const fray_encounter *encounter)
{
    if (!encounter)
        return NULL;
    if (encounter->question.kind == ASK_NOTHING)
        return NULL;
    return creature_id(&encounter->name_table, encounter->question.actor);
}

bool fray_encounter_is_choice(const fray_encounter *encounter)
{
    if (!encounter)
        return false;
    return encounter->question.kind > ASK_TURN;
}

const char *fray_encounter_winner(const fray_encounter *encounter)
{
    if (!encounter)
        return NULL;
    int winner = encounter->visible->winner;
    if (winner == NO_SIDE)
        return NULL;
    return text_of(encounter->name_table.content, encounter->name_table.side_names[winner]);
}

int fray_encounter_event_count(const fray_encounter *encounter)
{
    if (!encounter)
        return 0;
    return encounter->events.count;
}

const fray_event *fray_encounter_event(const fray_encounter *encounter, int index)
{
    if (!encounter)
        return NULL;
    return index >= 0 && index < encounter->events.count ? &encounter->events.items[index] : NULL;
}
