/* Whether the client of a request is still there to hear the reply. */
#ifndef APP_SERVE_CLIENT_H
#define APP_SERVE_CLIENT_H

#include <civetweb.h>
#include <stdbool.h>

typedef struct {
    int socket; /* -1 if it was not found */
} Client;

Client client_of(const struct mg_request_info *request);

/* Ask only once the request's body has been read. It never waits. */
bool has_gone(Client client);

#endif
