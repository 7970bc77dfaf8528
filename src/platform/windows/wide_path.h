/* Paths are UTF-8 in the library, and UTF-16 in Windows, whose narrow calls would read them by a code page.
 */
#ifndef PLATFORM_WINDOWS_WIDE_PATH_H
#define PLATFORM_WINDOWS_WIDE_PATH_H

#include <stdbool.h>
#include <wchar.h>

enum { LONGEST_PATH = 4096 };

typedef struct {
    wchar_t text[LONGEST_PATH];
} WidePath;

/* Returns an errno, or 0. */
int widen_path(const char *path, WidePath *wide);

bool is_folder(const WidePath *path);

#endif
