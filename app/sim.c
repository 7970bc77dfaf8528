#include <string.h>

#include "answers.h"

enum { MOST_TRIALS = 1000000000 };

static char *precision_text, *play_text;

static struct poptOption own_options[] = {
    {"precision", 0, POPT_ARG_STRING, &precision_text, 0,
     "run until the chance to win is known to this much either way, such as 0.5%", "P"},
    {"play", 0, POPT_ARG_STRING, &play_text, 0,
     "which fights to try again with worse and better tactics (sample)", "none|sample|full"},
    POPT_TABLEEND};

static bool read_play(fray_play *play)
{
    static const char *const words[] = {
        [FRAY_PLAY_SAMPLE] = "sample", [FRAY_PLAY_NONE] = "none", [FRAY_PLAY_FULL] = "full"};
    for (*play = FRAY_PLAY_SAMPLE; *play <= FRAY_PLAY_FULL; ++*play) {
        if (!play_text || strcmp(play_text, words[*play]) == 0)
            return true;
    }
    report_problem(EXIT_BAD_INPUT, play_text, "--play takes none, sample or full");
    return false;
}

static int simulate(const Arguments *arguments)
{
    fray_sim_options options = begin_run(arguments);
    if (!read_share("precision", precision_text, &options.precision) || !read_play(&options.play))
        return EXIT_BAD_INPUT;
    if (precision_text && !arguments->trials_given)
        options.trials = MOST_TRIALS;
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(arguments->subject, &error);
    fray_report *report = scenario ? fray_simulate(scenario, &options, &error) : NULL;
    end_run();
    int status = report ? print_report_json(fray_report_json(report), arguments, arguments->subject)
                        : report_error(&error);
    if (status == EXIT_DONE && fray_report_cancelled(report))
        status =
            report_problem(EXIT_FAILED, "fray", "interrupted; the report is of the fights that finished");
    fray_report_free(report);
    fray_scenario_free(scenario);
    return status;
}

const Command command_sim = {.name = "sim",
                             .subject = "FILE",
                             .summary = "simulate a scenario many times, and report the odds",
                             .run = simulate,
                             .options = TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS),
                             .own_options = own_options};
