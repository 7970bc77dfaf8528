/* Shares the trials out among threads, a small batch at a time. */
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "sim/trial.h"

enum { BATCH = 32, MAX_THREADS = 1024, STACK_BYTES = 8 << 20 };
static const uint64_t MAX_TRIALS = 1000000000;

typedef struct {
    const fray_scenario *scenario;
    fray_sim_options options;
    atomic_uint_fast64_t next, finished;
    atomic_bool failed;
} Work;

typedef struct {
    Work *work;
    pthread_t thread;
    bool reports_progress;
    fray_report *report;
    fray_error error;
    uint64_t failed_trial;
} Worker;

static bool play_batches(Worker *worker, Player *player)
{
    Work *work = worker->work;
    const fray_sim_options *options = &work->options;
    for (uint64_t first; !work->failed && (first = atomic_fetch_add(&work->next, BATCH)) < options->trials;) {
        uint64_t end = first + BATCH < options->trials ? first + BATCH : options->trials;
        for (uint64_t trial = first; trial < end; trial++) {
            worker->failed_trial = trial;
            if (!play_trial(player, options->seed, trial, &worker->error))
                return false;
            report_add(worker->report, &player->fight, trial, player->rounds);
        }
        uint64_t finished = atomic_fetch_add(&work->finished, end - first) + end - first;
        if (worker->reports_progress)
            options->progress(options->context, finished, options->trials);
    }
    return true;
}

static void *work_on_trials(void *argument)
{
    Worker *worker = argument;
    Player player;
    worker->report = report_new(worker->work->scenario, worker->work->options.seed);
    bool ready = player_init(&player, worker->work->scenario) && worker->report;
    if (!(ready ? play_batches(worker, &player) : out_of_memory(&worker->error)))
        worker->work->failed = true;
    player_free(&player);
    return NULL;
}

/* The caller is the first worker. A thread that cannot be started only makes the rest do more. */
static int run_workers(Work *work, Worker *workers, int count)
{
    pthread_attr_t attributes;
    int started = 1;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        for (; started < count; started++) {
            workers[started].work = work;
            if (pthread_create(&workers[started].thread, &attributes, work_on_trials, &workers[started]) != 0)
                break;
        }
        pthread_attr_destroy(&attributes);
    }
    workers[0] = (Worker){.work = work, .reports_progress = work->options.progress != NULL};
    work_on_trials(&workers[0]);
    for (int i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    return started;
}

static fray_report *gather_reports(Worker *workers, int count, fray_error *error)
{
    const Worker *failed = NULL;
    for (int i = 0; i < count; i++) {
        if (workers[i].error.status && (!failed || workers[i].failed_trial < failed->failed_trial))
            failed = &workers[i];
    }
    if (failed)
        set_error(error, failed->error.status, failed->error.code, "trial %" PRIu64 ": %s",
                  failed->failed_trial, failed->error.message);
    for (int i = failed ? 0 : 1; i < count; i++) {
        if (!failed)
            report_merge(workers[0].report, workers[i].report);
        fray_report_free(workers[i].report);
    }
    return failed ? NULL : workers[0].report;
}

static bool check_work(const Work *work, fray_error *error)
{
    if (!work->scenario->start)
        return bad_input(error, "the scenario is not finished");
    if (work->options.trials < 1 || work->options.trials > MAX_TRIALS)
        return bad_input(error, "the number of trials is from 1 to 1,000,000,000");
    return (work->options.threads >= 0 && work->options.threads <= MAX_THREADS) ||
           bad_input(error, "the number of threads is at most %d", MAX_THREADS);
}

fray_report *fray_simulate(const fray_scenario *scenario, const fray_sim_options *options, fray_error *error)
{
    Work work = {.scenario = scenario, .options = FRAY_SIM_OPTIONS_INIT};
    memcpy(&work.options, options, options->size < sizeof work.options ? options->size : sizeof work.options);
    if (!check_work(&work, error))
        return NULL;
    int threads = work.options.threads ? work.options.threads : (int)sysconf(_SC_NPROCESSORS_ONLN);
    threads = clamp(threads, 1, (int)((work.options.trials + BATCH - 1) / BATCH));
    Worker *workers = calloc((size_t)threads, sizeof *workers);
    if (!workers) {
        out_of_memory(error);
        return NULL;
    }
    fray_report *report = gather_reports(workers, run_workers(&work, workers, threads), error);
    free(workers);
    return report;
}
