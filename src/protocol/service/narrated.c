#include "protocol/service/narrated.h"

#include "engine/rules/effects/zones.h"
#include "engine/view/knowledge.h"
#include "fray/json.h"
#include "protocol/pipe/ground.h"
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
        used->who != latest->actor || used->with != latest->with || (latest->point.given && !at(line, "point")))
        return NULL;
    json_t *preview = preview_json(fight->encounter, latest);
    json_t *squares = json_object_get(preview, "squares");
    squares = json_array_size(squares) ? json_incref(squares) : NULL;
    json_decref(preview);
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

void note_effect_names(json_t **names, const NarratedFight *narrated)
{
    const Fight *fight = &narrated->encounter->fight;
    CreatureId id = narrated->viewer ? find_creature(&narrated->encounter->name_table, narrated->viewer) : NOBODY;
    Viewer viewer = viewer_at_table(fight->world, id);
    FOR_EFFECTS (effect, fight->world) {
        bool is_known = !id || (is_zone(effect) ? side_knows_zone(fight, viewer.side, effect)
                                                : effect->bearer && knowledge_of(fight, viewer, effect->bearer).how == KNOWN_FULLY);
        if (effect->feature && is_known)
            put(names, feature_id(fight->content, effect->feature),
                text_json(fight->content, feature_at(fight, effect->feature)->name));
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
