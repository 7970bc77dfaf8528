#include "protocol/service/narrated.h"

#include "protocol/pipe/questions.h"

void narrated_fight_free(NarratedFight *fight)
{
    fray_encounter_free(fight->encounter);
    fray_scenario_free(fight->scenario);
    json_decref(fight->lines);
    *fight = (NarratedFight){0};
}

void note_event(void *context, const fray_event *event)
{
    NarratedFight *fight = context;
    char *line = fray_event_narrate(event, fight->viewer);
    if (!line || *line)
        push(&fight->lines, json_pack("{ss ss}", "event", fray_event_kind(event), "text", line));
    fray_free(line);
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

json_t *answer_about(const NarratedFight *fight, const char *topic, const char *actor)
{
    json_t *question = json_pack("{ss ss*}", "ask", topic, "actor", actor);
    json_t *reply = answer_ask(fight->encounter, question, NULL);
    json_t *answer = json_incref(json_object_get(reply, topic));
    json_decref(reply);
    json_decref(question);
    return answer;
}
