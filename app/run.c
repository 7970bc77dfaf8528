/* `fray run` and `fray replay`: a fight told a line at a time. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "progress.h"

static bool write_log_line(FILE *log, char *line)
{
    bool written = line && fprintf(log, "%s\n", line) > 0;
    fray_free(line);
    return written;
}

static int explains;

static struct poptOption own_options[] = {
    {"explain", 0, POPT_ARG_NONE, &explains, 0, "say why the tactics make each choice", NULL}, POPT_TABLEEND};

/* Each line of reasons starts with the id of the creature that chose, and a colon. */
static bool is_viewers_own(const fray_world *view, char *line)
{
    fray_creature chooser = {.size = sizeof chooser};
    char *colon = strstr(line, ": ");
    if (!colon)
        return false;
    *colon = '\0';
    bool own = fray_world_find(view, line, &chooser) && chooser.known;
    *colon = ':';
    return own;
}

static void print_reason(Narrator *narrator, const char *reason)
{
    release_held(narrator);
    fputs(uses_colour() ? "\033[2m    ? " : "    ? ", stdout);
    print_safely(stdout, reason);
    puts(uses_colour() ? "\033[0m" : "");
}

static void print_reasons(Narrator *narrator, fray_encounter *encounter)
{
    const fray_world *view = fray_encounter_view(encounter, narrator->viewer, NULL);
    for (const char *rest = fray_encounter_reasons(encounter); *rest; rest += strcspn(rest, "\n") + 1) {
        char *line = strndup(rest, strcspn(rest, "\n"));
        if (!line)
            narrator->failed = true;
        else if (!narrator->viewer || is_viewers_own(view, line))
            print_reason(narrator, line);
        free(line);
    }
}

static int play_to_the_end(const Arguments *arguments, fray_encounter *encounter, FILE *log)
{
    fray_error error;
    Narrator narrator = {.viewer = arguments->view, .silent = arguments->json};
    bool logged = !log || write_log_line(log, fray_log_header(encounter));
    bool played = fray_encounter_automate(encounter, NULL, true, &error);
    fray_encounter_stop_when(encounter, log ? NULL : stop_if_unread, NULL);
    fray_encounter_explain(encounter, explains && !arguments->json);
    while (played && logged) {
        print_reasons(&narrator, encounter);
        for (int i = 0; i < fray_encounter_event_count(encounter); i++)
            narrate(&narrator, fray_encounter_event(encounter, i));
        logged = !log || write_log_line(log, fray_log_entry(encounter));
        if (!fray_encounter_waiting(encounter))
            break;
        played = fray_encounter_step(encounter, &error);
    }
    release_held(&narrator);
    if (!logged)
        return report_no_memory();
    if (!played || narrator.failed)
        return played ? report_no_memory() : report_error(&error);
    return arguments->json ? print_json(fray_encounter_view_json(encounter, arguments->view, NULL))
                           : EXIT_DONE;
}

/* The log is written once it is whole. That of a fight which failed is kept too, unless it would cost an
 * older one. A reader that stops early, such as `head`, ends the program only after that. */
static int play_and_write_log(const Arguments *arguments, fray_encounter *encounter)
{
    char *text = NULL;
    size_t size = 0;
    FILE *log = open_memstream(&text, &size);
    if (!log)
        return report_no_memory();
    sigset_t closed_pipe, before;
    sigemptyset(&closed_pipe);
    sigaddset(&closed_pipe, SIGPIPE);
    sigprocmask(SIG_BLOCK, &closed_pipe, &before);
    int status = play_to_the_end(arguments, encounter, log);
    if (fclose(log) != 0 || !text)
        status = report_no_memory();
    else if (status == EXIT_DONE)
        status = write_file(arguments->log, text, true);
    else
        fray_write_file(arguments->log, text, false, NULL);
    free(text);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return status;
}

static int play_with_log(const Arguments *arguments, fray_encounter *encounter)
{
    fray_error error;
    if (arguments->view && !fray_encounter_view(encounter, arguments->view, &error))
        return report_problem(EXIT_BAD_INPUT, "--view", error.message);
    if (!arguments->log)
        return play_to_the_end(arguments, encounter, NULL);
    if (!is_safe_to_replace(arguments->log, "{\"format\":\"fray-log\""))
        return report_problem(EXIT_BAD_INPUT, arguments->log,
                              "this file is not a fray log, so it is left alone; name another for --log");
    return play_and_write_log(arguments, encounter);
}

static int run_fight(const Arguments *arguments)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(arguments->subject, &error);
    bool saved = scenario && fray_scenario_is_saved(scenario);
    fray_encounter *encounter = saved ? fray_encounter_start(scenario, 0, &error)
                                : scenario
                                    ? fray_encounter_new(scenario, arguments->seed, arguments->trial, &error)
                                    : NULL;
    if (encounter)
        warn_of_unmodelled(scenario);
    bool ready = encounter && (saved || (fray_encounter_automate(encounter, NULL, true, &error) &&
                                         fray_encounter_begin(encounter, &error)));
    int status = ready && saved && arguments->log
                     ? report_problem(EXIT_BAD_INPUT, "--log",
                                      "a log starts where its fight does, so a save cannot have one")
                 : ready ? play_with_log(arguments, encounter)
                         : report_file_error(arguments->subject, &error);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
    return status;
}

static int replay_log(const Arguments *arguments)
{
    fray_error error;
    fray_replay *replay = fray_replay_open(arguments->subject, &error);
    Narrator narrator = {.viewer = arguments->view, .silent = arguments->json};
    const fray_event *event = NULL;
    bool sound = replay != NULL;
    while (sound && (sound = fray_replay_next(replay, &event, &error)) && event)
        narrate(&narrator, event);
    release_held(&narrator);
    if (sound && !fray_replay_is_over(replay))
        report_problem(EXIT_DONE, arguments->subject,
                       "the log is cut off before the fight ends; this is up to its last whole command");
    int status = !sound            ? report_error(&error)
                 : narrator.failed ? report_no_memory()
                 : arguments->json ? print_json(fray_replay_state_json(replay))
                                   : EXIT_DONE;
    fray_replay_free(replay);
    return status;
}

const Command command_run = {.name = "run",
                             .subject = "FILE",
                             .summary = "narrate one fight, roll by roll",
                             .run = run_fight,
                             .options = TAKES(SEED) | TAKES(TRIAL) | TAKES(LOG) | TAKES(VIEW),
                             .own_options = own_options};

const Command command_replay = {.name = "replay",
                                .subject = "LOG",
                                .summary = "tell a logged fight again, from its events alone",
                                .run = replay_log};
