#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "progress.h"
#include "requests.h"

/* A long line that could not be written leaves nothing to flush. */
static bool is_heard(void)
{
    return fflush(stdout) == 0 && !ferror(stdout);
}

/* Of a line that is too long it keeps only enough to have it refused. Returns 0 at the end. */
static size_t read_line(char *line, size_t room)
{
    size_t length = 0;
    for (int byte = 0; byte != '\n' && (byte = getchar()) != EOF;) {
        if (length < room)
            line[length++] = (char)byte;
    }
    return length;
}

/* The fight under way, which a request can replace with the next. */
typedef struct {
    const Arguments *arguments;
    fray_scenario *scenario;
    fray_encounter *encounter;
} Session;

static void end_fight(Session *session)
{
    fray_encounter_free(session->encounter);
    fray_scenario_free(session->scenario);
}

/* Takes the scenario. If it cannot be started, the fight under way goes on. */
static bool start_fight(Session *session, fray_scenario *scenario, uint64_t seed, fray_error *error)
{
    fray_encounter *encounter = scenario ? fray_encounter_start(scenario, seed, error) : NULL;
    if (!encounter) {
        fray_scenario_free(scenario);
        return false;
    }
    end_fight(session);
    session->scenario = scenario;
    session->encounter = encounter;
    warn_of_unmodelled(scenario);
    fray_encounter_keep_history(encounter, UNDO_DEPTH);
    fray_encounter_stop_when(encounter, stop_if_unread, NULL);
    return true;
}

/* Takes the reference. */
static int print_reply(json_t *reply)
{
    int status = reply && json_dumpf(reply, stdout, JSON_COMPACT) == 0 ? EXIT_DONE : EXIT_FAILED;
    putchar('\n');
    json_decref(reply);
    return status;
}

static int refuse(const char *code, const char *message)
{
    return print_reply(json_pack("{sb s{ss ss}}", "ok", false, "error", "code", code, "message", message));
}

static int answer_start(Session *session, const json_t *source, uint64_t seed)
{
    fray_error error = {.code = "out_of_memory", .message = "out of memory"};
    char *text = json_dumps(source, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    bool started =
        text && start_fight(session, fray_scenario_parse("start", text, strlen(text), &error), seed, &error);
    free(text);
    return started ? print_json(fray_pipe_progress(session->encounter)) : refuse(error.code, error.message);
}

static bool is_still_read(void *context, uint64_t finished, uint64_t total)
{
    return !stop_if_unread(context);
}

static int answer_simulate(const Session *session, const json_t *trials, uint64_t seed)
{
    if (json_integer_value(trials) < 1)
        return refuse("bad_request", "\"simulate\" is a number of trials");
    fray_error error;
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = (uint64_t)json_integer_value(trials);
    options.seed = seed;
    options.progress = is_still_read;
    fray_report *report = fray_simulate(session->scenario, &options, &error);
    if (!report)
        return refuse(error.code, error.message);
    json_t *reply = json_pack("{sb so}", "ok", true, "report", take_json(fray_report_json(report)));
    fray_report_free(report);
    return print_reply(reply);
}

/* The library answers all that is about the one fight. */
static int answer(Session *session, const char *line, size_t length)
{
    json_t *request = length <= FRAY_MAX_REQUEST_BYTES ? json_loadb(line, length, 0, NULL) : NULL;
    const json_t *start = json_object_get(request, "start"), *trials = json_object_get(request, "simulate"),
                 *given = json_object_get(request, "seed");
    uint64_t seed = given ? (uint64_t)json_integer_value(given) : session->arguments->seed;
    int status;
    if (!start && !trials)
        status = print_json(fray_pipe_reply(session->encounter, line, length));
    else if (json_object_size(request) != (given ? 2 : 1) ||
             (given && (!json_is_integer(given) || json_integer_value(given) < 0)))
        status = refuse("bad_request",
                        "\"start\" and \"simulate\" each stand alone, or with a whole number for \"seed\"");
    else
        status = start ? answer_start(session, start, seed) : answer_simulate(session, trials, seed);
    json_decref(request);
    return status;
}

static int serve_pipe(const Arguments *arguments)
{
    static char line[FRAY_MAX_REQUEST_BYTES + 1];
    fray_error error;
    Session session = {.arguments = arguments};
    if (!start_fight(&session, fray_scenario_load(arguments->subject, &error), arguments->seed, &error))
        return report_file_error(arguments->subject, &error);
    int status = print_json(fray_pipe_progress(session.encounter));
    for (size_t length; !status && is_heard() && (length = read_line(line, sizeof line));)
        status = answer(&session, line, length);
    end_fight(&session);
    return status;
}

const Command command_pipe = {.name = "pipe",
                              .subject = "FILE",
                              .summary = "play a fight by JSON lines on standard input and output",
                              .run = serve_pipe,
                              .options = TAKES(SEED)};
