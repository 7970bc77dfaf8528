/* The command line: which command, with which options. */
#include <errno.h>
#include <inttypes.h>
#include <popt.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"

enum {
    HELP = 1,
    JSON,
    STATS,
    SEED,
    TRIALS,
    TRIAL,
    THREADS,
    LOG,
    VIEW,
    SCENARIO,
    CR,
    TYPE,
    NAME,
    OUT,
    CHOICES,
    OPTION_END
};
#define TAKES(option) (1 << (option))

static const struct poptOption all_options[] = {
    [HELP] = {"help", 'h', POPT_ARG_NONE, NULL, HELP, "show this help", NULL},
    [JSON] = {"json", 0, POPT_ARG_NONE, NULL, JSON, "print one JSON value", NULL},
    [STATS] = {"stats", 0, POPT_ARG_NONE, NULL, STATS, "draw the exact chance of each total", NULL},
    [SEED] = {"seed", 0, POPT_ARG_STRING, NULL, SEED, "seed the dice (1; roll picks a fresh one)", "N"},
    [TRIALS] = {"trials", 0, POPT_ARG_STRING, NULL, TRIALS, "how many fights (10000)", "N"},
    [TRIAL] = {"trial", 0, POPT_ARG_STRING, NULL, TRIAL, "which fight of that seed's sim, from 0", "K"},
    [THREADS] = {"threads", 0, POPT_ARG_STRING, NULL, THREADS, "how many threads (one for each core)", "N"},
    [LOG] = {"log", 0, POPT_ARG_STRING, NULL, LOG, "write the events there, for fray replay", "LOG"},
    [VIEW] = {"view", 0, POPT_ARG_STRING, NULL, VIEW, "tell only what this creature perceives", "ID"},
    [SCENARIO] = {"scenario", 0, POPT_ARG_STRING, NULL, SCENARIO, "add that scenario's own content", "FILE"},
    [CR] = {"cr", 0, POPT_ARG_STRING, NULL, CR, "only creatures of this CR, or of a range such as 1/2-3",
            "CR"},
    [TYPE] = {"type", 0, POPT_ARG_STRING, NULL, TYPE, "only creatures of this type", "TYPE"},
    [NAME] = {"name", 0, POPT_ARG_STRING, NULL, NAME, "only those whose name holds this text", "TEXT"},
    [OUT] = {"out", 0, POPT_ARG_STRING, NULL, OUT, "write the file there", "FILE"},
    [CHOICES] = {NULL, 0, POPT_ARG_INCLUDE_TABLE, character_options, 0,
                 "Choices; a list is joined by commas:", NULL},
};

typedef struct {
    const char *name, *subject, *summary;
    int options;
    bool many_words;
    Subcommand *run;
} Command;

static const Command commands[] = {
    {"sim", "FILE", "simulate a scenario many times, and report the odds",
     TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS), false, simulate},
    {"run", "FILE", "narrate one fight, roll by roll", TAKES(SEED) | TAKES(TRIAL) | TAKES(LOG) | TAKES(VIEW),
     false, run_fight},
    {"replay", "LOG", "tell a logged fight again, from its events alone", 0, false, replay_log},
    {"pipe", "FILE", "play a fight by JSON lines on standard input and output", TAKES(SEED), false,
     serve_pipe},
    {"character", "", "build a character, print its sheet and write its file", TAKES(OUT) | TAKES(CHOICES),
     false, make_character},
    {"list", "KIND", "list creatures, spells, classes, weapons, armor, conditions and more",
     TAKES(SCENARIO) | TAKES(CR) | TAKES(TYPE) | TAKES(NAME), false, list_content},
    {"show", "NAME", "describe one thing as the engine runs it", TAKES(SCENARIO), true, show_content},
    {"roll", "DICE", "roll dice such as 2d6+3 or 4d6kh3", TAKES(SEED) | TAKES(STATS), true, roll_dice},
    {"test", "FILE", "run the scripted-dice tests in a file", 0, false, run_tests},
};
enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static void print_usage(FILE *stream)
{
    fputs("fray runs combat by the SRD 5.2.1 rules, and says how a fight is likely to go.\n\n"
          "Usage: fray COMMAND [OPTIONS]\n\n",
          stream);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(stream, "  %-9s %-4s   %s\n", commands[i].name, commands[i].subject, commands[i].summary);
    fputs("\nfray COMMAND --help lists a command's options, and fray --version gives the version.\n", stream);
}

static bool read_count(int option, const char *text, uint64_t low, uint64_t high, uint64_t *count)
{
    char *end;
    errno = 0;
    *count = strtoull(text, &end, 10);
    if (text[0] >= '0' && text[0] <= '9' && !*end && !errno && *count >= low && *count <= high)
        return true;
    fprintf(stderr, "fray: --%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not \"",
            all_options[option].longName, low, high);
    print_safely(stderr, text);
    fputs("\"\n", stderr);
    return false;
}

/* Takes over `value`. */
static bool read_option(int option, char *value, Arguments *arguments)
{
    enum { MOST_TRIALS = 1000000000, MOST_THREADS = 1024 };
    if (option >= FIRST_CHOICE) {
        bool read = read_choice(option, value, arguments);
        free(value);
        return read;
    }
    arguments->json |= option == JSON;
    arguments->stats |= option == STATS;
    arguments->seed_given |= option == SEED;
    char **const texts[OPTION_END] = {
        [LOG] = &arguments->log, [VIEW] = &arguments->view, [SCENARIO] = &arguments->scenario,
        [CR] = &arguments->cr,   [TYPE] = &arguments->type, [NAME] = &arguments->name,
        [OUT] = &arguments->out};
    char **text = texts[option];
    if (text) {
        free(*text);
        *text = value;
        return true;
    }
    bool valid = option == SEED      ? read_count(option, value, 0, UINT64_MAX, &arguments->seed)
                 : option == TRIALS  ? read_count(option, value, 1, MOST_TRIALS, &arguments->trials)
                 : option == TRIAL   ? read_count(option, value, 0, MOST_TRIALS, &arguments->trial)
                 : option == THREADS ? read_count(option, value, 1, MOST_THREADS, &arguments->threads)
                                     : true;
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
        if (option == HELP) {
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
    const char **words = poptGetArgs(context) + 1; /* the first is the command's name */
    if (!words[0] != !*command->subject || (words[0] && words[1] && !command->many_words)) {
        snprintf(text, sizeof text, "%s takes %s%s; see fray %s --help", command->name,
                 *command->subject ? "one " : "only options", command->subject, command->name);
        return report_problem(EXIT_BAD_INPUT, "fray", text);
    }
    arguments->subject = join_words(words);
    return arguments->subject ? command->run(arguments) : report_no_memory();
}

static int run_command(const Command *command, int argc, const char **argv)
{
    struct poptOption options[OPTION_END] = {0};
    for (int option = OPTION_END - 1, count = 0; option >= HELP; option--) {
        if ((command->options | TAKES(HELP) | TAKES(JSON)) & TAKES(option))
            options[count++] = all_options[option];
    }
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
        if (strcmp(word, commands[i].name) == 0)
            return run_command(&commands[i], argc, argv);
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
