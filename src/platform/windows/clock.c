#include "platform/clock.h"

#include <windows.h>

int64_t microseconds_now(void)
{
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    /* In two parts, since the product of the whole count would overflow within weeks. */
    int64_t seconds = ticks.QuadPart / per_second.QuadPart, rest = ticks.QuadPart % per_second.QuadPart;
    return seconds * MICROSECONDS_PER_SECOND + rest * MICROSECONDS_PER_SECOND / per_second.QuadPart;
}
