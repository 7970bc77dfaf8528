/* Most of the library behind one function, for a web page or a binding: a request in, and a reply out.
 * docs/web.md lists the routes. No request reads or writes a file, and none needs a second thread. */
#ifndef FRAY_REQUESTS_H
#define FRAY_REQUESTS_H

#include "sim.h"

enum { FRAY_MAX_BODY_BYTES = 8 << 20 };

/* What lasts between requests: the open fights, and the work under way. Any number of threads can share one.
 */
typedef struct fray_service fray_service;

/* Returns NULL on failure. */
FRAY_API fray_service *fray_service_new(fray_error *error);

/* Closes its fights. No request may be under way. */
FRAY_API void fray_service_free(fray_service *service);

/* Answers a `route`, such as "sim", whose `body` is `size` bytes of JSON. Returns one line of JSON for the
 * caller to fray_free, or NULL if memory ran out. A refusal is a reply too, {"ok": false, "error": ...}, and
 * it also fills `error`, whose status is otherwise FRAY_OK.
 *
 * `progress` may be NULL. It is called often during long work, and returning false cancels that work. */
FRAY_API char *fray_request(fray_service *service, const char *route, const char *body, size_t size,
                            fray_progress *progress, void *context, fray_error *error);

#endif
