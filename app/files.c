#include "files.h"

#include <string.h>
#include <sys/stat.h>

int write_file(const char *path, const char *text, bool replace)
{
    fray_error error;
    return fray_write_file(path, text, replace, &error) ? EXIT_DONE : report_error(&error);
}

bool is_safe_to_replace(const char *path, const char *opening)
{
    enum { OPENING_BYTES = 64 };
    if (!fray_write_replaces(path))
        return true;
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char start[OPENING_BYTES] = "";
    bool empty = fread(start, 1, sizeof start - 1, file) == 0 && !ferror(file);
    fclose(file);
    return empty || strncmp(start, opening, strlen(opening)) == 0;
}

bool would_replace(const char *path, const char *input)
{
    struct stat written, read;
    return fray_write_replaces(path) && stat(path, &written) == 0 && stat(input, &read) == 0 &&
           written.st_dev == read.st_dev && written.st_ino == read.st_ino;
}

void choose_unused_name(char name[FILENAME_MAX], const char *stem, const char *extension)
{
    struct stat taken;
    snprintf(name, FILENAME_MAX, "%s.%s", stem, extension);
    for (int number = 2; lstat(name, &taken) == 0; number++)
        snprintf(name, FILENAME_MAX, "%s-%d.%s", stem, number, extension);
}
