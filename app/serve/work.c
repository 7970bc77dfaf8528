/* Long work. It runs on a channel that the client names, and newer work there cancels it. */
#include <pthread.h>
#include <string.h>
#include <time.h>

#include "serve/serve.h"

enum {
    MOST_AT_ONCE = 8,
    CHANNEL_BYTES = 64,
    LONGEST_MILLISECONDS = 300000,
    USUAL_TRIALS = 10000,
    BALANCE_TRIALS = 3000
};

typedef struct {
    bool running, cancelled;
    char channel[CHANNEL_BYTES];
    double share, deadline;
} Work;

static Work works[MOST_AT_ONCE];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static double milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool is_on(const Work *work, const char *channel)
{
    return work->running && !work->cancelled && *channel &&
           strncmp(work->channel, channel, CHANNEL_BYTES - 1) == 0;
}

/* Every channel's, with NULL. */
static void cancel_work(const char *channel)
{
    pthread_mutex_lock(&lock);
    for (Work *work = works; work < works + MOST_AT_ONCE; work++)
        work->cancelled |= !channel || is_on(work, channel);
    pthread_mutex_unlock(&lock);
}

void cancel_all_work(void)
{
    cancel_work(NULL);
}

static bool note_progress(void *context, uint64_t finished, uint64_t total)
{
    Work *work = context;
    pthread_mutex_lock(&lock);
    work->share = (double)finished / (double)total;
    bool goes_on = !work->cancelled && milliseconds_now() < work->deadline;
    pthread_mutex_unlock(&lock);
    return goes_on;
}

static Work *start_work(const json_t *request, fray_sim_options *options, fray_error *error)
{
    double trials =
               json_object_get(request, "trials") ? number_at(request, "trials") : (double)options->trials,
           within = number_at(request, "within_ms");
    if (trials < 1 || trials > MOST_SERVED_TRIALS) {
        refuse(error, "too_many_trials", "\"trials\" is from 1 to 200,000 here; the command line takes more");
        return NULL;
    }
    cancel_work(text_at(request, "channel"));
    pthread_mutex_lock(&lock);
    Work *work = works;
    while (work < works + MOST_AT_ONCE && work->running)
        work++;
    if (work < works + MOST_AT_ONCE) {
        *work =
            (Work){.running = true,
                   .deadline = milliseconds_now() +
                               (within > 0 && within < LONGEST_MILLISECONDS ? within : LONGEST_MILLISECONDS)};
        snprintf(work->channel, sizeof work->channel, "%s", text_at(request, "channel"));
    } else {
        work = NULL;
        refuse(error, "busy", "8 simulations are running already; try again when one ends");
    }
    pthread_mutex_unlock(&lock);
    options->seed = seed_in(request);
    options->trials = (uint64_t)trials;
    options->progress = note_progress;
    options->context = work;
    return work;
}

/* Takes the reference to `reply`. */
static json_t *end_work(Work *work, json_t *reply, fray_error *error)
{
    pthread_mutex_lock(&lock);
    bool cancelled = work->cancelled;
    work->running = false;
    pthread_mutex_unlock(&lock);
    if (!cancelled)
        return reply;
    json_decref(reply);
    return refuse(error, "cancelled", "newer work took its place");
}

json_t *route_sim(json_t *request, fray_error *error)
{
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = USUAL_TRIALS;
    options.play = json_object_get(request, "within_ms") ? FRAY_PLAY_NONE : FRAY_PLAY_SAMPLE;
    Work *work = start_work(request, &options, error);
    fray_scenario *scenario = work ? scenario_in(request, error) : NULL;
    fray_report *report = scenario ? fray_simulate(scenario, &options, error) : NULL;
    json_t *reply = report ? json_pack("{so}", "report", take_json(fray_report_json(report))) : NULL;
    fray_report_free(report);
    fray_scenario_free(scenario);
    return work ? end_work(work, reply, error) : NULL;
}

json_t *route_balance(json_t *request, fray_error *error)
{
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    fray_goal goal = FRAY_GOAL_INIT;
    options.trials = BALANCE_TRIALS;
    goal.win = number_at(request, "win");
    goal.death = number_at(request, "death");
    goal.difficulty = json_string_value(json_object_get(request, "difficulty"));
    Work *work = start_work(request, &options, error);
    fray_scenario *scenario = work ? scenario_in(request, error) : NULL;
    json_t *reply = scenario ? take_json(fray_balance_json(scenario, &goal, &options, error)) : NULL;
    fray_scenario_free(scenario);
    return work ? end_work(work, reply, error) : NULL;
}

json_t *route_progress(json_t *request, fray_error *error)
{
    double share = -1;
    pthread_mutex_lock(&lock);
    for (const Work *work = works; work < works + MOST_AT_ONCE; work++)
        share = is_on(work, text_at(request, "channel")) ? work->share : share;
    pthread_mutex_unlock(&lock);
    return json_pack("{so}", "share", share < 0 ? json_null() : json_real(share));
}

json_t *route_cancel(json_t *request, fray_error *error)
{
    cancel_work(text_at(request, "channel"));
    return json_object();
}
