/* A file is written beside its place, and takes that place only once it is whole. */
#include "platform/posix/features.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/util.h"
#include "engine/base/writer.h"
#include "platform/paths.h"
#include "platform/write.h"

enum { NO_DESCRIPTOR = -1, PERMISSION_BITS = 0777, MOST_LINKS = 40 };

/* The functions that write return an errno, or 0. */
static int write_and_close(FILE *file, const char *text)
{
    if (!file)
        return errno;
    int problem = 0;
    /* A pipe or a terminal cannot be synced, and says so with EINVAL. */
    if (fputs(text, file) == EOF || fflush(file) != 0 || (fsync(fileno(file)) != 0 && errno != EINVAL))
        problem = errno;
    if (fclose(file) != 0 && !problem)
        problem = errno;
    return problem;
}

/* Where a link leads, even if nothing is there yet. Returns NULL and sets errno on failure. */
static char *follow_links(const char *path)
{
    char *place = copy_text(path);
    for (int links = 0; place && links < MOST_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t length = readlink(place, target, sizeof target);
        if (length < 0)
            return place;
        Writer next = {0};
        write_text(&next, "%.*s%.*s", target[0] == '/' ? 0 : folder_length(place), place, (int)length,
                   target);
        deallocate(place);
        place = writer_finish(&next);
    }
    errno = place ? ELOOP : ENOMEM;
    deallocate(place);
    return NULL;
}

/* Linking fails if another program has taken the name meanwhile. Some file systems have no links. */
static int take_place(const char *draft, const char *path, bool replace)
{
    if (!replace && link(draft, path) == 0) {
        unlink(draft);
        return 0;
    }
    if (!replace && errno == EEXIST)
        return EEXIST;
    return rename(draft, path) == 0 ? 0 : errno;
}

/* `old` is NULL if no file is there. */
static int write_beside(const char *path, const char *text, const struct stat *old, bool replace)
{
    static atomic_uint serial;
    Writer name = {0};
    write_text(&name, "%.*sfray-%ld-%u.part", folder_length(path), path, (long)getpid(), serial++);
    char *draft = writer_finish(&name);
    if (!draft)
        return ENOMEM;
    FILE *file = fopen(draft, "wx");
    bool made = file != NULL;
    /* This comes first, so that a private file is never open to others. A file system may keep no modes. */
    if (made && old)
        fchmod(fileno(file), old->st_mode & PERMISSION_BITS);
    int problem = write_and_close(file, text);
    if (!problem)
        problem = take_place(draft, path, replace);
    if (problem && made)
        unlink(draft);
    deallocate(draft);
    return problem;
}

static bool is_open_as(int descriptor, const struct stat *file)
{
    struct stat opened;
    return fstat(descriptor, &opened) == 0 && opened.st_dev == file->st_dev &&
           opened.st_ino == file->st_ino && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

/* The descriptor through which this program's output already goes to that file, as with /dev/stdout. */
static int output_to(const char *path, const struct stat *file)
{
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        if (strncmp(path, folders[i], strlen(folders[i])) != 0)
            continue;
        int named = (int)strtol(path + strlen(folders[i]), NULL, 10);
        if (is_open_as(named, file))
            return named;
    }
    if (is_open_as(STDOUT_FILENO, file))
        return STDOUT_FILENO;
    return is_open_as(STDERR_FILENO, file) ? STDERR_FILENO : NO_DESCRIPTOR;
}

static int add_to_output(int descriptor, const char *text)
{
    fflush(stdout);
    int copy = dup(descriptor);
    if (copy < 0)
        return errno;
    FILE *file = fdopen(copy, "w");
    int problem = write_and_close(file, text);
    if (!file)
        close(copy);
    return problem;
}

int write_whole_file(const char *path, const char *text, bool replace)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    int output = exists ? output_to(path, &old) : NO_DESCRIPTOR;
    if (output != NO_DESCRIPTOR)
        return add_to_output(output, text);
    if (exists && !S_ISREG(old.st_mode))
        return write_and_close(fopen(path, "w"), text);
    if (exists && !replace)
        return EEXIST;
    if (exists && access(path, W_OK) != 0)
        return errno;
    char *target = follow_links(path);
    int problem = target ? write_beside(target, text, exists ? &old : NULL, replace) : errno;
    deallocate(target);
    return problem;
}

bool write_would_replace(const char *path)
{
    struct stat old;
    return stat(path, &old) == 0 && S_ISREG(old.st_mode) && output_to(path, &old) == NO_DESCRIPTOR;
}
