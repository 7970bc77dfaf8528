/* What every other fray header needs: the version, errors and text ownership. */
#ifndef FRAY_BASE_H
#define FRAY_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A caller on Windows needs no mark on a function, so one header serves for the DLL and the archive. */
#if defined(_WIN32) && defined(FRAY_EXPORTS)
#define FRAY_VISIBLE __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define FRAY_VISIBLE __attribute__((visibility("default")))
#else
#define FRAY_VISIBLE
#endif

#ifdef __cplusplus
#define FRAY_API extern "C" FRAY_VISIBLE
#else
#define FRAY_API FRAY_VISIBLE
#endif

#define FRAY_VERSION "0.1.0"

typedef enum {
    FRAY_OK,
    FRAY_BAD_INPUT, /* a file, expression or argument is wrong */
    FRAY_REFUSED,   /* a command is not legal now; nothing changed */
    FRAY_FAILED     /* out of memory, a stated limit, or the system */
} fray_status;

/* Filled by a call that fails. Every `fray_error *` parameter may be NULL. A NULL that the library
 * returned may be passed on: the next call fails too, as "null_argument", or gives false, 0, "" or NULL. */
typedef struct {
    fray_status status;
    char code[32];      /* stable, such as "out_of_range" */
    char message[1024]; /* for a person: where, what, and how to mend it */
} fray_error;

/* The version of the library in use, which may be newer than FRAY_VERSION. */
FRAY_API const char *fray_version(void);

/* Compare names as fray does: case, punctuation and the way that an accent is encoded do not matter. */
FRAY_API bool fray_same_name(const char *a, const char *b);
FRAY_API bool fray_name_contains(const char *name, const char *part);

/* Releases any `char *` that the library returned. */
FRAY_API void fray_free(char *text);

#endif
