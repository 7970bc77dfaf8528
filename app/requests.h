/* Asking the library as the pipe does. Each returns NULL on failure. */
#ifndef APP_REQUESTS_H
#define APP_REQUESTS_H

#include <jansson.h>

#include "fray/fray.h"

/* Parses and frees a line of JSON from the library. */
json_t *take_json(char *json);

/* Takes the reference to `request`, and returns the reply. */
json_t *send_request(fray_encounter *encounter, json_t *request);

/* The answer alone to {"ask": topic, "actor": actor}. `actor` may be NULL. */
json_t *ask_about(fray_encounter *encounter, const char *topic, const char *actor);

#endif
