/* Every file that the library reads is opened here. Reading an open stream is the same on every system. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include <stdio.h>

#include "fray/base.h"

/* `path` is UTF-8. Returns a stream of bytes for the caller to fclose, or NULL with the path and the cause.
 */
FILE *open_input(const char *path, fray_error *error);

#endif
