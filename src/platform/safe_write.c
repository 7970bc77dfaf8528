#include <errno.h>
#include <string.h>

#include "engine/base/error.h"
#include "fray/files.h"
#include "platform/write.h"

bool fray_write_replaces(const char *path)
{
    return path && write_would_replace(path);
}

bool fray_write_file(const char *path, const char *text, bool replace, fray_error *error)
{
    if (IS_MISSING(path, error) || IS_MISSING(text, error))
        return false;
    int problem = write_whole_file(path, text, replace);
    if (!problem)
        return true;
    if (problem == ENOMEM)
        return out_of_memory(error);
    if (problem == EEXIST && !replace)
        return set_error(error, FRAY_BAD_INPUT, "file_exists",
                         "%s: it is there already; remove it, or name another", path);
    bool bad_path = problem == ENOENT || problem == ENOTDIR || problem == EISDIR;
    return set_error(error, bad_path ? FRAY_BAD_INPUT : FRAY_FAILED, "cannot_write", "%s: cannot write: %s",
                     path, strerror(problem));
}
