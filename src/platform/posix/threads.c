#include "platform/posix/features.h"

#include "platform/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "engine/base/memory.h"

enum { NANOSECONDS_PER_MILLISECOND = 1000000, NANOSECONDS_PER_SECOND = 1000000000 };

struct Lock {
    pthread_mutex_t mutex;
};

/* POSIX has no join with a time limit, so a thread signals its own end. */
struct Thread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
    pthread_mutex_t mutex;
    pthread_cond_t ending;
    bool ended;
};

int processor_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

static void *run_and_signal(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->argument);
    pthread_mutex_lock(&thread->mutex);
    thread->ended = true;
    pthread_cond_signal(&thread->ending);
    pthread_mutex_unlock(&thread->mutex);
    return NULL;
}

static void thread_free(Thread *thread)
{
    pthread_cond_destroy(&thread->ending);
    pthread_mutex_destroy(&thread->mutex);
    deallocate(thread);
}

static bool launch(Thread *thread)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool launched = pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES) == 0 &&
                    pthread_create(&thread->handle, &attributes, run_and_signal, thread) == 0;
    pthread_attr_destroy(&attributes);
    return launched;
}

Thread *thread_start(void (*run)(void *argument), void *argument)
{
    Thread *thread = allocate(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (Thread){.run = run,
                       .argument = argument,
                       .mutex = PTHREAD_MUTEX_INITIALIZER,
                       .ending = PTHREAD_COND_INITIALIZER};
    if (launch(thread))
        return thread;
    thread_free(thread);
    return NULL;
}

static struct timespec time_in(int milliseconds)
{
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    long long nanoseconds = time.tv_nsec + (long long)milliseconds * NANOSECONDS_PER_MILLISECOND;
    time.tv_sec += (time_t)(nanoseconds / NANOSECONDS_PER_SECOND);
    time.tv_nsec = (long)(nanoseconds % NANOSECONDS_PER_SECOND);
    return time;
}

bool thread_join_within(Thread *thread, int milliseconds)
{
    struct timespec deadline = time_in(milliseconds);
    bool in_time = true;
    pthread_mutex_lock(&thread->mutex);
    while (!thread->ended && in_time)
        in_time = pthread_cond_timedwait(&thread->ending, &thread->mutex, &deadline) == 0;
    bool ended = thread->ended;
    pthread_mutex_unlock(&thread->mutex);
    if (ended) {
        pthread_join(thread->handle, NULL);
        thread_free(thread);
    }
    return ended;
}

Lock *lock_new(void)
{
    Lock *lock = allocate(sizeof *lock);
    if (lock)
        *lock = (Lock){.mutex = PTHREAD_MUTEX_INITIALIZER};
    return lock;
}

void lock_free(Lock *lock)
{
    if (lock)
        pthread_mutex_destroy(&lock->mutex);
    deallocate(lock);
}

void lock_take(Lock *lock)
{
    pthread_mutex_lock(&lock->mutex);
}

void lock_release(Lock *lock)
{
    pthread_mutex_unlock(&lock->mutex);
}
