/* One request to the service, and the keys that several routes read from it. */
#ifndef SERVICE_REQUEST_H
#define SERVICE_REQUEST_H

#include "formats/json/values.h"
#include "fray/requests.h"

typedef struct Work Work;
typedef struct OpenFights OpenFights;
typedef struct WorkList WorkList;

/* The numbers of a request. Those that it does not give are 0, but for the seed, which is 1. */
typedef struct {
    uint64_t seed, trial, trials, fight, ticket;
    double within_ms, win, death;
} RequestNumbers;

typedef struct {
    json_t *body;
    RequestNumbers numbers;
    WorkList *works;
    OpenFights *fights;
    fray_progress *progress; /* may be NULL */
    void *context;
    fray_error *error; /* never NULL */
} Request;

/* Returns the reply without its "ok", or NULL. With NULL, it fills in the error unless memory ran out. */
typedef json_t *Route(const Request *request);

/* Fills in the error and returns NULL. */
json_t *refuse(const Request *request, const char *code, const char *message);

/* Parses and frees a line of JSON from the library. NULL gives NULL. */
json_t *parse_and_free(char *line);

/* A document in a request: the text of a file, or JSON that stands for it. */
typedef struct {
    const char *name; /* for messages */
    char *text;
    size_t size;
    bool was_json;
} SentDocument;

bool open_sent_document(const Request *request, const char *key, SentDocument *document);
void close_sent_document(const Request *request, SentDocument *document);

/* Returns NULL on failure. */
fray_scenario *scenario_in(const Request *request);

/* Fills in `numbers`. A value of the wrong kind is refused, so that it is never taken for 0. */
bool read_request_numbers(Request *request);

#endif
