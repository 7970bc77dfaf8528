#include "protocol/service/lookups.h"

#include "fray/fray.h"

/* Takes the reference. A NULL value gives NULL. */
static json_t *under(const char *key, json_t *value)
{
    return value ? json_pack("{so}", key, value) : NULL;
}

static json_t *take_text(char *text)
{
    json_t *value = text ? json_string(text) : NULL;
    fray_free(text);
    return value;
}

json_t *route_list(const Request *request)
{
    const char *kind = text_at(request->body, "kind");
    return under("list", parse_and_free(fray_content_list_json(NULL, kind, request->error)));
}

json_t *route_show(const Request *request)
{
    fray_scenario *scenario = NULL;
    if (json_object_get(request->body, "scenario")) {
        scenario = scenario_in(request);
        if (!scenario)
            return NULL;
    }
    json_t *entry =
        parse_and_free(fray_content_describe_json(scenario, text_at(request->body, "id"), request->error));
    fray_scenario_free(scenario);
    json_t *reply = under("text", json_incref(json_object_get(entry, "description")));
    json_object_del(entry, "description");
    put(&reply, "entry", entry);
    return reply;
}

json_t *route_layout(const Request *request)
{
    fray_scenario *scenario = scenario_in(request);
    if (!scenario)
        return NULL;
    json_t *layout = parse_and_free(fray_scenario_layout_json(scenario, request->error));
    fray_scenario_free(scenario);
    return layout;
}

typedef char *Conversion(const char *name, const char *text, size_t size, fray_error *error);

static char *convert(const Request *request, const char *key, Conversion *conversion)
{
    SentDocument document;
    if (!open_sent_document(request, key, &document))
        return NULL;
    char *result = conversion(document.name, document.text, document.size, request->error);
    close_sent_document(request, &document);
    return result;
}

json_t *route_read(const Request *request)
{
    return under("value", parse_and_free(convert(request, "text", fray_text_as_json)));
}

json_t *route_write(const Request *request)
{
    return under("text", take_text(convert(request, "value", fray_text_as_yaml)));
}

json_t *route_character(const Request *request)
{
    return parse_and_free(convert(request, "choices", fray_character_json));
}

json_t *route_import(const Request *request)
{
    return parse_and_free(convert(request, "text", fray_import_json));
}
