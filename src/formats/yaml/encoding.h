/* From the bytes of a file to text. */
#ifndef YAML_ENCODING_H
#define YAML_ENCODING_H

#include "engine/base/error.h"

/* Decodes UTF-8, or UTF-16 with its byte order mark. Returns UTF-8 with no mark and no NUL inside, for the
 * caller to free. If the bytes are not such text it returns the part before the first bad one, and clears
 * `*whole`. NULL if memory ran out. */
char *decode_text(const char *bytes, size_t size, bool *whole);

/* Where a byte of a text lies, counting from 1. */
void find_place(const char *text, size_t offset, int *line, int *column);

/* JSON writes an emoji as two \u escapes, the one part of JSON that libyaml does not read. This copies the
 * text with each such pair as one \U escape, and returns the new size, which is no greater. */
size_t join_surrogates(char *joined, const char *text, size_t size);

#endif
