#include "protocol/service/narrated.h"

#include "engine/encounter/screen/screen.h"
#include "engine/rules/actions/aim.h"
#include "fray/json.h"
#include "protocol/pipe/questions.h"

void narrated_fight_free(NarratedFight *fight)
{
    fray_encounter_free(fight->encounter);
    fray_scenario_free(fight->scenario);
    json_decref(fight->lines);
    *fight = (NarratedFight){0};
}

/* The squares that a feature covered, if this is the event that tells the viewer who used it, and where. */
static json_t *area_told(const NarratedFight *fight, const fray_event *event, const json_t *line)
{
    const Command *latest = &fight->encounter->latest;
    const Event *used = &event->event;
    if ((used->kind != EVENT_casts && used->kind != EVENT_uses) || !at(line, "who") ||
        used->who != latest->actor || used->with != latest->with ||
        (latest->point.given && !at(line, "point")))
        return NULL;
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(&fight->encounter->fight, latest, &now, &casting);
    ForecastRoom room = {0};
    json_t *squares = NULL;
    if (foresee_area(&fight->encounter->fight, &scope, &room) && room.area.count)
        squares = json_array();
    for (int i = 0; squares && i < room.area.count; i++)
        push(&squares, json_pack("[ii]", room.area.items[i].x, room.area.items[i].y));
    deallocate(room.area.items);
    return squares;
}

void note_event(void *context, const fray_event *event)
{
    NarratedFight *fight = context;
    json_t *line = parse_and_free(fray_event_json(event, fight->viewer));
    if (line && !at(line, "text")) {
        json_decref(line);
        return;
    }
    json_t *area = area_told(fight, event, line);
    if (area)
        put(&line, "area", area);
    push(&fight->lines, line);
}

void note_latest_events(NarratedFight *fight)
{
    for (int i = 0; i < fray_encounter_event_count(fight->encounter); i++)
        note_event(fight, fray_encounter_event(fight->encounter, i));
}

json_t *take_lines(NarratedFight *fight)
{
    json_t *lines = fight->lines;
    fight->lines = json_array();
    return lines;
}

void note_effect_names(json_t **names, const NarratedFight *fight)
{
    const fray_world *world = fray_encounter_view(fight->encounter, fight->viewer, NULL);
    fray_creature who = {.size = sizeof who};
    fray_effect effect = {.size = sizeof effect};
    for (int number = 0; number < fray_world_creature_count(world); number++) {
        if (!fray_world_creature(world, number, &who))
            continue;
        for (int i = 0; fray_world_effect(world, who.id, i, &effect); i++)
            put(names, effect.id, json_string(effect.name));
    }
}

json_t *answer_about(const NarratedFight *fight, const char *topic, const char *actor)
{
    json_t *question = json_pack("{ss ss*}", "ask", topic, "actor", actor);
    json_t *reply = answer_ask(fight->encounter, question, NULL);
    json_t *answer = json_incref(json_object_get(reply, topic));
    json_decref(reply);
    json_decref(question);
    return answer;
}
