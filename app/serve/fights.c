/* Fights to watch, and fights that stay open for one side to be played. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "serve/serve.h"

enum { IDLE_SECONDS = 3600, MOST_WATCHED_CREATURES = 200000 /* over all frames */ };

typedef struct {
    fray_scenario *scenario;
    fray_encounter *encounter;
    const char *viewer;
    json_t *lines;
    json_int_t number; /* 0 for a free place */
    time_t used;
    bool busy;
} Fight;

static Fight fights[MOST_OPEN_FIGHTS];
static json_int_t last_number;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void note_event(void *context, const fray_event *event)
{
    Fight *fight = context;
    char *line = fray_event_narrate(event, fight->viewer);
    if (line && *line)
        json_array_append_new(fight->lines,
                              json_pack("{ss ss}", "event", fray_event_kind(event), "text", line));
    fray_free(line);
}

static void note_latest(Fight *fight)
{
    for (int i = 0; i < fray_encounter_event_count(fight->encounter); i++)
        note_event(fight, fray_encounter_event(fight->encounter, i));
}

static json_t *take_lines(Fight *fight)
{
    json_t *lines = fight->lines;
    fight->lines = json_array();
    return lines;
}

static void release(Fight *fight)
{
    fray_encounter_free(fight->encounter);
    fray_scenario_free(fight->scenario);
    json_decref(fight->lines);
}

json_t *route_watch(json_t *request, fray_error *error)
{
    Fight fight = {.scenario = scenario_in(request, error), .lines = json_array()};
    fight.encounter =
        fight.scenario
            ? fray_encounter_new(fight.scenario, seed_in(request),
                                 (uint64_t)json_integer_value(json_object_get(request, "trial")), error)
            : NULL;
    bool played = fight.encounter && fray_encounter_automate(fight.encounter, NULL, true, error) &&
                  fray_encounter_begin(fight.encounter, error),
         whole = false;
    json_t *frames = json_array();
    for (size_t shown = 0; played && !whole && shown < MOST_WATCHED_CREATURES;
         played = whole || fray_encounter_step(fight.encounter, error)) {
        note_latest(&fight);
        whole = !fray_encounter_waiting(fight.encounter);
        if (!json_array_size(fight.lines))
            continue;
        json_t *state = take_json(fray_encounter_state_json(fight.encounter));
        shown += json_object_size(json_object_get(state, "creatures"));
        json_array_append_new(frames, json_pack("{so so so}", "lines", take_lines(&fight), "state", state,
                                                "zones", ask_about(fight.encounter, "zones", NULL)));
    }
    json_t *reply = played ? json_pack("{sO sb so}", "frames", frames, "whole", whole, "map",
                                       ask_about(fight.encounter, "map", NULL))
                           : NULL;
    json_decref(frames);
    release(&fight);
    return reply;
}

static const fray_command *pause_for_player(void *context, fray_encounter *encounter)
{
    return NULL;
}

/* Lets the tactics play up to the player's next decision, and tells only what the player's side knows. */
static json_t *play_on(Fight *fight, fray_error *error)
{
    fray_encounter *encounter = fight->encounter;
    if (!fray_encounter_run(encounter, note_event, fight, error))
        return NULL;
    const char *actor = fray_encounter_waiting(encounter), *eyes = actor ? actor : fight->viewer;
    json_t *progress = take_json(fray_pipe_progress(encounter));
    json_t *reply =
        json_pack("{sI so sO so so so so so}", "fight", fight->number, "lines", take_lines(fight), "waiting",
                  json_object_get(progress, "waiting"), "view", ask_about(encounter, "view", eyes), "sight",
                  ask_about(encounter, "sight", eyes), "zones", ask_about(encounter, "zones", eyes), "reach",
                  ask_about(encounter, "reach", eyes), "map", ask_about(encounter, "map", NULL));
    json_decref(progress);
    return reply;
}

/* With number 0, a free place, or one that has been idle for long. */
static Fight *take_fight(json_int_t number, fray_error *error)
{
    Fight *found = NULL;
    pthread_mutex_lock(&lock);
    for (Fight *fight = fights; !found && fight < fights + MOST_OPEN_FIGHTS; fight++)
        found =
            fight->number == number || (!number && !fight->busy && time(NULL) - fight->used > IDLE_SECONDS)
                ? fight
                : NULL;
    if (!found)
        refuse(error, number ? "no_such_fight" : "too_many_fights",
               number ? "that fight is not open; start another" : "16 fights are open already; close one");
    if (found && found->busy) {
        refuse(error, "busy", "that fight is still answering another request");
        found = NULL;
    }
    if (found && !number) {
        release(found);
        *found = (Fight){.number = ++last_number};
    }
    if (found)
        found->busy = true;
    pthread_mutex_unlock(&lock);
    return found;
}

static void put_back(Fight *fight, bool closes)
{
    pthread_mutex_lock(&lock);
    fight->busy = false;
    fight->used = time(NULL);
    if (closes) {
        release(fight);
        *fight = (Fight){0};
    }
    pthread_mutex_unlock(&lock);
}

static bool seat_player(Fight *fight, const char *side, fray_error *error)
{
    const fray_world *world = fray_encounter_view(fight->encounter, NULL, error);
    fray_creature who = {.size = sizeof who};
    for (int i = 0; !fight->viewer && fray_world_creature(world, i, &who); i++)
        fight->viewer = !*side || strcmp(who.side, side) == 0 ? who.id : NULL;
    fray_encounter_keep_history(fight->encounter, UNDO_DEPTH);
    return fight->viewer ? fray_encounter_control(fight->encounter, who.side, pause_for_player,
                                                  pause_for_player, NULL, error)
                         : refuse(error, "bad_request", "the scenario has no such side") != NULL;
}

json_t *route_open(json_t *request, fray_error *error)
{
    Fight *fight = take_fight(0, error);
    if (!fight)
        return NULL;
    fight->lines = json_array();
    fight->scenario = scenario_in(request, error);
    fight->encounter =
        fight->scenario ? fray_encounter_start(fight->scenario, seed_in(request), error) : NULL;
    json_t *reply = NULL;
    if (fight->encounter && seat_player(fight, text_at(request, "side"), error)) {
        note_latest(fight);
        reply = play_on(fight, error);
    }
    put_back(fight, !reply);
    return reply;
}

static Fight *fight_in(const json_t *request, fray_error *error)
{
    json_int_t number = json_integer_value(json_object_get(request, "fight"));
    return take_fight(number ? number : -1, error);
}

json_t *route_play(json_t *request, fray_error *error)
{
    json_t *sent = json_object_get(request, "request");
    bool asks = strcmp(text_at(sent, "ask"), "preview") == 0 || strcmp(text_at(sent, "ask"), "save") == 0;
    if (!asks && !json_object_get(sent, "do") && !json_object_get(sent, "undo"))
        return refuse(error, "bad_request",
                      "\"request\" is a command, an undo, or asks for a preview or a save");
    Fight *fight = fight_in(request, error);
    if (!fight)
        return NULL;
    json_t *reply = send_request(fight->encounter, json_incref(sent));
    if (!asks && json_is_true(json_object_get(reply, "ok"))) {
        json_decref(reply);
        note_latest(fight);
        reply = play_on(fight, error);
    }
    put_back(fight, false);
    return reply;
}

json_t *route_close(json_t *request, fray_error *error)
{
    Fight *fight = fight_in(request, error);
    if (fight)
        put_back(fight, true);
    return fight ? json_object() : NULL;
}

void close_all_fights(void)
{
    for (Fight *fight = fights; fight < fights + MOST_OPEN_FIGHTS; fight++)
        put_back(fight, true);
}
