#include "requests.h"

#include <stdlib.h>
#include <string.h>

json_t *take_json(char *json)
{
    json_t *value = json ? json_loads(json, JSON_DECODE_ANY, NULL) : NULL;
    fray_free(json);
    return value;
}

json_t *send_request(fray_encounter *encounter, json_t *request)
{
    char *line = json_dumps(request, 0);
    json_t *reply = line ? take_json(fray_pipe_reply(encounter, line, strlen(line))) : NULL;
    free(line);
    json_decref(request);
    return reply;
}

json_t *ask_about(fray_encounter *encounter, const char *topic, const char *actor)
{
    json_t *reply = send_request(encounter, json_pack("{ss ss*}", "ask", topic, "actor", actor));
    json_t *answer = json_incref(json_object_get(reply, topic));
    json_decref(reply);
    return answer;
}
