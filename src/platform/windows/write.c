/* A file is written beside its place, and takes that place only once it is whole. The functions that write
 * return an errno, or 0. */
#include "platform/write.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

#include <aclapi.h>

#include "platform/windows/wide_path.h"

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, MOST_AT_ONCE = 1 << 24 };

/* What is at a path now. */
typedef struct {
    WidePath path; /* in full, and with links followed */
    enum { PLACE_EMPTY, PLACE_FILE, PLACE_FOLDER, PLACE_DEVICE } kind;
    bool is_read_only;
} Place;

static int last_problem(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_DIRECTORY:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
        return EPIPE;
    default:
        return EIO;
    }
}

/* The full path of NUL, CON or a pipe starts so. A drive's letter after that makes it a file again. */
static bool is_device(const wchar_t *path)
{
    return wcsncmp(path, L"\\\\.\\", 4) == 0 && path[4] && path[5] != L':';
}

static int examine_file(HANDLE file, Place *place)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!GetFileInformationByHandle(file, &facts))
        return last_problem();
    place->kind = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PLACE_FOLDER : PLACE_FILE;
    place->is_read_only = facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY;
    /* Some drives cannot say where a file is, and those have no links. */
    WidePath target;
    DWORD length = GetFinalPathNameByHandleW(file, target.text, LONGEST_PATH, FILE_NAME_NORMALIZED);
    if (length && length < LONGEST_PATH)
        place->path = target;
    return 0;
}

static int find_place(const char *path, Place *place)
{
    WidePath given;
    int problem = widen_path(path, &given);
    if (problem)
        return problem;
    *place = (Place){.kind = PLACE_EMPTY};
    DWORD length = GetFullPathNameW(given.text, LONGEST_PATH, place->path.text, NULL);
    if (!length || length >= LONGEST_PATH)
        return length ? ENAMETOOLONG : ENOENT;
    if (is_device(place->path.text)) {
        place->kind = PLACE_DEVICE;
        return 0;
    }
    HANDLE file = CreateFileW(place->path.text, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : last_problem();
    problem = examine_file(file, place);
    CloseHandle(file);
    return problem;
}

static int write_all(HANDLE file, const char *text)
{
    for (size_t left = strlen(text); left;) {
        DWORD written;
        if (!WriteFile(file, text, left < MOST_AT_ONCE ? (DWORD)left : MOST_AT_ONCE, &written, NULL))
            return last_problem();
        if (!written)
            return EIO;
        text += written;
        left -= written;
    }
    return 0;
}

static int write_to_device(const Place *place, const char *text)
{
    HANDLE device = CreateFileW(place->path.text, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (device == INVALID_HANDLE_VALUE)
        return last_problem();
    int problem = write_all(device, text);
    CloseHandle(device);
    return problem;
}

static bool name_draft(const WidePath *path, WidePath *draft)
{
    static atomic_uint serial;
    const wchar_t *separator = wcsrchr(path->text, L'\\');
    size_t folder = separator ? (size_t)(separator + 1 - path->text) : 0;
    char name[sizeof "fray-4294967295-4294967295.part"];
    snprintf(name, sizeof name, "fray-%lu-%u.part", GetCurrentProcessId(), serial++);
    *draft = *path;
    return MultiByteToWideChar(CP_UTF8, 0, name, -1, draft->text + folder, (int)(LONGEST_PATH - folder));
}

/* The draft has the old file's rights from the start, so that a private file is never open to others. A file
 * system may keep no rights. */
static int write_draft(Place *place, const WidePath *draft, const char *text)
{
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    if (place->kind == PLACE_FILE)
        GetNamedSecurityInfoW(place->path.text, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL, NULL,
                              NULL, &security.lpSecurityDescriptor);
    HANDLE file =
        CreateFileW(draft->text, GENERIC_WRITE, 0, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    int problem = file == INVALID_HANDLE_VALUE ? last_problem() : 0;
    LocalFree(security.lpSecurityDescriptor);
    if (problem)
        return problem;
    problem = write_all(file, text);
    if (!problem && !FlushFileBuffers(file))
        problem = last_problem();
    CloseHandle(file);
    if (problem)
        DeleteFileW(draft->text);
    return problem;
}

static int write_beside(Place *place, const char *text, bool replace)
{
    WidePath draft;
    if (!name_draft(&place->path, &draft))
        return ENAMETOOLONG;
    int problem = write_draft(place, &draft, text);
    if (problem)
        return problem;
    DWORD flags = MOVEFILE_WRITE_THROUGH | (replace ? MOVEFILE_REPLACE_EXISTING : 0);
    if (!MoveFileExW(draft.text, place->path.text, flags)) {
        problem = last_problem();
        DeleteFileW(draft.text);
    }
    return problem;
}

int write_whole_file(const char *path, const char *text, bool replace)
{
    Place place;
    int problem = find_place(path, &place);
    if (problem)
        return problem;
    if (place.kind == PLACE_FOLDER)
        return EISDIR;
    if (place.kind == PLACE_DEVICE)
        return write_to_device(&place, text);
    if (place.kind == PLACE_FILE && !replace)
        return EEXIST;
    if (place.is_read_only)
        return EACCES;
    return write_beside(&place, text, replace);
}

bool write_would_replace(const char *path)
{
    Place place;
    return find_place(path, &place) == 0 && place.kind == PLACE_FILE;
}
