#include <inttypes.h>
#include <unistd.h>

#include "app.h"

static void show_progress(void *context, uint64_t finished, uint64_t trials)
{
    int *shown = context, percent = (int)(100 * finished / trials);
    if (percent == *shown)
        return;
    *shown = percent;
    fputs("\r[", stderr);
    print_bar(stderr, percent / 100.0, 30);
    fprintf(stderr, "] %" PRIu64 " of %" PRIu64, finished, trials);
}

static int print_as_text(char *json, const char *file)
{
    json_t *report = json ? json_loads(json, 0, NULL) : NULL;
    fray_free(json);
    if (!report)
        return report_no_memory();
    print_report(report, file);
    json_decref(report);
    return EXIT_DONE;
}

static int simulate(const Arguments *arguments)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(arguments->subject, &error);
    if (!scenario)
        return report_error(&error);
    int shown = -1;
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.seed = arguments->seed;
    options.trials = arguments->trials;
    options.threads = (int)arguments->threads;
    options.progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    options.context = &shown;
    fray_report *report = fray_simulate(scenario, &options, &error);
    if (shown >= 0)
        fputs("\r\033[K", stderr);
    int status = !report           ? report_error(&error)
                 : arguments->json ? print_json(fray_report_json(report))
                                   : print_as_text(fray_report_json(report), arguments->subject);
    fray_report_free(report);
    fray_scenario_free(scenario);
    return status;
}

const Command command_sim = {.name = "sim",
                             .subject = "FILE",
                             .summary = "simulate a scenario many times, and report the odds",
                             .run = simulate,
                             .options = TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS)};
