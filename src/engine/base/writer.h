/* Text built piece by piece. A failed allocation is remembered and reported once, at the end. */
#ifndef BASE_WRITER_H
#define BASE_WRITER_H

#include "engine/base/error.h"

typedef struct {
    char *text;
    int length, capacity;
    bool failed;
} Writer;

void write_text(Writer *out, const char *format, ...) PRINTF_LIKE(2);

/* "fire-breath" as "Fire Breath". */
void write_title(Writer *out, const char *id);

/* Hands the text to the caller, or NULL if memory ran out. */
char *writer_finish(Writer *out);

#endif
