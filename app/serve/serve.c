/* `fray serve`: HTTP around fray_request. It decides who may ask and how much, and knows none of the routes.
 */
#include <civetweb.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app.h"
#include "serve/client.h"
#include "serve/page.h"

enum { USUAL_PORT = 8420, HIGHEST_PORT = 65535, STACK_BYTES = 8 << 20 };

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_LENGTH_REQUIRED = 411,
    HTTP_TOO_LARGE = 413,
    HTTP_TOO_MANY = 429,
    HTTP_SERVER_ERROR = 500
} HttpStatus;

static const char API_PATH[] = "/api/";

static char *port_text;

static struct poptOption own_options[] = {
    {"port", 0, POPT_ARG_STRING, &port_text, 0, "the port on 127.0.0.1 (8420; 0 takes a free one)", "N"},
    POPT_TABLEEND};

static fray_service *service;
static atomic_bool shutting_down;
static atomic_int requests_under_way;

static void send_text(struct mg_connection *connection, HttpStatus status, const char *type, const char *text)
{
    mg_printf(
        connection,
        "HTTP/1.1 %d %s\r\nContent-Type: %s; charset=utf-8\r\nContent-Length: %zu\r\nConnection: close\r\n"
        "Cache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n"
        "Content-Security-Policy: default-src 'self'; img-src 'self' data: blob:; "
        "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'\r\n\r\n",
        (int)status, mg_get_response_code_text(connection, (int)status), type, strlen(text));
    mg_write(connection, text, strlen(text));
}

/* The code and the message are this file's own words, which need no escaping. */
static void send_refusal(struct mg_connection *connection, HttpStatus status, const char *code,
                         const char *message)
{
    char text[256];
    snprintf(text, sizeof text, "{\"ok\":false,\"error\":{\"code\":\"%s\",\"message\":\"%s\"}}", code,
             message);
    send_text(connection, status, "application/json", text);
}

static HttpStatus status_of(const fray_error *error)
{
    static const struct {
        const char *code;
        HttpStatus status;
    } statuses[] = {{"too_many_fights", HTTP_TOO_MANY},
                    {"busy", HTTP_TOO_MANY},
                    {"no_such_fight", HTTP_NOT_FOUND},
                    {"not_found", HTTP_NOT_FOUND},
                    {"cancelled", HTTP_CONFLICT}};
    if (error->status == FRAY_OK)
        return HTTP_OK;
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++) {
        if (strcmp(error->code, statuses[i].code) == 0)
            return statuses[i].status;
    }
    return error->status == FRAY_FAILED ? HTTP_SERVER_ERROR : HTTP_BAD_REQUEST;
}

typedef struct {
    const char *route;
    char *body;
    size_t size;
    Client client;
    struct timespec last_look;
    char *reply;
    fray_error error;
} Call;

/* Looking at the socket is a system call, which is too dear to make at each step of a fight. */
static bool is_time_to_look(Call *call)
{
    static const double SECONDS_BETWEEN_LOOKS = 0.02, SECONDS_PER_NANOSECOND = 1e-9;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    double seconds = (double)(now.tv_sec - call->last_look.tv_sec) +
                     (double)(now.tv_nsec - call->last_look.tv_nsec) * SECONDS_PER_NANOSECOND;
    if (seconds < SECONDS_BETWEEN_LOOKS)
        return false;
    call->last_look = now;
    return true;
}

static bool is_still_wanted(void *context, uint64_t finished, uint64_t total)
{
    Call *call = context;
    return !shutting_down && !(is_time_to_look(call) && has_gone(call->client));
}

static void *make_call(void *argument)
{
    Call *call = argument;
    clock_gettime(CLOCK_MONOTONIC, &call->last_look);
    call->reply =
        fray_request(service, call->route, call->body, call->size, is_still_wanted, call, &call->error);
    return NULL;
}

/* Civetweb's own threads have stacks too small for the rules. */
static void call_on_a_large_stack(Call *call)
{
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) != 0)
        return;
    if (pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
        pthread_create(&thread, &attributes, make_call, call) == 0)
        pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
}

/* Returns how much came, which is less than `size` if the client stopped short. */
static size_t read_body(struct mg_connection *connection, char *body, size_t size)
{
    size_t filled = 0;
    while (filled < size) {
        int count = mg_read(connection, body + filled, size - filled);
        if (count <= 0)
            break;
        filled += (size_t)count;
    }
    return filled;
}

static void pass_to_service(struct mg_connection *connection, const struct mg_request_info *request)
{
    size_t size = (size_t)request->content_length;
    Call call = {.route = request->local_uri + strlen(API_PATH),
                 .body = malloc(size + 1),
                 .client = client_of(request)};
    if (call.body) {
        call.size = read_body(connection, call.body, size);
        call_on_a_large_stack(&call);
    }
    if (call.reply)
        send_text(connection, status_of(&call.error), "application/json", call.reply);
    else
        send_refusal(connection, HTTP_SERVER_ERROR, "out_of_memory", "out of memory");
    fray_free(call.reply);
    free(call.body);
}

static void answer_api(struct mg_connection *connection, const struct mg_request_info *request)
{
    if (strcmp(request->request_method, "POST") != 0)
        send_refusal(connection, HTTP_WRONG_METHOD, "bad_request", "the API takes POST");
    else if (request->content_length < 0)
        send_refusal(connection, HTTP_LENGTH_REQUIRED, "bad_request", "a request needs a Content-Length");
    else if (request->content_length > FRAY_MAX_BODY_BYTES)
        send_refusal(connection, HTTP_TOO_LARGE, "too_large", "a request is 8 MB at most");
    else
        pass_to_service(connection, request);
}

static void answer_file(struct mg_connection *connection, const char *method, const char *path)
{
    static const struct {
        const char *path, *type, *text;
    } files[] = {{"/", "text/html", page_html},
                 {"/page.js", "text/javascript", page_script},
                 {"/page.css", "text/css", page_style}};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        if (strcmp(path, files[i].path) == 0 && strcmp(method, "GET") == 0) {
            send_text(connection, HTTP_OK, files[i].type, files[i].text);
            return;
        }
    }
    send_refusal(connection, HTTP_NOT_FOUND, "not_found", "there is no such page");
}

static bool is_own_address(const char *given, const char *scheme, int port)
{
    static const char *const names[] = {"127.0.0.1", "localhost"};
    for (size_t i = 0; given && i < sizeof names / sizeof *names; i++) {
        char own[64];
        snprintf(own, sizeof own, "%s%s:%d", scheme, names[i], port);
        if (mg_strcasecmp(given, own) == 0)
            return true;
    }
    return false;
}

/* Another site's page, open in the same browser, must not be able to use the server. */
static bool comes_from_own_page(struct mg_connection *connection, int port)
{
    const char *origin = mg_get_header(connection, "Origin");
    return is_own_address(mg_get_header(connection, "Host"), "", port) &&
           (!origin || is_own_address(origin, "http://", port));
}

static int answer(struct mg_connection *connection)
{
    enum { HANDLED = 1 };
    const struct mg_request_info *request = mg_get_request_info(connection);
    const char *path = request->local_uri ? request->local_uri : "";
    requests_under_way++;
    if (!comes_from_own_page(connection, request->server_port))
        send_refusal(connection, HTTP_FORBIDDEN, "foreign",
                     "fray answers only its own page, at the address that it printed");
    else if (strncmp(path, API_PATH, strlen(API_PATH)) == 0)
        answer_api(connection, request);
    else
        answer_file(connection, request->request_method, path);
    requests_under_way--;
    return HANDLED;
}

/* Work under way gets a moment to tell its clients. Stopping civetweb in good order can take seconds, and
 * nothing is kept that would need it. */
static _Noreturn void shut_down(void)
{
    enum { MOST_PAUSES = 20, PAUSE_NANOSECONDS = 5000000 };
    shutting_down = true;
    for (int i = 0; i < MOST_PAUSES && requests_under_way; i++)
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
    _Exit(EXIT_DONE);
}

static int serve(const Arguments *arguments)
{
    uint64_t port = USUAL_PORT;
    if (port_text && !read_count("port", port_text, 0, HIGHEST_PORT, &port))
        return EXIT_BAD_INPUT;
    fray_error error;
    service = fray_service_new(&error);
    if (!service)
        return report_error(&error);

    /* Every thread inherits this mask, so the signals come only to sigwait. */
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);

    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", (int)port);
    const char *options[] = {"listening_ports", address, "num_threads", "64", "request_timeout_ms", "5000",
                             "tcp_nodelay",     "1",     NULL};
    mg_init_library(0);
    struct mg_context *server = mg_start(&(struct mg_callbacks){.begin_request = answer}, NULL, options);
    struct mg_server_port bound;
    if (!server || mg_get_server_ports(server, 1, &bound) != 1)
        return report_problem(EXIT_FAILED, address,
                              "cannot listen there; is fray running already? --port takes another");
    if (arguments->json)
        printf("{\"url\":\"http://127.0.0.1:%d/\"}\n", bound.port);
    else
        printf("fray is at http://127.0.0.1:%d/ until you press Ctrl-C.\n", bound.port);
    fflush(stdout);
    int ending;
    sigwait(&endings, &ending);
    shut_down();
}

const Command command_serve = {.name = "serve",
                               .subject = "",
                               .summary = "serve the web page on this machine",
                               .run = serve,
                               .own_options = own_options,
                               .needs_no_word = true};
