/* HTTP: who may ask, how much, and what is sent back. */
#include "serve/serve.h"

#include <civetweb.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_PORT = 8420, HIGHEST_PORT = 65535, STACK_BYTES = 8 << 20 };

static char *port_text;

static struct poptOption own_options[] = {
    {"port", 0, POPT_ARG_STRING, &port_text, 0, "the port on 127.0.0.1 (8420; 0 takes a free one)", "N"},
    POPT_TABLEEND};

static int send_text(struct mg_connection *connection, int status, const char *type, const char *text)
{
    mg_printf(
        connection,
        "HTTP/1.1 %d %s\r\nContent-Type: %s; charset=utf-8\r\nContent-Length: %zu\r\nConnection: close\r\n"
        "Cache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n"
        "Content-Security-Policy: default-src 'self'; img-src 'self' data:; frame-ancestors 'none'\r\n\r\n",
        status, mg_get_response_code_text(connection, status), type, strlen(text));
    mg_write(connection, text, strlen(text));
    return status;
}

/* Takes the reference. */
static int send_json(struct mg_connection *connection, int status, json_t *reply)
{
    char *text = json_dumps(reply, JSON_COMPACT | JSON_REAL_PRECISION(12));
    status = send_text(
        connection, text ? status : 500, "application/json",
        text ? text : "{\"ok\":false,\"error\":{\"code\":\"out_of_memory\",\"message\":\"out of memory\"}}");
    free(text);
    json_decref(reply);
    return status;
}

static int send_error(struct mg_connection *connection, int status, const char *code, const char *message)
{
    return send_json(connection, status,
                     json_pack("{sb s{ss ss}}", "ok", false, "error", "code", code, "message", message));
}

static bool is_own_address(const struct mg_request_info *info, const char *given, const char *scheme)
{
    static const char *const names[] = {"127.0.0.1", "localhost"};
    for (size_t i = 0; given && i < sizeof names / sizeof *names; i++) {
        char own[64];
        snprintf(own, sizeof own, "%s%s:%d", scheme, names[i], info->server_port);
        if (mg_strcasecmp(given, own) == 0)
            return true;
    }
    return false;
}

static size_t read_body(void *buffer, size_t size, void *connection)
{
    int count = mg_read(connection, buffer, size);
    return count < 0 ? (size_t)-1 : (size_t)count;
}

static int status_of(const fray_error *error)
{
    return strcmp(error->code, "too_many_fights") == 0 || strcmp(error->code, "busy") == 0 ? 429
           : strcmp(error->code, "no_such_fight") == 0                                     ? 404
           : strcmp(error->code, "cancelled") == 0                                         ? 409
           : error->status == FRAY_FAILED                                                  ? 500
                                                                                           : 400;
}

typedef struct {
    struct mg_connection *connection;
    Route *route;
    json_t *reply;
    fray_error error;
} Call;

static void *make_call(void *argument)
{
    Call *call = argument;
    json_error_t problem;
    json_t *request = json_load_callback(read_body, call->connection, JSON_REJECT_DUPLICATES, &problem);
    call->reply = json_is_object(request)
                      ? call->route(request, &call->error)
                      : refuse(&call->error, "bad_request", "the body must be a JSON object");
    json_decref(request);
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

static int answer_api(struct mg_connection *connection, const struct mg_request_info *info, Route *route)
{
    if (strcmp(info->request_method, "POST") != 0)
        return send_error(connection, 405, "bad_request", "the API takes POST");
    if (info->content_length < 0)
        return send_error(connection, 411, "bad_request", "a request needs a Content-Length");
    if (info->content_length > MOST_BODY_BYTES)
        return send_error(connection, 413, "too_large", "a request is 8 MB at most");
    Call call = {connection, route, NULL, {FRAY_FAILED, "out_of_memory", "out of memory"}};
    call_on_a_large_stack(&call);
    if (call.reply && !json_object_get(call.reply, "ok"))
        json_object_set_new(call.reply, "ok", json_true());
    return call.reply ? send_json(connection, 200, call.reply)
                      : send_error(connection, status_of(&call.error), call.error.code, call.error.message);
}

static int answer(struct mg_connection *connection)
{
    static const struct {
        const char *path, *type, *text;
    } files[] = {{"/", "text/html", page_html},
                 {"/page.js", "text/javascript", page_script},
                 {"/page.css", "text/css", page_style}};
    const struct mg_request_info *info = mg_get_request_info(connection);
    const char *origin = mg_get_header(connection, "Origin"), *path = info->local_uri ? info->local_uri : "";
    if (!is_own_address(info, mg_get_header(connection, "Host"), "") ||
        (origin && !is_own_address(info, origin, "http://")))
        return send_error(connection, 403, "foreign",
                          "fray answers only its own page, at the address that it printed");
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        if (strcmp(path, files[i].path) == 0 && strcmp(info->request_method, "GET") == 0)
            return send_text(connection, 200, files[i].type, files[i].text);
    }
    Route *route = strncmp(path, "/api/", strlen("/api/")) == 0 ? route_for(path + strlen("/api/")) : NULL;
    return route ? answer_api(connection, info, route)
                 : send_error(connection, 404, "not_found", "there is no such page");
}

static int serve(const Arguments *arguments)
{
    uint64_t port = USUAL_PORT;
    if (port_text && !read_count("port", port_text, 0, HIGHEST_PORT, &port))
        return EXIT_BAD_INPUT;
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", (int)port);
    const char *options[] = {"listening_ports", address, "num_threads", "64", "request_timeout_ms", "5000",
                             "tcp_nodelay",     "1",     NULL};
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    json_object_seed(0);
    mg_init_library(0);
    struct mg_context *server = mg_start(&(struct mg_callbacks){.begin_request = answer}, NULL, options);
    struct mg_server_port bound;
    if (!server || mg_get_server_ports(server, 1, &bound) != 1)
        return report_problem(EXIT_FAILED, address,
                              "cannot listen there; is fray running already? --port takes another");
    printf(arguments->json ? "{\"url\":\"http://127.0.0.1:%d/\"}\n"
                           : "fray is at http://127.0.0.1:%d/ until you press Ctrl-C.\n",
           bound.port);
    fflush(stdout);
    int ending;
    sigwait(&endings, &ending);
    cancel_all_work();
    mg_stop(server);
    close_all_fights();
    mg_exit_library();
    return EXIT_DONE;
}

const Command command_serve = {.name = "serve",
                               .subject = "",
                               .summary = "serve the web page on this machine",
                               .run = serve,
                               .own_options = own_options,
                               .needs_no_word = true};
