#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

#include <stdint.h>

enum { MICROSECONDS_PER_MILLISECOND = 1000, MICROSECONDS_PER_SECOND = 1000000 };

/* The time since some fixed moment. It never runs backward. */
int64_t microseconds_now(void);

#endif
