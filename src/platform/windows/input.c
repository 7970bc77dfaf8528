#include "platform/input.h"

#include <errno.h>
#include <string.h>

#include "engine/base/error.h"
#include "platform/windows/wide_path.h"

FILE *open_input(const char *path, fray_error *error)
{
    WidePath wide;
    int problem = widen_path(path, &wide);
    if (!problem) {
        FILE *file = _wfopen(wide.text, L"rb");
        if (file)
            return file;
        problem = errno;
        if (is_folder(&wide)) /* Windows says only that permission is denied. */
            problem = EISDIR;
    }
    bad_input(error, "%s: cannot open: %s", path, strerror(problem));
    errno = problem;
    return NULL;
}
