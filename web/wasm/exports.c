/* What a worker calls: fray_request, on the one service of this instance. */
#include <emscripten.h>
#include <string.h>

#include "fray/fray.h"

/* clang-format off */
EM_JS(void, tell_progress, (double share), { Module.onProgress(share); })
/* clang-format on */

/* A worker hears nothing while it works, so work is cancelled by ending the worker. */
static bool pass_progress_on(void *context, uint64_t finished, uint64_t total)
{
    tell_progress((double)finished / (double)total);
    return true;
}

/* Returns a reply for the caller to free, or NULL if memory ran out. */
EMSCRIPTEN_KEEPALIVE char *answer(const char *route, const char *body)
{
    static fray_service *service;
    if (!service)
        service = fray_service_new(NULL);
    return fray_request(service, route, body, strlen(body), pass_progress_on, NULL, NULL);
}
