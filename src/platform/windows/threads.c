#include "platform/threads.h"

#include <process.h>
#include <windows.h>

#include "engine/base/memory.h"

struct Lock {
    SRWLOCK lock;
};

struct Thread {
    HANDLE handle;
    void (*run)(void *argument);
    void *argument;
};

int processor_count(void)
{
    DWORD count = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return count > 1 ? (int)count : 1;
}

static unsigned __stdcall run_thread(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

Thread *thread_start(void (*run)(void *argument), void *argument)
{
    Thread *thread = allocate(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (Thread){.run = run, .argument = argument};
    uintptr_t handle =
        _beginthreadex(NULL, THREAD_STACK_BYTES, run_thread, thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!handle) {
        deallocate(thread);
        return NULL;
    }
    thread->handle = (HANDLE)handle; /* NOLINT(performance-no-int-to-ptr): Windows gives it as a number */
    return thread;
}

bool thread_join_within(Thread *thread, int milliseconds)
{
    if (WaitForSingleObject(thread->handle, (DWORD)milliseconds) != WAIT_OBJECT_0)
        return false;
    CloseHandle(thread->handle);
    deallocate(thread);
    return true;
}

Lock *lock_new(void)
{
    Lock *lock = allocate(sizeof *lock);
    if (lock)
        InitializeSRWLock(&lock->lock);
    return lock;
}

void lock_free(Lock *lock)
{
    deallocate(lock);
}

void lock_take(Lock *lock)
{
    AcquireSRWLockExclusive(&lock->lock);
}

void lock_release(Lock *lock)
{
    ReleaseSRWLockExclusive(&lock->lock);
}
