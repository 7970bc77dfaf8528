/* A fight, with the lines of narration that its client has not yet been sent. */
#ifndef SERVICE_NARRATED_H
#define SERVICE_NARRATED_H

#include "protocol/service/request.h"

typedef struct {
    fray_scenario *scenario;
    fray_encounter *encounter;
    const char *viewer, *side; /* NULL for the game master */
    json_t *lines;
} NarratedFight;

void narrated_fight_free(NarratedFight *fight);

/* A listener, whose context is the NarratedFight. */
fray_listener note_event;
void note_latest_events(NarratedFight *fight);

/* Hands over the lines so far. */
json_t *take_lines(NarratedFight *fight);

/* Adds, by their ids, the names of the features whose effects the viewer knows of. */
void note_effect_names(json_t **names, const NarratedFight *fight);

/* What the pipe answers to {"ask": topic, "actor": actor}. `actor` may be NULL. */
json_t *answer_about(const NarratedFight *fight, const char *topic, const char *actor);

#endif
