/* Prints all that the library makes of each job, so that builds for two systems can be compared. A job is a
 * line of standard input, such as "sim examples/ambush.yaml", since Windows would not pass arguments as
 * UTF-8. */
#include <fray/fray.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

enum { SEEDS = 3, MOST_DECISIONS = 400, TRIALS = 64, FEW_TRIALS = 20, THREADS = 3, LONGEST_TEXT = 1 << 20 };

/* The allocator shows that memory comes back, and that other threads took part. */
static atomic_int blocks, threads_seen;

static void *counted_allocate(void *context, size_t size)
{
    static _Thread_local bool is_seen;
    if (!is_seen)
        threads_seen++;
    is_seen = true;
    blocks++;
    return malloc(size);
}

static void *counted_reallocate(void *context, void *block, size_t size)
{
    return realloc(block, size);
}

static void counted_deallocate(void *context, void *block)
{
    blocks--;
    free(block);
}

static void print(char *text)
{
    if (text && *text)
        puts(text);
    fray_free(text);
}

static void narrate(fray_encounter *fight)
{
    for (int i = 0; i < fray_encounter_event_count(fight); i++)
        print(fray_event_narrate(fray_encounter_event(fight, i), NULL));
}

static bool choose_blindly(fray_encounter *fight, int decision, fray_error *error)
{
    int count = fray_encounter_list_options(fight, error);
    return count > 0 &&
           fray_encounter_submit(fight, fray_encounter_option(fight, decision * 7919 % count), error);
}

/* The last seed's choices are blind, and so reach commands that the tactics never would. */
static void fights(const char *path, fray_error *error)
{
    fray_scenario *scenario = fray_scenario_load(path, error);
    for (uint64_t seed = 1; seed <= SEEDS && !error->status; seed++) {
        fray_encounter *fight = fray_encounter_start(scenario, seed, error);
        narrate(fight);
        for (int decision = 0; decision < MOST_DECISIONS && fray_encounter_waiting(fight); decision++) {
            if (!(seed == SEEDS ? choose_blindly(fight, decision, error) : fray_encounter_step(fight, error)))
                break;
            narrate(fight);
        }
        if (!error->status)
            print(fray_encounter_save(fight, error));
        fray_encounter_free(fight);
    }
    fray_scenario_free(scenario);
}

static fray_sim_options options_for(uint64_t trials, int threads)
{
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.seed = UINT64_C(0xFEDCBA9876543210);
    options.trials = trials;
    options.threads = threads;
    return options;
}

static void sim(const char *path, fray_error *error)
{
    fray_sim_options options = options_for(TRIALS, THREADS);
    fray_scenario *scenario = fray_scenario_load(path, error);
    fray_report *report = scenario ? fray_simulate(scenario, &options, error) : NULL;
    print(fray_report_json(report));
    fray_report_free(report);
    fray_scenario_free(scenario);
}

static void studies(const char *path, fray_error *error)
{
    fray_sim_options options = options_for(FEW_TRIALS, 0);
    fray_goal goal = FRAY_GOAL_INIT;
    goal.difficulty = "moderate";
    goal.proposals = 1;
    fray_scenario *scenario = fray_scenario_load(path, error);
    if (!scenario)
        return;
    print(fray_advise_json(scenario, &options, error));
    print(fray_balance_json(scenario, &goal, &options, error));
    print(fray_propose_json(scenario, &goal, &options, error));
    fray_scenario_free(scenario);
}

static void day(const char *path, fray_error *error)
{
    fray_sim_options options = options_for(FEW_TRIALS, THREADS);
    print(fray_day_json(path, &options, error));
}

static void test(const char *path, fray_error *error)
{
    print(fray_test_file_json(path, error));
}

static void check(const char *path, fray_error *error)
{
    fray_mistakes *mistakes = fray_check_file(path, error);
    print(fray_mistakes_json(mistakes));
    fray_mistakes_free(mistakes);
}

static void replay(const char *path, fray_error *error)
{
    fray_replay *log = fray_replay_open(path, error);
    const fray_event *event;
    while (log && fray_replay_next(log, &event, error) && event)
        print(fray_event_narrate(event, NULL));
    fray_replay_free(log);
}

static void import(const char *path, fray_error *error)
{
    static char text[LONGEST_TEXT];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    print(fray_import_json(path, text, size, error));
}

static void list(const char *kind, fray_error *error)
{
    print(fray_content_list_json(NULL, kind, error));
}

static void create(const char *path, fray_error *error)
{
    fray_write_file(path, "created\n", false, error);
}

static void replace(const char *path, fray_error *error)
{
    printf("%s\n", fray_write_replaces(path) ? "a file is there" : "nothing to replace");
    fray_write_file(path, "replaced\n", true, error);
}

static void run_job(const char *name, const char *subject, fray_error *error)
{
    static const struct {
        const char *name;
        void (*run)(const char *subject, fray_error *error);
    } jobs[] = {{"fights", fights}, {"sim", sim},       {"studies", studies}, {"day", day},
                {"test", test},     {"check", check},   {"replay", replay},   {"import", import},
                {"list", list},     {"create", create}, {"replace", replace}};
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++) {
        if (strcmp(jobs[i].name, name) == 0) {
            jobs[i].run(subject, error);
            return;
        }
    }
    fprintf(stderr, "transcript: no job is named %s\n", name);
    exit(2);
}

int main(void)
{
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    fray_set_allocator(counted_allocate, counted_reallocate, counted_deallocate, NULL, NULL);
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        printf("== %s", line);
        const char *name = strtok(line, " "), *subject = strtok(NULL, "\n");
        fray_error error = {0};
        run_job(name, subject, &error);
        if (error.status)
            printf("error: %s\n", error.message);
    }
    printf("== %d blocks are held; %s\n", blocks,
           threads_seen > 1 ? "other threads worked" : "one thread worked");
    return 0;
}
