#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "engine/base/memory.h"
#include "fray/base.h"

/* To gcc for Windows, plain "printf" is an old Microsoft dialect that the library does not use. */
#ifdef __clang__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at) __attribute__((format(gnu_printf, (format_at), (format_at) + 1)))
#endif

/* Each returns false, so that a caller can `return bad_input(...)`. */
bool set_error(fray_error *error, fray_status status, const char *code, const char *format, ...)
    PRINTF_LIKE(4);

static inline bool out_of_memory(fray_error *error)
{
    set_error(error, FRAY_FAILED, "out_of_memory", "out of memory");
    return false;
}

/* For a public call's argument that the library may itself have returned as NULL. */
void report_missing(const char *argument, const char *call, fray_error *error);
#define IS_MISSING(argument, error) (!(argument) && (report_missing(#argument, __func__, error), true))

#define bad_input(error, ...) set_error(error, FRAY_BAD_INPUT, "bad_input", __VA_ARGS__)

#endif
