#include "platform/input.h"

#include <errno.h>
#include <string.h>

#include "engine/base/error.h"

FILE *open_input(const char *path, fray_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        bad_input(error, "%s: cannot open: %s", path, strerror(errno));
    return file;
}
