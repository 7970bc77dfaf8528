/* `fray run` and `fray replay`: a fight told a line at a time. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "app.h"

typedef struct {
    const Arguments *arguments;
    char *held; /* the latest step of a move, kept back in case the move goes on */
    bool failed;
} Narrator;

static void release_held(Narrator *narrator)
{
    if (narrator->held) {
        fputs("    ", stdout);
        print_safely(stdout, narrator->held);
        puts("");
    }
    fray_free(narrator->held);
    narrator->held = NULL;
}

static bool continues_move(const char *held, const char *line)
{
    const char *square = strrchr(line, '[');
    return held && square && strncmp(held, line, (size_t)(square - line)) == 0;
}

static void narrate(Narrator *narrator, const fray_event *event)
{
    if (narrator->arguments->json)
        return;
    const char *kind = fray_event_kind(event);
    char *line = fray_event_narrate(event, narrator->arguments->view);
    narrator->failed |= !line;
    if (line && *line && strcmp(kind, "moves") == 0) {
        if (!continues_move(narrator->held, line))
            release_held(narrator);
        fray_free(narrator->held);
        narrator->held = line;
        return;
    }
    if (line && *line) {
        release_held(narrator);
        if (strcmp(kind, "round") == 0 || strcmp(kind, "fight_ends") == 0) {
            puts("");
            print_heading(line);
        } else {
            fputs(strcmp(kind, "turn_starts") == 0 ? "  " : "    ", stdout);
            print_safely(stdout, line);
            puts("");
        }
    }
    fray_free(line);
}

/* A slip such as `--log ambush.yaml` must not cost the user that file. */
static bool is_safe_to_replace(const char *path)
{
    static const char opening[] = "{\"format\":\"fray-log\"";
    char start[sizeof opening] = "";
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !status.st_size)
        return true;
    FILE *file = fopen(path, "rb");
    bool is_log = file && fread(start, 1, sizeof start - 1, file) && strcmp(start, opening) == 0;
    if (file)
        fclose(file);
    return is_log;
}

static bool write_log_line(FILE *log, char *line)
{
    bool written = line && fprintf(log, "%s\n", line) > 0 && fflush(log) == 0;
    fray_free(line);
    return written;
}

static int play_to_the_end(const Arguments *arguments, fray_encounter *encounter, FILE *log)
{
    fray_error error;
    Narrator narrator = {arguments, NULL, false};
    bool logged = !log || write_log_line(log, fray_log_header(encounter));
    bool played =
        fray_encounter_automate(encounter, NULL, true, &error) && fray_encounter_begin(encounter, &error);
    while (played && logged) {
        for (int i = 0; i < fray_encounter_event_count(encounter); i++)
            narrate(&narrator, fray_encounter_event(encounter, i));
        logged = !log || write_log_line(log, fray_log_entry(encounter));
        if (!fray_encounter_waiting(encounter))
            break;
        played = fray_encounter_step(encounter, &error);
    }
    release_held(&narrator);
    if (!logged)
        return report_problem(EXIT_FAILED, arguments->log, strerror(errno));
    if (!played || narrator.failed)
        return played ? report_no_memory() : report_error(&error);
    return arguments->json ? print_json(fray_encounter_state_json(encounter)) : EXIT_DONE;
}

static int play_with_log(const Arguments *arguments, fray_encounter *encounter)
{
    fray_error error;
    if (arguments->view && !fray_encounter_automate(encounter, arguments->view, true, &error))
        return report_problem(EXIT_BAD_INPUT, "--view", error.message);
    if (!arguments->log)
        return play_to_the_end(arguments, encounter, NULL);
    if (!is_safe_to_replace(arguments->log))
        return report_problem(EXIT_BAD_INPUT, arguments->log,
                              "this file is not a fray log, so it is left alone; name another for --log");
    FILE *log = fopen(arguments->log, "wb");
    if (!log)
        return report_problem(EXIT_FAILED, arguments->log, strerror(errno));
    int status = play_to_the_end(arguments, encounter, log);
    return fclose(log) == 0 || status ? status : report_problem(EXIT_FAILED, arguments->log, strerror(errno));
}

static int run_fight(const Arguments *arguments)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(arguments->subject, &error);
    fray_encounter *encounter =
        scenario ? fray_encounter_new(scenario, arguments->seed, arguments->trial, &error) : NULL;
    if (encounter)
        warn_of_unmodelled(scenario);
    int status = encounter ? play_with_log(arguments, encounter) : report_error(&error);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
    return status;
}

static int replay_log(const Arguments *arguments)
{
    fray_error error;
    fray_replay *replay = fray_replay_open(arguments->subject, &error);
    Narrator narrator = {arguments, NULL, false};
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
                             .options = TAKES(SEED) | TAKES(TRIAL) | TAKES(LOG) | TAKES(VIEW)};

const Command command_replay = {.name = "replay",
                                .subject = "LOG",
                                .summary = "tell a logged fight again, from its events alone",
                                .run = replay_log};
