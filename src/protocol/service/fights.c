#include "protocol/service/fights.h"

#include <string.h>

#include "platform/threads.h"
#include "protocol/pipe/pipe.h"
#include "protocol/service/narrated.h"
#include "protocol/service/ways.h"
#include "protocol/service/work.h"

enum { MOST_OPEN_FIGHTS = 16, UNDO_DEPTH = 100 };

typedef struct {
    NarratedFight fight;
    json_int_t number; /* 0 for a free place */
    uint64_t ticket;   /* the opener's own number for it, since ours start again with the service */
    int64_t last_used; /* by the count of `uses` */
    Work *work;        /* of the request that has it now, or NULL */
    bool closing;      /* as soon as that request lets go of it */
} Place;

struct OpenFights {
    Lock *lock; /* It guards every place, but for the fight in one that a request has taken. */
    Place places[MOST_OPEN_FIGHTS];
    json_int_t last_number;
    int64_t uses;
};

OpenFights *open_fights_new(void)
{
    OpenFights *fights = allocate_zeroed(1, sizeof *fights);
    if (!fights)
        return NULL;
    fights->lock = lock_new();
    if (fights->lock)
        return fights;
    deallocate(fights);
    return NULL;
}

static void clear_place(Place *place)
{
    narrated_fight_free(&place->fight);
    *place = (Place){0};
}

void open_fights_free(OpenFights *fights)
{
    if (!fights)
        return;
    for (int i = 0; i < MOST_OPEN_FIGHTS; i++)
        clear_place(&fights->places[i]);
    lock_free(fights->lock);
    deallocate(fights);
}

/* The caller holds the lock. When no place is free, the fight that has been left longest gives up its own. */
static Place *find_room(OpenFights *fights)
{
    Place *oldest = NULL;
    for (int i = 0; i < MOST_OPEN_FIGHTS; i++) {
        Place *place = &fights->places[i];
        if (!place->number)
            return place;
        if (!place->work && (!oldest || place->last_used < oldest->last_used))
            oldest = place;
    }
    return oldest;
}

/* The caller holds the lock. */
static Place *find_named_place(const Request *request)
{
    json_int_t number = (json_int_t)request->numbers.fight;
    for (int i = 0; number && i < MOST_OPEN_FIGHTS; i++) {
        Place *place = &request->fights->places[i];
        if (place->number == number && place->ticket == request->numbers.ticket && !place->closing)
            return place;
    }
    refuse(request, "no_such_fight", "that fight is not open; start another");
    return NULL;
}

static Place *take_new_place(const Request *request, Work *work)
{
    OpenFights *fights = request->fights;
    lock_take(fights->lock);
    Place *place = find_room(fights);
    if (place) {
        clear_place(place);
        *place = (Place){.number = ++fights->last_number, .ticket = request->numbers.ticket, .work = work};
    }
    lock_release(fights->lock);
    if (!place)
        refuse(request, "too_many_fights", "16 fights are all being played this instant; try again");
    return place;
}

static Place *take_named_place(const Request *request, Work *work)
{
    lock_take(request->fights->lock);
    Place *place = find_named_place(request);
    if (place && place->work) {
        refuse(request, "busy", "that fight is still answering another request");
        place = NULL;
    }
    if (place)
        place->work = work;
    lock_release(request->fights->lock);
    return place;
}

static void put_back(const Request *request, Place *place, bool stays_open)
{
    lock_take(request->fights->lock);
    place->work = NULL;
    place->last_used = ++request->fights->uses;
    if (!stays_open || place->closing)
        clear_place(place);
    lock_release(request->fights->lock);
}

/* Only what the player's side knows. */
static json_t *scene_json(Place *place)
{
    NarratedFight *fight = &place->fight;
    const char *actor = fray_encounter_waiting(fight->encounter);
    const char *eyes = actor ? actor : fight->viewer;
    json_t *scene = json_pack("{sI so}", "fight", place->number, "lines", take_lines(fight));
    json_t *waiting = waiting_json(fight->encounter);
    const char *cause = json_string_value(json_object_get(waiting, "because_of"));
    fray_creature known = {.size = sizeof known};
    if (!fray_world_find(fray_encounter_view(fight->encounter, eyes, NULL), cause, &known))
        json_object_del(waiting, "because_of");
    put(&scene, "waiting", waiting);
    put(&scene, "ways", ways_json(fight->encounter));
    put(&scene, "side", json_string(fight->side));
    put(&scene, "order", answer_about(fight, "order", eyes));
    put(&scene, "sheet", answer_about(fight, "sheet", eyes));
    json_t *names = json_object();
    note_effect_names(&names, fight);
    put(&scene, "names", names);
    put(&scene, "view", answer_about(fight, "view", eyes));
    put(&scene, "sight", answer_about(fight, "sight", eyes));
    put(&scene, "zones", answer_about(fight, "zones", eyes));
    put(&scene, "reach", answer_about(fight, "reach", eyes));
    put(&scene, "map", answer_about(fight, "map", NULL));
    return scene;
}

/* Lets the tactics play up to the player's next decision. */
static bool play_tactics(NarratedFight *fight, Work *work, fray_error *error)
{
    note_latest_events(fight);
    fray_encounter_stop_when(fight->encounter, work_should_stop, work);
    bool played = fray_encounter_run(fight->encounter, note_event, fight, error);
    fray_encounter_stop_when(fight->encounter, NULL, NULL);
    return played;
}

static const fray_command *pause_for_player(void *context, fray_encounter *encounter)
{
    return NULL;
}

/* With no side named, the player has the first. */
static bool seat_player(const Request *request, NarratedFight *fight)
{
    const char *side = text_at(request->body, "side");
    const fray_world *world = fray_encounter_view(fight->encounter, NULL, request->error);
    fray_creature who = {.size = sizeof who};
    for (int i = 0; fray_world_creature(world, i, &who); i++) {
        if (*side && strcmp(who.side, side) != 0)
            continue;
        fight->viewer = who.id;
        fight->side = who.side;
        return fray_encounter_control(fight->encounter, who.side, pause_for_player, pause_for_player, NULL,
                                      request->error);
    }
    refuse(request, "bad_request", "the scenario has no such side");
    return false;
}

static bool start_fight(const Request *request, NarratedFight *fight)
{
    fight->lines = json_array();
    fight->scenario = scenario_in(request);
    if (!fight->scenario)
        return false;
    fight->encounter = fray_encounter_start(fight->scenario, request->numbers.seed, request->error);
    if (!fight->encounter)
        return false;
    fray_encounter_keep_history(fight->encounter, UNDO_DEPTH);
    return seat_player(request, fight);
}

json_t *route_open(const Request *request)
{
    Work work;
    if (!begin_work(&work, request, WORK_ONE_FIGHT))
        return NULL;
    /* No other fight gives up its place to one that cannot start. */
    NarratedFight fight = {0};
    Place *place = NULL;
    if (start_fight(request, &fight) && play_tactics(&fight, &work, request->error))
        place = take_new_place(request, &work);
    if (!place) {
        narrated_fight_free(&fight);
        return end_work(&work, NULL);
    }
    place->fight = fight;
    json_t *reply = scene_json(place);
    put_back(request, place, reply != NULL);
    return end_work(&work, reply);
}

static bool is_allowed_question(const json_t *sent)
{
    const char *topic = text_at(sent, "ask");
    return strcmp(topic, "preview") == 0 || strcmp(topic, "reach") == 0 || strcmp(topic, "save") == 0;
}

static json_t *play_request(const Request *request, Place *place, json_t *sent, Work *work)
{
    NarratedFight *fight = &place->fight;
    json_t *reply = pipe_reply_json(fight->encounter, sent);
    if (is_allowed_question(sent) || !json_is_true(json_object_get(reply, "ok")))
        return reply;
    json_decref(reply);
    if (play_tactics(fight, work, request->error))
        return scene_json(place);

    /* The command is taken back, or the fight would be left waiting for a foe. */
    if (work->cancelled || work->out_of_time) {
        fray_encounter_undo(fight->encounter, NULL);
        json_decref(take_lines(fight));
    }
    return NULL;
}

json_t *route_play(const Request *request)
{
    json_t *sent = json_object_get(request->body, "request");
    if (!is_allowed_question(sent) && !json_object_get(sent, "do") && !json_object_get(sent, "undo"))
        return refuse(request, "bad_request",
                      "\"request\" is a command, an undo, or asks for a preview, reach or a save");
    Work work;
    if (!begin_work(&work, request, WORK_ONE_FIGHT))
        return NULL;
    json_t *reply = NULL;
    Place *place = take_named_place(request, &work);
    if (place) {
        reply = play_request(request, place, sent, &work);
        put_back(request, place, true);
    }
    return end_work(&work, reply);
}

json_t *route_close(const Request *request)
{
    lock_take(request->fights->lock);
    Place *place = find_named_place(request);
    if (place && place->work) {
        place->closing = true;
        place->work->cancelled = true;
    } else if (place) {
        clear_place(place);
    }
    lock_release(request->fights->lock);
    return place ? json_object() : NULL;
}
