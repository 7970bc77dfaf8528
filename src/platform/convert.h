#ifndef PLATFORM_CONVERT_H
#define PLATFORM_CONVERT_H

#include <stdbool.h>
#include <stddef.h>

/* From "UTF-8", "UTF-16LE" or "UTF-16BE" to UTF-8, for the caller to deallocate. It stops at the first bytes
 * that are not such text or are a NUL, and then clears `*whole`. NULL if memory ran out. */
char *convert_to_utf8(const char *encoding, const char *bytes, size_t size, bool *whole);

#endif
