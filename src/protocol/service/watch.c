#include "protocol/service/watch.h"

#include "protocol/service/narrated.h"
#include "protocol/service/work.h"

/* Over all frames. It bounds the size of a reply. */
enum { MOST_CREATURES_SHOWN = 200000 };

/* Returns how many creatures the frame shows. A step with nothing to tell gets no frame. */
static size_t add_frame(json_t **frames, json_t **names, NarratedFight *fight)
{
    note_latest_events(fight);
    if (fight->lines && !json_array_size(fight->lines))
        return 0;
    json_t *state = answer_about(fight, "state", NULL);
    size_t creatures = json_object_size(json_object_get(state, "creatures"));
    push(frames, json_pack("{so so so so}", "lines", take_lines(fight), "state", state, "zones",
                           answer_about(fight, "zones", NULL), "order", answer_about(fight, "order", NULL)));
    note_effect_names(names, fight);
    return creatures;
}

static json_t *play_frames(NarratedFight *fight, const Work *work, fray_error *error)
{
    json_t *frames = json_array(), *names = json_object();
    size_t shown = add_frame(&frames, &names, fight);
    while (fray_encounter_waiting(fight->encounter) && shown < MOST_CREATURES_SHOWN) {
        if (fray_encounter_step(fight->encounter, error)) {
            shown += add_frame(&frames, &names, fight);
        } else if (work->out_of_time) {
            break;
        } else {
            json_decref(frames);
            json_decref(names);
            return NULL;
        }
    }
    return json_pack("{so so sb so}", "frames", frames, "names", names, "whole",
                     !fray_encounter_waiting(fight->encounter), "map", answer_about(fight, "map", NULL));
}

static bool begin_watched(const Request *request, NarratedFight *fight, Work *work)
{
    uint64_t trial = request->numbers.trial;
    fight->scenario = scenario_in(request);
    if (!fight->scenario)
        return false;
    fight->encounter = fray_encounter_new(fight->scenario, request->numbers.seed, trial, request->error);
    if (!fight->encounter)
        return false;
    fray_encounter_stop_when(fight->encounter, work_should_stop, work);
    return fray_encounter_automate(fight->encounter, NULL, true, request->error) &&
           fray_encounter_begin(fight->encounter, request->error);
}

json_t *route_watch(const Request *request)
{
    Work work;
    if (!begin_work(&work, request, WORK_ONE_FIGHT))
        return NULL;
    NarratedFight fight = {.lines = json_array()};
    json_t *reply = begin_watched(request, &fight, &work) ? play_frames(&fight, &work, request->error) : NULL;
    narrated_fight_free(&fight);
    return end_work(&work, reply);
}
