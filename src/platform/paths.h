/* How this system spells a path. */
#ifndef PLATFORM_PATHS_H
#define PLATFORM_PATHS_H

#include <stdbool.h>

/* The length of the path before the name of its file. */
int folder_length(const char *path);

/* Whether it may be put after a folder. */
bool is_relative_path(const char *path);

#endif
