/* The routes that answer at once. */
#include <stdlib.h>
#include <string.h>

#include "serve/serve.h"

json_t *refuse(fray_error *error, const char *code, const char *message)
{
    error->status = FRAY_BAD_INPUT;
    snprintf(error->code, sizeof error->code, "%s", code);
    snprintf(error->message, sizeof error->message, "%s", message);
    return NULL;
}

/* A value is sent as JSON, or as the text of a file. */
static char *text_of(const json_t *value)
{
    return json_is_string(value) ? strdup(json_string_value(value))
           : value               ? json_dumps(value, JSON_ENSURE_ASCII | JSON_ENCODE_ANY)
                                 : strdup("");
}

/* A line and a column mean nothing to one who sent no text. */
static void drop_place(const json_t *value, fray_error *error)
{
    size_t place = json_is_string(value) ? 0 : strspn(error->message, ":0123456789 ");
    memmove(error->message, error->message + place, strlen(error->message + place) + 1);
}

static const char *name_for(const json_t *request, const json_t *value)
{
    return !json_is_string(value) ? "" : *text_at(request, "name") ? text_at(request, "name") : "the text";
}

fray_scenario *scenario_in(const json_t *request, fray_error *error)
{
    const json_t *value = json_object_get(request, "scenario");
    if (!value) {
        refuse(error, "bad_request", "the request needs a \"scenario\"");
        return NULL;
    }
    char *text = text_of(value);
    fray_scenario *scenario =
        text ? fray_scenario_parse(name_for(request, value), text, strlen(text), error) : NULL;
    if (!scenario)
        drop_place(value, error);
    free(text);
    return scenario;
}

uint64_t seed_in(const json_t *request)
{
    const json_t *seed = json_object_get(request, "seed");
    return json_is_string(seed) ? strtoull(json_string_value(seed), NULL, 10)
           : seed               ? (uint64_t)json_integer_value(seed)
                                : 1;
}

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

static json_t *route_list(json_t *request, fray_error *error)
{
    return under("list", take_json(fray_content_list_json(NULL, text_at(request, "kind"), error)));
}

static json_t *route_show(json_t *request, fray_error *error)
{
    fray_scenario *scenario = json_object_get(request, "scenario") ? scenario_in(request, error) : NULL;
    json_t *reply =
        scenario || !json_object_get(request, "scenario")
            ? under("text", take_text(fray_content_describe(scenario, text_at(request, "id"), error)))
            : NULL;
    fray_scenario_free(scenario);
    return reply;
}

static json_t *route_layout(json_t *request, fray_error *error)
{
    fray_scenario *scenario = scenario_in(request, error);
    json_t *layout = scenario ? take_json(fray_scenario_layout_json(scenario, error)) : NULL;
    fray_scenario_free(scenario);
    return layout;
}

typedef char *Conversion(const char *name, const char *text, size_t size, fray_error *error);

static char *converted(Conversion *conversion, const json_t *request, const char *key, fray_error *error)
{
    const json_t *value = json_object_get(request, key);
    char *text = text_of(value),
         *result = text ? conversion(name_for(request, value), text, strlen(text), error) : NULL;
    if (!result)
        drop_place(value, error);
    free(text);
    return result;
}

static json_t *route_read(json_t *request, fray_error *error)
{
    return under("value", take_json(converted(fray_text_as_json, request, "text", error)));
}

static json_t *route_write(json_t *request, fray_error *error)
{
    return under("text", take_text(converted(fray_text_as_yaml, request, "value", error)));
}

static json_t *route_character(json_t *request, fray_error *error)
{
    return take_json(converted(fray_character_json, request, "choices", error));
}

static json_t *route_import(json_t *request, fray_error *error)
{
    return take_json(converted(fray_import_json, request, "text", error));
}

Route *route_for(const char *name)
{
    static const struct {
        const char *name;
        Route *route;
    } routes[] = {{"list", route_list},         {"show", route_show},     {"layout", route_layout},
                  {"read", route_read},         {"write", route_write},   {"character", route_character},
                  {"import", route_import},     {"sim", route_sim},       {"balance", route_balance},
                  {"progress", route_progress}, {"cancel", route_cancel}, {"watch", route_watch},
                  {"open", route_open},         {"play", route_play},     {"close", route_close}};
    for (size_t i = 0; i < sizeof routes / sizeof *routes; i++) {
        if (strcmp(routes[i].name, name) == 0)
            return routes[i].route;
    }
    return NULL;
}
