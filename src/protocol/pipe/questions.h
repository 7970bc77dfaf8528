/* The requests of the pipe protocol that change nothing. */
#ifndef PIPE_QUESTIONS_H
#define PIPE_QUESTIONS_H

#include "formats/json/values.h"

/* The reply to {"ask": ...}, or NULL on failure. */
json_t *answer_ask(fray_encounter *encounter, const json_t *request, fray_error *error);

/* The legal commands of one creature, or of all for NOBODY. */
json_t *options_json(fray_encounter *encounter, CreatureId only);

#endif
