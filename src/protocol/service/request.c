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
    const char *name = text_at(request->body, "name");
    if (value && !json_is_string(value))
        *document = (SentDocument){.name = "", .text = ascii_json(value), .was_json = true};
    else
        *document =
            (SentDocument){.name = *name ? name : "the text", .text = copy_text(text_at(request->body, key))};
    if (!document->text)
        return out_of_memory(request->error);
    document->size = strlen(document->text);
    return true;
}

/* Each line of the message is one mistake. */
static void drop_places(char *message)
{
    for (char *line = message; line; line = strchr(line, '\n')) {
        line += strspn(line, "\n");
        const char *cause = line + strspn(line, ":0123456789 ");
        memmove(line, cause, strlen(cause) + 1);
    }
}

void close_sent_document(const Request *request, SentDocument *document)
{
    /* A line and a column mean nothing to one who sent no text. */
    if (document->was_json && request->error->status == FRAY_BAD_INPUT)
        drop_places(request->error->message);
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

static bool read_real(const Request *request, const char *key, double *number)
{
    const json_t *value = json_object_get(request->body, key);
    *number = json_number_value(value);
    return !value || json_is_null(value) || (json_is_number(value) && *number >= 0) ||
           set_error(request->error, FRAY_BAD_INPUT, "bad_request", "\"%s\" needs a number, 0 or more", key);
}

bool read_request_numbers(Request *request)
{
    RequestNumbers *numbers = &request->numbers;
    *numbers = (RequestNumbers){.seed = 1};
    return whole_number_at(request->body, "seed", 0, UINT64_MAX, &numbers->seed, request->error) &&
           whole_number_at(request->body, "trial", 0, INT64_MAX, &numbers->trial, request->error) &&
           whole_number_at(request->body, "trials", 0, INT64_MAX, &numbers->trials, request->error) &&
           whole_number_at(request->body, "fight", 0, INT64_MAX, &numbers->fight, request->error) &&
           whole_number_at(request->body, "ticket", 0, INT64_MAX, &numbers->ticket, request->error) &&
           read_real(request, "within_ms", &numbers->within_ms) && read_real(request, "win", &numbers->win) &&
           read_real(request, "death", &numbers->death);
}
