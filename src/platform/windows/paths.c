#include "platform/paths.h"

static bool is_separator(char letter)
{
    return letter == '/' || letter == '\\';
}

static bool starts_with_drive(const char *path)
{
    bool is_letter = (path[0] >= 'A' && path[0] <= 'Z') || (path[0] >= 'a' && path[0] <= 'z');
    return is_letter && path[1] == ':';
}

int folder_length(const char *path)
{
    int length = starts_with_drive(path) ? 2 : 0;
    for (int i = length; path[i]; i++) {
        if (is_separator(path[i]))
            length = i + 1;
    }
    return length;
}

bool is_relative_path(const char *path)
{
    return !is_separator(path[0]) && !starts_with_drive(path);
}
