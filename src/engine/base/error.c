#include "engine/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A message cut at the buffer's end must not stop inside a UTF-8 sequence. */
static void drop_last_character(char *message)
{
    size_t end = strlen(message);
    while (end > 0 && ((unsigned char)message[--end] & 0xC0) == 0x80)
        continue;
    message[end] = '\0';
}

bool set_error(fray_error *error, fray_status status, const char *code, const char *format, ...)
{
    if (!error)
        return false;
    error->status = status;
    snprintf(error->code, sizeof error->code, "%s", code);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof error->message)
        drop_last_character(error->message);
    return false;
}

const char *fray_version(void)
{
    return FRAY_VERSION;
}

void fray_free(char *text)
{
    deallocate(text);
}

void report_missing(const char *argument, const char *call, fray_error *error)
{
    set_error(error, FRAY_BAD_INPUT, "null_argument",
              "%s was given NULL for its \"%s\"; the call that returned it failed, or had nothing to give",
              call, argument);
}
