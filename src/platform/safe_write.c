/* A file is written beside its place, and takes that place only once it is whole. */
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/writer.h"
#include "fray/files.h"

/* Returns an errno. */
static int write_whole(FILE *file, const char *text)
{
    bool written =
        fputs(text, file) != EOF && fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
    int problem = written ? 0 : errno;
    return fclose(file) == 0 || problem ? problem : errno;
}

static int write_beside(const char *path, const char *text, const struct stat *old)
{
    static atomic_uint serial;
    Writer out = {0};
    write_text(&out, "%s.%ld-%u.part", path, (long)getpid(), serial++);
    char *draft = writer_finish(&out);
    FILE *file = draft ? fopen(draft, "wx") : NULL;
    int problem = file ? write_whole(file, text) : draft ? errno : ENOMEM;
    if (!problem && ((old && chmod(draft, old->st_mode & 0777) != 0) || rename(draft, path) != 0))
        problem = errno;
    if (problem && file)
        remove(draft);
    free(draft);
    return problem;
}

/* A link is followed, and a pipe or a device is written to, so that neither is replaced by a file. */
static int write_over(const char *path, const char *text, const struct stat *old)
{
    if (!S_ISREG(old->st_mode)) {
        FILE *file = fopen(path, "w");
        return file ? write_whole(file, text) : errno;
    }
    char *target = realpath(path, NULL);
    int problem = target ? write_beside(target, text, old) : errno;
    free(target);
    return problem;
}

bool fray_write_file(const char *path, const char *text, bool replace, fray_error *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !replace && S_ISREG(old.st_mode))
        return set_error(error, FRAY_BAD_INPUT, "file_exists",
                         "%s: it is there already; remove it, or name another", path);
    int problem = exists ? write_over(path, text, &old) : write_beside(path, text, NULL);
    bool bad_path = problem == ENOENT || problem == ENOTDIR || problem == EISDIR;
    return !problem || set_error(error, bad_path ? FRAY_BAD_INPUT : FRAY_FAILED, "cannot_write",
                                 "%s: cannot write: %s", path, strerror(problem));
}
