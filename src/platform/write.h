/* What each system does for fray_write_file and fray_write_replaces. Paths are UTF-8. */
#ifndef PLATFORM_WRITE_H
#define PLATFORM_WRITE_H

#include <stdbool.h>

/* Returns an errno, or 0. */
int write_whole_file(const char *path, const char *text, bool replace);

bool write_would_replace(const char *path);

#endif
