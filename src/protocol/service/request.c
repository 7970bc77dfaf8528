#include "protocol/service/request.h"

#include <string.h>

#include "formats/json/documents.h"

json_t *refuse(const Request *request, const char *code, const char *message)
{
    set_error(request->error, FRAY_BAD_INPUT, code, "%s", message);
    return NULL;
}

json_t *parse_and_free(char *line)
{
    json_t *value = line ? json_loads(line, JSON_DECODE_ANY, NULL) : NULL;
    fray_free(line);
    return value;
}

bool open_sent_document(const Request *request, const char *key, SentDocument *document)
{
    const json_t *value = json_object_get(request->body, key);
    const char *name = text_in(request->body, "name");
    if (value && !json_is_string(value))
        *document = (SentDocument){.name = "", .text = ascii_json(value), .was_json = true};
    else
        *document =
            (SentDocument){.name = *name ? name : "the text", .text = strdup(text_in(request->body, key))};
    if (!document->text)
        return out_of_memory(request->error);
    document->size = strlen(document->text);
    return true;
}

void close_sent_document(const Request *request, SentDocument *document)
{
    /* A line and a column mean nothing to one who sent no text. */
    if (document->was_json && request->error->status == FRAY_BAD_INPUT) {
        char *message = request->error->message;
        const char *cause = message + strspn(message, ":0123456789 ");
        memmove(message, cause, strlen(cause) + 1);
    }
    fray_free(document->text);
}

fray_scenario *scenario_in(const Request *request)
{
    if (!json_object_get(request->body, "scenario")) {
        refuse(request, "bad_request", "the request needs a \"scenario\"");
        return NULL;
    }
    SentDocument document;
    if (!open_sent_document(request, "scenario", &document))
        return NULL;
    fray_scenario *scenario =
        fray_scenario_parse(document.name, document.text, document.size, request->error);
    close_sent_document(request, &document);
    return scenario;
}

uint64_t seed_in(const Request *request)
{
    const json_t *seed = json_object_get(request->body, "seed");
    if (json_is_string(seed))
        return strtoull(json_string_value(seed), NULL, 10);
    return seed ? (uint64_t)json_integer_value(seed) : 1;
}
