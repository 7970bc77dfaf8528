/* Threads and locks. A system may have no threads to give, so every caller must manage on its own thread. */
#ifndef PLATFORM_THREADS_H
#define PLATFORM_THREADS_H

#include <stdbool.h>

enum { THREAD_STACK_BYTES = 8 << 20 };

typedef struct Thread Thread;
typedef struct Lock Lock;

/* At least 1. */
int processor_count(void);

/* Runs `run` on a new thread, with a stack large enough for the rules. Returns NULL if there is none to be
 * had. */
Thread *thread_start(void (*run)(void *argument), void *argument);

/* Waits up to so long for the thread to end. Once it returns true, the thread has been freed. */
bool thread_join_within(Thread *thread, int milliseconds);

/* Returns NULL if memory ran out. */
Lock *lock_new(void);
void lock_free(Lock *lock);
void lock_take(Lock *lock);
void lock_release(Lock *lock);

#endif
