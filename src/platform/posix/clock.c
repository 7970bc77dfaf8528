#include "platform/posix/features.h"

#include "platform/clock.h"

#include <time.h>

int64_t microseconds_now(void)
{
    enum { NANOSECONDS_PER_MICROSECOND = 1000 };
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MICROSECONDS_PER_SECOND + now.tv_nsec / NANOSECONDS_PER_MICROSECOND;
}
