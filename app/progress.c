/* Long runs: their options, their progress bar and Ctrl-C. */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "answers.h"

static volatile sig_atomic_t interrupted;
static bool draws_bar;
static int percent_shown = -1;

static void note_interrupt(int number)
{
    interrupted = true;
}

static bool show_progress(void *context, uint64_t finished, uint64_t total)
{
    int percent = (int)(100 * finished / total);
    if (draws_bar && percent != percent_shown) {
        percent_shown = percent;
        fputs("\r[", stderr);
        print_bar(stderr, percent / 100.0, BAR_WIDTH);
        fprintf(stderr, "] %" PRIu64 " of %" PRIu64 "\033[K", finished, total);
    }
    return !interrupted;
}

fray_sim_options begin_run(const Arguments *arguments)
{
    /* A second Ctrl-C ends the program at once. */
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &action, NULL);
    draws_bar = isatty(STDERR_FILENO);
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.seed = arguments->seed;
    options.trials = arguments->trials;
    options.threads = (int)arguments->threads;
    options.progress = show_progress;
    return options;
}

void end_run(void)
{
    if (percent_shown >= 0)
        fputs("\r\033[K", stderr);
}

bool read_share(const char *option, const char *text, double *share)
{
    if (!text)
        return true;
    char *end;
    bool is_number = take_decimal(text, share, &end);
    bool percent = strcmp(end, "%") == 0;
    *share /= percent ? 100 : 1;
    if (is_number && (percent || !*end) && *share > 0 && *share < 1)
        return true;
    fprintf(stderr, "fray: --%s needs a share between 0 and 1, such as 0.05 or 5%%, not \"", option);
    print_safely(stderr, text);
    fputs("\"\n", stderr);
    return false;
}
