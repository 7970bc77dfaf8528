/* Threads take trials a batch at a time. A stop can cut any batch short, and what comes after that gap must
 * not be counted. So a batch that has run ahead is kept aside until every trial before it is finished. */
#include "odds/sim/workers.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "engine/rules/interrupt.h"
#include "platform/clock.h"
#include "platform/threads.h"

enum {
    LARGEST_BATCH = 1024,
    BATCH_MICROSECONDS = 2000,
    PROGRESS_MILLISECONDS = 5, /* how often the caller hears of progress during a long trial */
    MOST_POLLS_PER_QUESTION = 32,
    QUESTION_MICROSECONDS = 100
};

static const uint64_t NO_TRIAL = UINT64_MAX;

typedef struct {
    uint64_t first;
    void *tally;
} Batch;

typedef struct Team Team;

/* Another thread reads only `unfinished`, and nothing here is written more than once for each batch. */
typedef struct {
    Team *team;
    Thread *thread;
    _Atomic uint64_t unfinished; /* It holds no unfinished trial before this one. */
    void *settled;               /* the tally of its batches that have no gap before them */
    LIST_OF(Batch) ahead;        /* the others, in order */
    fray_error error;
    uint64_t failed_trial;
} Worker;

struct Team {
    const Job *job;
    const fray_sim_options *options;
    TrialRange range;
    Worker *workers; /* The caller is the first. */
    int count;
    _Atomic uint64_t next;
    atomic_bool failed, cancelled;
};

/* What changes at every command lies on its own thread's stack, so no two threads share its cache line. */
typedef struct {
    Worker *worker;
    Interrupt interrupt;
    int64_t last_question, last_progress; /* in microseconds */
} Watch;

static uint64_t earlier(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* Every trial before this one is finished. `except`, which may be NULL, is left out of account. */
static uint64_t first_gap(const Team *team, const Worker *except)
{
    uint64_t gap = earlier(team->next, team->range.end);
    for (const Worker *worker = team->workers; worker < team->workers + team->count; worker++) {
        if (worker != except)
            gap = earlier(gap, worker->unfinished);
    }
    return gap;
}

/* Only the caller's thread may call this. */
static void report_progress(Team *team)
{
    const fray_sim_options *options = team->options;
    if (!options->progress || team->cancelled)
        return;
    uint64_t finished = team->range.done_before + first_gap(team, NULL) - team->range.first;
    if (!options->progress(options->context, finished, team->range.total))
        team->cancelled = true;
}

static bool is_the_caller(const Worker *worker)
{
    return worker == worker->team->workers;
}

/* It is asked less often while commands are quick, so that reading the clock costs next to nothing. */
static bool should_stop(void *context)
{
    Watch *watch = context;
    int *polls = &watch->interrupt.polls_per_question;
    int64_t now = microseconds_now();
    if (now - watch->last_question < QUESTION_MICROSECONDS)
        *polls = min_of(2 * *polls, MOST_POLLS_PER_QUESTION);
    else
        *polls = 1;
    watch->last_question = now;
    if (is_the_caller(watch->worker) &&
        now - watch->last_progress >= PROGRESS_MILLISECONDS * MICROSECONDS_PER_MILLISECOND) {
        watch->last_progress = now;
        report_progress(watch->worker->team);
    }
    return watch->worker->team->cancelled;
}

/* Adds to `tally` the batches that begin before `gap`. */
static void settle_batches(Worker *worker, uint64_t gap, void *tally)
{
    const Job *job = worker->team->job;
    Batch *batches = worker->ahead.items;
    int settled = 0;
    for (; settled < worker->ahead.count && batches[settled].first < gap; settled++) {
        job->add_tally(tally, batches[settled].tally);
        job->free_tally(batches[settled].tally);
    }
    worker->ahead.count -= settled;
    if (settled)
        memmove(batches, batches + settled, (size_t)worker->ahead.count * sizeof *batches);
}

/* Returns where the batch from `first` is counted, or NULL if memory ran out. */
static void *tally_for_batch(Worker *worker, uint64_t first)
{
    const Job *job = worker->team->job;
    uint64_t gap = first_gap(worker->team, worker);
    settle_batches(worker, gap, worker->settled);
    if (first < gap)
        return worker->settled;
    Batch batch = {.first = first, .tally = job->new_tally(job->context)};
    if (!batch.tally || list_add(&worker->ahead, batch))
        return batch.tally;
    job->free_tally(batch.tally);
    return NULL;
}

/* Returns the first trial that it did not finish. */
static uint64_t play_batch(Worker *worker, void *state, uint64_t first, uint64_t end)
{
    const Job *job = worker->team->job;
    void *tally = tally_for_batch(worker, first);
    if (!tally) {
        out_of_memory(&worker->error);
        return first;
    }
    uint64_t trial = first;
    while (trial < end && job->play(job->context, state, trial, tally, &worker->error))
        trial++;
    return trial;
}

/* Batches grow while they are quick, so that cheap fights seldom touch what the threads share. They shrink
 * toward the end, so that the threads finish together. */
static uint64_t next_batch_size(const Team *team, uint64_t size, int64_t microseconds_taken)
{
    if (microseconds_taken < BATCH_MICROSECONDS)
        size = earlier(2 * size, LARGEST_BATCH);
    uint64_t left = team->range.end - earlier(team->next, team->range.end);
    return earlier(size, 1 + left / (2 * (uint64_t)team->count));
}

static void play_batches(Worker *worker, void *state, Watch *watch)
{
    Team *team = worker->team;
    uint64_t size = 1;
    while (!team->failed && !team->cancelled) {
        worker->unfinished =
            team->next; /* This comes first, so that no one takes the new batch for finished. */
        uint64_t first = atomic_fetch_add(&team->next, size);
        if (first >= team->range.end)
            break;
        uint64_t end = earlier(first + size, team->range.end);
        int64_t began = microseconds_now();
        uint64_t reached = play_batch(worker, state, first, end);
        if (reached < end) {
            worker->unfinished = worker->failed_trial = reached;
            return;
        }
        worker->unfinished = NO_TRIAL;
        watch->last_progress = microseconds_now();
        size = next_batch_size(team, size, watch->last_progress - began);
        if (is_the_caller(worker))
            report_progress(team);
    }
    worker->unfinished = NO_TRIAL;
}

static void work(void *argument)
{
    Worker *worker = argument;
    const Job *job = worker->team->job;
    Watch watch = {.worker = worker, .last_progress = microseconds_now()};
    watch.interrupt = (Interrupt){.should_stop = should_stop, .context = &watch, .polls_per_question = 1};
    void *state = job->new_state(job->context, &watch.interrupt);
    worker->settled = job->new_tally(job->context);
    if (state && worker->settled)
        play_batches(worker, state, &watch);
    else
        out_of_memory(&worker->error);
    if (state)
        job->free_state(state);
    if (watch.interrupt.raised)
        worker->error.status = FRAY_OK;
    if (worker->error.status != FRAY_OK)
        worker->team->failed = true;
}

/* A thread that cannot be started only leaves more for the rest. */
static void run_team(Team *team)
{
    for (int i = 0; i < team->count; i++) {
        team->workers[i].team = team;
        team->workers[i].unfinished = NO_TRIAL;
    }
    for (int i = 1; i < team->count; i++)
        team->workers[i].thread = thread_start(work, &team->workers[i]);
    work(&team->workers[0]);
    for (int i = 1; i < team->count; i++) {
        while (team->workers[i].thread && !thread_join_within(team->workers[i].thread, PROGRESS_MILLISECONDS))
            report_progress(team);
    }

    /* The others may have left the caller no trial, and so no turn to cancel. */
    if (!team->failed)
        report_progress(team);
}

static void gather_tallies(Team *team, void *total)
{
    const Job *job = team->job;
    uint64_t gap = first_gap(team, NULL);
    for (Worker *worker = team->workers; worker < team->workers + team->count; worker++) {
        if (worker->settled) {
            job->add_tally(total, worker->settled);
            job->free_tally(worker->settled);
        }
        settle_batches(worker, gap, total);
        for (int i = 0; i < worker->ahead.count; i++)
            job->free_tally(worker->ahead.items[i].tally);
        deallocate(worker->ahead.items);
    }
}

/* Of several failures it names the earliest, which does not depend on the threads. */
static bool explain_failure(const Team *team, fray_error *error)
{
    const Worker *first = NULL;
    for (const Worker *worker = team->workers; worker < team->workers + team->count; worker++) {
        if (worker->error.status != FRAY_OK && (!first || worker->failed_trial < first->failed_trial))
            first = worker;
    }
    if (!first)
        return true;
    return set_error(error, first->error.status, first->error.code, "trial %" PRIu64 ": %s",
                     first->failed_trial, first->error.message);
}

bool share_out(const Job *job, const fray_sim_options *options, TrialRange range, void *total,
               bool *cancelled, fray_error *error)
{
    int threads = options->threads ? options->threads : processor_count();
    Team team = {.job = job,
                 .options = options,
                 .range = range,
                 .count = max_of(1, min_of(threads, (int)(range.end - range.first))),
                 .next = range.first};
    team.workers = allocate_zeroed((size_t)team.count, sizeof *team.workers);
    if (!team.workers)
        return out_of_memory(error);
    run_team(&team);
    gather_tallies(&team, total);
    bool played = explain_failure(&team, error);
    *cancelled = team.cancelled;
    deallocate(team.workers);
    return played;
}
