/* A report in plain words. */
#ifndef SIM_VERDICT_H
#define SIM_VERDICT_H

#include "formats/json/values.h"

/* A list of sentences. They are drawn from the rest of the report's JSON, so they cannot disagree with it. */
json_t *verdict_json(const json_t *report);

/* Adds the writer's text to the list, if there is any, and empties the writer. */
void push_sentence(json_t **sentences, Writer *out);

#endif
