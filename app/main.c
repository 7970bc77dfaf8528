/* The command line: which command, with which options. */
#include <errno.h>
#include <inttypes.h>
#include <popt.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app.h"

static const struct poptOption all_options[] = {
    [OPTION_HELP] = {"help", 'h', POPT_ARG_NONE, NULL, OPTION_HELP, "show this help", NULL},
    [OPTION_JSON] = {"json", 0, POPT_ARG_NONE, NULL, OPTION_JSON, "print one JSON value", NULL},
    [OPTION_STATS] = {"stats", 0, POPT_ARG_NONE, NULL, OPTION_STATS, "draw the exact chance of each total",
                      NULL},
    [OPTION_MARKDOWN] = {"markdown", 0, POPT_ARG_NONE, NULL, OPTION_MARKDOWN, "print a page for your notes",
                         NULL},
    [OPTION_SEED] = {"seed", 0, POPT_ARG_STRING, NULL, OPTION_SEED,
                     "seed the dice (1; roll and play pick a fresh one)", "N"},
    [OPTION_TRIALS] = {"trials", 0, POPT_ARG_STRING, NULL, OPTION_TRIALS, "how many fights (10000)", "N"},
    [OPTION_TRIAL] = {"trial", 0, POPT_ARG_STRING, NULL, OPTION_TRIAL,
                      "which fight of that seed's sim, from 0", "K"},
    [OPTION_THREADS] = {"threads", 0, POPT_ARG_STRING, NULL, OPTION_THREADS,
                        "how many threads (one for each core)", "N"},
    [OPTION_LOG] = {"log", 0, POPT_ARG_STRING, NULL, OPTION_LOG, "write the events there, for fray replay",
                    "LOG"},
    [OPTION_VIEW] = {"view", 0, POPT_ARG_STRING, NULL, OPTION_VIEW,
                     "tell only what this creature or side perceives", "ID"},
    [OPTION_SCENARIO] = {"scenario", 0, POPT_ARG_STRING, NULL, OPTION_SCENARIO,
                         "add the content of a scenario, character or bestiary", "FILE"},
    [OPTION_CR] = {"cr", 0, POPT_ARG_STRING, NULL, OPTION_CR,
                   "only creatures of this CR, or of a range such as 1/2-3", "CR"},
    [OPTION_TYPE] = {"type", 0, POPT_ARG_STRING, NULL, OPTION_TYPE, "only creatures of this type", "TYPE"},
    [OPTION_NAME] = {"name", 0, POPT_ARG_STRING, NULL, OPTION_NAME, "only those whose name holds this text",
                     "TEXT"},
    [OPTION_OUT] = {"out", 0, POPT_ARG_STRING, NULL, OPTION_OUT, "write the file there", "FILE"},
    [OPTION_CHOICES] = {NULL, 0, POPT_ARG_INCLUDE_TABLE, character_options, 0,
                        "Choices; a list is joined by commas:", NULL},
};

static const Command *const commands[] = {
    &command_sim,       &command_advise, &command_balance, &command_compare, &command_day,  &command_merge,
    &command_run,       &command_replay, &command_play,    &command_serve,   &command_pipe, &command_import,
    &command_character, &command_check,  &command_list,    &command_show,    &command_roll, &command_test};
enum { COMMAND_COUNT = sizeof commands / sizeof(const Command *) };

static void print_usage(FILE *stream)
{
    fputs("fray runs combat by the SRD 5.2.1 rules, and says how a fight is likely to go.\n\n"
          "Usage: fray COMMAND [OPTIONS]\n\n",
          stream);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(stream, "  %-9s %-8s %s\n", commands[i]->name, commands[i]->subject, commands[i]->summary);
    fputs("\nfray COMMAND --help lists a command's options, and fray --version gives the version.\n", stream);
}

uint64_t fresh_seed(const Arguments *arguments)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return arguments->seed_given ? arguments->seed
                                 : (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

bool read_count(const char *option, const char *text, uint64_t low, uint64_t high, uint64_t *count)
{
    char *end;
    errno = 0;
    *count = strtoull(text, &end, 10);
    bool is_whole = !*end || strcmp(end, ".0") == 0;
    if (text[0] >= '0' && text[0] <= '9' && is_whole && !errno && *count >= low && *count <= high)
        return true;
    fprintf(stderr, "fray: --%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not \"", option, low,
            high);
    print_safely(stderr, text);
    fputs("\"\n", stderr);
    return false;
}

bool take_decimal(const char *text, double *number, char **rest)
{
    *number = strtod(text, rest);
    return *rest > text && *rest <= text + strspn(text, "0123456789.");
}

static bool read_number_option(int option, const char *value, Arguments *arguments)
{
    enum { MOST_TRIALS = 1000000000, MOST_THREADS = 1024 };
    const char *name = all_options[option].longName;
    switch (option) {
    case OPTION_SEED:
        return read_count(name, value, 0, UINT64_MAX, &arguments->seed);
    case OPTION_TRIALS:
        return read_count(name, value, 1, MOST_TRIALS, &arguments->trials);
    case OPTION_TRIAL:
        return read_count(name, value, 0, MOST_TRIALS, &arguments->trial);
    case OPTION_THREADS:
        return read_count(name, value, 1, MOST_THREADS, &arguments->threads);
    default:
        return true;
    }
}

/* Takes over `value`. */
static bool read_option(int option, char *value, Arguments *arguments)
{
    if (option >= FIRST_CHOICE) {
        bool read = read_choice(option, value, arguments);
        free(value);
        return read;
    }
    arguments->json |= option == OPTION_JSON;
    arguments->stats |= option == OPTION_STATS;
    arguments->markdown |= option == OPTION_MARKDOWN;
    arguments->seed_given |= option == OPTION_SEED;
    arguments->trials_given |= option == OPTION_TRIALS;
    char **const texts[OPTION_END] = {[OPTION_LOG] = &arguments->log,
                                      [OPTION_VIEW] = &arguments->view,
                                      [OPTION_SCENARIO] = &arguments->scenario,
                                      [OPTION_CR] = &arguments->cr,
                                      [OPTION_TYPE] = &arguments->type,
                                      [OPTION_NAME] = &arguments->name,
                                      [OPTION_OUT] = &arguments->out};
    char **text = texts[option];
    if (text) {
        free(*text);
        *text = value;
        return true;
    }
    bool valid = read_number_option(option, value, arguments);
    free(value);
    return valid;
}

static char *join_words(const char **words)
{
    char *joined = NULL;
    size_t size;
    FILE *stream = open_memstream(&joined, &size);
    for (int i = 0; stream && words[i]; i++)
        fprintf(stream, "%s%s", i ? " " : "", words[i]);
    if (stream)
        fclose(stream);
    return joined;
}

static int parse_and_run(const Command *command, poptContext context, Arguments *arguments)
{
    char text[128];
    int option;
    while ((option = poptGetNextOpt(context)) > 0) {
        if (option == OPTION_HELP) {
            snprintf(text, sizeof text, "%s %s [OPTIONS]\n  %s\n", command->name, command->subject,
                     command->summary);
            poptSetOtherOptionHelp(context, text);
            poptPrintHelp(context, stdout, 0);
            return EXIT_DONE;
        }
        if (!read_option(option, poptGetOptArg(context), arguments))
            return EXIT_BAD_INPUT;
    }
    if (option < -1) {
        snprintf(text, sizeof text, "%s; see fray %s --help", poptStrerror(option), command->name);
        return report_problem(EXIT_BAD_INPUT, poptBadOption(context, POPT_BADOPTION_NOALIAS), text);
    }
    if (arguments->json && arguments->markdown)
        return report_problem(EXIT_BAD_INPUT, "fray", "give --json or --markdown, not both");
    const char **words = poptGetArgs(context) + 1; /* the first is the command's name */
    if (words[0] ? !*command->subject || (words[1] && !command->many_words) : !command->needs_no_word) {
        snprintf(text, sizeof text, "%s takes %s%s; see fray %s --help", command->name,
                 *command->subject ? "one " : "only options", command->subject, command->name);
        return report_problem(EXIT_BAD_INPUT, "fray", text);
    }
    arguments->words = words;
    arguments->subject = join_words(words);
    return arguments->subject ? command->run(arguments) : report_no_memory();
}

static int start(const Command *command, int argc, const char **argv)
{
    struct poptOption options[OPTION_END + 1] = {0};
    int count = 0;
    for (int option = OPTION_END - 1; option >= OPTION_HELP; option--) {
        if ((command->options | TAKES(HELP) | TAKES(JSON)) & (1 << option))
            options[count++] = all_options[option];
    }
    if (command->own_options)
        options[count] = (struct poptOption){.argInfo = POPT_ARG_INCLUDE_TABLE, .arg = command->own_options};
    poptContext context = poptGetContext("fray", argc, argv, options, 0);
    Arguments arguments = {.seed = 1, .trials = 10000};
    int status = context ? parse_and_run(command, context, &arguments) : report_no_memory();
    free(arguments.subject);
    free(arguments.log);
    free(arguments.view);
    free(arguments.scenario);
    free(arguments.cr);
    free(arguments.type);
    free(arguments.name);
    free(arguments.out);
    json_decref(arguments.choices);
    poptFreeContext(context);
    return status;
}

static int dispatch(int argc, const char **argv)
{
    const char *word = argc > 1 ? argv[1] : "";
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(word, commands[i]->name) == 0)
            return start(commands[i], argc, argv);
    }
    if (strcmp(word, "--version") == 0) {
        printf("fray %s\n", fray_version());
        return EXIT_DONE;
    }
    bool asks_help = strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
    if (!asks_help && *word)
        report_problem(EXIT_BAD_INPUT, word, "fray has no such command");
    print_usage(asks_help ? stdout : stderr);
    return asks_help ? EXIT_DONE : EXIT_BAD_INPUT;
}

int main(int argc, const char **argv)
{
    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        return report_problem(EXIT_FAILED, "fray: cannot write the output", strerror(errno));
    return status;
}
