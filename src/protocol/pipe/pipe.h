/* The pipe protocol: one JSON request in, one reply out. docs/pipe.md describes it. */
#ifndef PIPE_PIPE_H
#define PIPE_PIPE_H

#include "formats/json/values.h"

/* The reply to one request, which may be a refusal. Returns NULL if memory ran out. */
json_t *pipe_reply_json(fray_encounter *encounter, json_t *request);

/* Who must decide and what it may do, or null once the fight is over. */
json_t *waiting_json(fray_encounter *encounter);

/* {"ok": false, "error": {"code", "message"}} */
json_t *refusal_json(const fray_error *error);

#endif
