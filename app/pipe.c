#include "app.h"
#include "progress.h"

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

static int converse(fray_encounter *encounter)
{
    static char line[FRAY_MAX_REQUEST_BYTES + 1];
    int status = print_json(fray_pipe_progress(encounter));
    for (size_t length; !status && is_heard() && (length = read_line(line, sizeof line));)
        status = print_json(fray_pipe_reply(encounter, line, length));
    return status;
}

static int serve_pipe(const Arguments *arguments)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(arguments->subject, &error);
    fray_encounter *encounter = scenario ? fray_encounter_start(scenario, arguments->seed, &error) : NULL;
    if (encounter) {
        warn_of_unmodelled(scenario);
        fray_encounter_keep_history(encounter, UNDO_DEPTH);
        fray_encounter_stop_when(encounter, stop_if_unread, NULL);
    }
    int status = encounter ? converse(encounter) : report_file_error(arguments->subject, &error);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
    return status;
}

const Command command_pipe = {.name = "pipe",
                              .subject = "FILE",
                              .summary = "play a fight by JSON lines on standard input and output",
                              .run = serve_pipe,
                              .options = TAKES(SEED)};
