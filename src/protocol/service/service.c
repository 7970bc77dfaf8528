/* The way in: finds a request's route, and turns what comes of it into a reply. */
#include <string.h>

#include "protocol/pipe/pipe.h"
#include "protocol/service/editing.h"
#include "protocol/service/fights.h"
#include "protocol/service/lookups.h"
#include "protocol/service/odds.h"
#include "protocol/service/watch.h"
#include "protocol/service/work.h"

struct fray_service {
    WorkList *works;
    OpenFights *fights;
};

static const struct {
    const char *name;
    Route *answer;
} routes[] = {
    {"list", route_list},         {"show", route_show},     {"layout", route_layout},
    {"read", route_read},         {"write", route_write},   {"character", route_character},
    {"import", route_import},     {"sim", route_sim},       {"balance", route_balance},
    {"progress", route_progress}, {"cancel", route_cancel}, {"watch", route_watch},
    {"open", route_open},         {"play", route_play},     {"close", route_close},
    {"advise", route_advise},     {"check", route_check},   {"definition", route_definition},
    {"words", route_words},       {"day", route_day},       {"shard", route_shard},
    {"merge", route_merge},
};

fray_service *fray_service_new(fray_error *error)
{
    json_object_seed(0); /* Jansson must be seeded before several threads use it. */
    fray_service *service = allocate(sizeof *service);
    if (service) {
        *service = (fray_service){.works = work_list_new(), .fights = open_fights_new()};
        if (service->works && service->fights)
            return service;
    }
    fray_service_free(service);
    out_of_memory(error);
    return NULL;
}

void fray_service_free(fray_service *service)
{
    if (!service)
        return;
    open_fights_free(service->fights);
    work_list_free(service->works);
    deallocate(service);
}

static Route *route_named(const char *name)
{
    for (int i = 0; name && i < COUNT_OF(routes); i++) {
        if (strcmp(routes[i].name, name) == 0)
            return routes[i].answer;
    }
    return NULL;
}

static json_t *answer(Request *request, const char *route_name, const char *body, size_t size)
{
    Route *route = route_named(route_name);
    if (!route)
        return refuse(request, "not_found", "there is no such route");
    if (size > FRAY_MAX_BODY_BYTES)
        return refuse(request, "too_large", "a request is 8 MB at most");
    request->body = body ? parse_line(body, size, NULL) : NULL;
    if (!request->body)
        return refuse(request, "bad_request", "the body must be a JSON object");
    json_t *reply = read_request_numbers(request) ? route(request) : NULL;
    json_decref(request->body);
    if (reply && !json_object_get(reply, "ok"))
        put(&reply, "ok", json_true());
    return reply;
}

char *fray_request(fray_service *service, const char *route, const char *body, size_t size,
                   fray_progress *progress, void *context, fray_error *error)
{
    if (IS_MISSING(service, error))
        return NULL;
    fray_error problem = {.status = FRAY_OK};
    Request request = {.works = service->works,
                       .fights = service->fights,
                       .progress = progress,
                       .context = context,
                       .error = &problem};
    char *reply = dump_line(answer(&request, route, body, size));
    if (reply) {
        problem = (fray_error){.status = FRAY_OK};
    } else {
        if (problem.status == FRAY_OK)
            out_of_memory(&problem);
        reply = dump_line(refusal_json(&problem));
    }
    if (error)
        *error = problem;
    return reply;
}
