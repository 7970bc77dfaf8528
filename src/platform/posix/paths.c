#include "platform/paths.h"

#include <string.h>

int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

bool is_relative_path(const char *path)
{
    return path[0] != '/';
}
