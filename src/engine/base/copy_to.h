#ifndef BASE_COPY_TO_H
#define BASE_COPY_TO_H

#include <string.h>

/* Copies the text with its NUL, and returns where that NUL now lies. ISO C has no stpcpy. */
static inline char *copy_to(char *out, const char *text)
{
    size_t length = strlen(text);
    memcpy(out, text, length + 1);
    return out + length;
}

#endif
