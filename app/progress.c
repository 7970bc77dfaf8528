#include "progress.h"

#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "charts.h"

static volatile sig_atomic_t interrupted;
static bool catches_signals, draws_bar, only_prints;
static int percent_shown = -1;

static void note_interrupt(int number)
{
    interrupted = true;
}

static void handle_stops_with(void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool stop_if_unread(void *unused)
{
    /* A pipe reports an error once no one has it open for reading. */
    struct pollfd output = {.fd = STDOUT_FILENO};
    if (poll(&output, 1, 0) != 1 || !(output.revents & POLLERR))
        return false;
    raise(SIGPIPE); /* as the next write would */
    return true;
}

static void draw_bar(uint64_t finished, uint64_t total)
{
    int percent = (int)(100 * finished / total);
    if (percent == percent_shown)
        return;
    percent_shown = percent;
    fputs("\r[", stderr);
    print_bar(stderr, percent / 100.0, BAR_WIDTH);
    fprintf(stderr, "] %" PRIu64 " of %" PRIu64 "\033[K", finished, total);
}

static bool show_progress(void *context, uint64_t finished, uint64_t total)
{
    /* Until fights are being played there is nothing to report, so a signal simply ends the program. */
    if (!catches_signals)
        handle_stops_with(note_interrupt);
    catches_signals = true;
    if (draws_bar)
        draw_bar(finished, total);
    return !interrupted && !(only_prints && stop_if_unread(NULL));
}

fray_sim_options begin_run(const Arguments *arguments)
{
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.seed = arguments->seed;
    options.trials = arguments->trials;
    options.threads = (int)arguments->threads;
    options.progress = show_progress;
    draws_bar = isatty(STDERR_FILENO);
    only_prints = !arguments->out;
    return options;
}

void end_run(void)
{
    if (catches_signals)
        handle_stops_with(SIG_DFL);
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
