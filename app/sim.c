/* `fray sim`: many fights of one scenario, and the report of them. */
#include <string.h>

#include "progress.h"
#include "report.h"

enum { MOST_TRIALS = 1000000000, MOST_SHARDS = 1000000 };

static char *precision_text, *play_text, *shard_text;

static struct poptOption own_options[] = {
    {"precision", 0, POPT_ARG_STRING, &precision_text, 0,
     "run until the chance to win is known to this much either way, such as 0.5%", "P"},
    {"play", 0, POPT_ARG_STRING, &play_text, 0,
     "which fights to try again with other tactics, and in a room (sample)", "none|sample|full"},
    {"shard", 0, POPT_ARG_STRING, &shard_text, 0,
     "play only that part of the trials, and print it for fray merge", "I/N"},
    POPT_TABLEEND};

static bool read_play(fray_play *play)
{
    static const char *const words[] = {
        [FRAY_PLAY_SAMPLE] = "sample", [FRAY_PLAY_NONE] = "none", [FRAY_PLAY_FULL] = "full"};
    if (!play_text)
        return true;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (strcmp(play_text, words[i]) == 0) {
            *play = (fray_play)i;
            return true;
        }
    }
    report_problem(EXIT_BAD_INPUT, play_text, "--play takes none, sample or full");
    return false;
}

static bool read_shard(fray_sim_options *options)
{
    if (!shard_text)
        return true;
    char *slash = strchr(shard_text, '/');
    if (!slash) {
        report_problem(EXIT_BAD_INPUT, shard_text, "--shard takes a part and the number of parts, as in 2/8");
        return false;
    }
    *slash = '\0';
    uint64_t shard, shards;
    if (!read_count("shard", slash + 1, 1, MOST_SHARDS, &shards) ||
        !read_count("shard", shard_text, 1, shards, &shard))
        return false;
    options->shard = (int)shard;
    options->shards = (int)shards;
    return true;
}

static int print_result(const Arguments *arguments, const fray_report *report)
{
    if (fray_report_trials(report) == 0 && !arguments->json)
        return report_problem(EXIT_FAILED, "fray", "interrupted before any fight had finished");
    int status;
    if (shard_text)
        status = print_json(fray_report_shard_json(report, arguments->subject));
    else
        status = print_report_json(fray_report_json(report), arguments, arguments->subject);
    if (status == EXIT_DONE && fray_report_cancelled(report))
        return report_problem(EXIT_FAILED, "fray", "interrupted; the report is of the fights that finished");
    return status;
}

static int simulate(const Arguments *arguments)
{
    fray_sim_options options = begin_run(arguments);
    if (!read_share("precision", precision_text, &options.precision) || !read_play(&options.play) ||
        !read_shard(&options))
        return EXIT_BAD_INPUT;
    if (shard_text && arguments->markdown)
        return report_problem(EXIT_BAD_INPUT, "fray",
                              "a shard is no report yet; give --markdown to fray merge");
    if (precision_text && !arguments->trials_given)
        options.trials = MOST_TRIALS;
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(arguments->subject, &error);
    if (!scenario)
        return report_file_error(arguments->subject, &error);
    fray_report *report = fray_simulate(scenario, &options, &error);
    end_run();
    int status = report ? print_result(arguments, report) : report_error(&error);
    fray_report_free(report);
    fray_scenario_free(scenario);
    return status;
}

const Command command_sim = {.name = "sim",
                             .subject = "FILE",
                             .summary = "simulate a scenario many times, and report the odds",
                             .run = simulate,
                             .options = TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS) | TAKES(MARKDOWN),
                             .own_options = own_options};
