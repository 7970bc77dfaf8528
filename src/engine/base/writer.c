#include "engine/base/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/util.h"

void write_text(Writer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int added = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (out->failed || added < 0 || !reserve(&out->text, &out->capacity, out->length + added + 1, 1)) {
        out->failed = true;
        return;
    }
    va_start(arguments, format);
    vsnprintf(out->text + out->length, (size_t)added + 1, format, arguments);
    va_end(arguments);
    out->length += added;
}

void write_title(Writer *out, const char *id)
{
    for (const char *at = id; *at; at++) {
        bool is_minor =
            strncmp(at, "of-", 3) == 0 || strncmp(at, "the-", 4) == 0 || strncmp(at, "and-", 4) == 0;
        bool starts_word = at == id || (at[-1] == '-' && !is_minor);
        int letter = (unsigned char)*at;
        if (letter == '-')
            letter = ' ';
        else if (starts_word && letter >= 'a' && letter <= 'z')
            letter += 'A' - 'a';
        write_text(out, "%c", letter);
    }
}

char *writer_finish(Writer *out)
{
    write_text(out, "%s", "");
    char *text = out->text;
    if (out->failed) {
        deallocate(text);
        text = NULL;
    }
    *out = (Writer){0};
    return text;
}
