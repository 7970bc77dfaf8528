/* Shares trials out among threads, a batch at a time. A batch once taken is finished, so that what a
 * cancelled run has played has no gaps. */
#include "odds/sim/workers.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { LARGEST_BATCH = 256, BATCH_MICROSECONDS = 2000, STACK_BYTES = 8 << 20 };

typedef struct {
    const Job *job;
    const fray_sim_options *options;
    Stretch stretch;
    atomic_uint_fast64_t next, finished;
    atomic_bool failed, cancelled;
} Work;

typedef struct {
    Work *work;
    pthread_t thread;
    bool reports_progress;
    void *state;
    fray_error error;
    uint64_t failed_trial;
} Worker;

static int64_t microseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

/* Batches grow while they are quick: cheap fights then seldom touch what threads share, and dear ones can
 * still be cancelled soon. */
static bool play_batches(Worker *worker)
{
    Work *work = worker->work;
    const fray_sim_options *options = work->options;
    for (uint64_t batch = 1, first; !work->failed && !work->cancelled &&
                                    (first = atomic_fetch_add(&work->next, batch)) < work->stretch.end;) {
        uint64_t end = first + batch < work->stretch.end ? first + batch : work->stretch.end;
        int64_t began = microseconds_now();
        for (uint64_t trial = first; trial < end; trial++) {
            worker->failed_trial = trial;
            if (!work->job->play(work->job->context, worker->state, trial, &worker->error))
                return false;
        }
        if (batch < LARGEST_BATCH && microseconds_now() - began < BATCH_MICROSECONDS)
            batch *= 2;
        uint64_t finished = atomic_fetch_add(&work->finished, end - first) + end - first;
        if (worker->reports_progress && options->progress &&
            !options->progress(options->context, finished, work->stretch.total))
            work->cancelled = true;
    }
    return true;
}

static void *work_on_trials(void *argument)
{
    Worker *worker = argument;
    worker->state = worker->work->job->start(worker->work->job->context);
    if (!(worker->state ? play_batches(worker) : out_of_memory(&worker->error)))
        worker->work->failed = true;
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
    workers[0] = (Worker){.work = work, .reports_progress = work->options->progress != NULL};
    work_on_trials(&workers[0]);
    for (int i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    return started;
}

static bool finish_workers(const Job *job, Worker *workers, int count, fray_error *error)
{
    const Worker *failed = NULL;
    for (int i = 0; i < count; i++) {
        if (workers[i].state)
            job->finish(job->context, workers[i].state);
        if (workers[i].error.status && (!failed || workers[i].failed_trial < failed->failed_trial))
            failed = &workers[i];
    }
    return !failed || set_error(error, failed->error.status, failed->error.code, "trial %" PRIu64 ": %s",
                                failed->failed_trial, failed->error.message);
}

bool share_out(const Job *job, const fray_sim_options *options, Stretch stretch, bool *cancelled,
               fray_error *error)
{
    Work work = {job, options, stretch, .next = stretch.first, .finished = stretch.finished};
    int threads = options->threads ? options->threads : (int)sysconf(_SC_NPROCESSORS_ONLN);
    threads = clamp(threads, 1, (int)(stretch.end - stretch.first));
    Worker *workers = calloc((size_t)threads, sizeof *workers);
    bool played = workers ? finish_workers(job, workers, run_workers(&work, workers, threads), error)
                          : out_of_memory(error);
    /* Other threads may have left the caller's no trial, and so no turn to cancel. */
    if (played && !work.cancelled && options->progress)
        work.cancelled = !options->progress(options->context, work.finished, stretch.total);
    *cancelled = work.cancelled;
    free(workers);
    return played;
}
