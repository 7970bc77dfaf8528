#include "formats/yaml/encoding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/convert.h"

typedef struct {
    const char *mark, *name;
} Encoding;

char *decode_text(const char *bytes, size_t size, bool *whole)
{
    static const Encoding encodings[] = {
        {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}, {"\xEF\xBB\xBF", "UTF-8"}, {"", "UTF-8"}};
    const Encoding *encoding = encodings;
    while (*encoding->mark &&
           (size < strlen(encoding->mark) || memcmp(bytes, encoding->mark, strlen(encoding->mark)) != 0))
        encoding++;
    size_t mark = strlen(encoding->mark);
    return convert_to_utf8(encoding->name, mark ? bytes + mark : bytes, size - mark, whole);
}

void find_place(const char *text, size_t offset, int *line, int *column)
{
    *line = *column = 1;
    for (const char *end = text + offset; text < end; text++) {
        if (*text == '\n') {
            ++*line;
            *column = 1;
        } else if (((unsigned char)*text & 0xC0) != 0x80) {
            ++*column;
        }
    }
}

enum { ESCAPE_BYTES = 6, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_BITS = 10 };

static bool is_surrogate(unsigned long unit, unsigned long first)
{
    return unit >> SURROGATE_BITS == first >> SURROGATE_BITS;
}

/* The number in an escape such as \u00E9, or 0 if the text does not start with one. */
static unsigned long escape_at(const char *text, size_t left)
{
    char digits[5] = "";
    if (left < ESCAPE_BYTES || text[0] != '\\' || text[1] != 'u')
        return 0;
    memcpy(digits, text + 2, 4);
    return strtoul(digits, NULL, 16);
}

size_t join_surrogates(char *joined, const char *text, size_t size)
{
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        unsigned long high = escape_at(text + i, size - i);
        unsigned long low = is_surrogate(high, HIGH_SURROGATE)
                                ? escape_at(text + i + ESCAPE_BYTES, size - i - ESCAPE_BYTES)
                                : 0;
        if (is_surrogate(low, LOW_SURROGATE)) {
            length += (size_t)snprintf(
                joined + length, sizeof "\\U00000000", "\\U%08lX",
                0x10000 + ((high - HIGH_SURROGATE) << SURROGATE_BITS | (low - LOW_SURROGATE)));
            i += 2 * ESCAPE_BYTES - 1;
        } else {
            if (text[i] == '\\' && i + 1 < size)
                joined[length++] = text[i++];
            joined[length++] = text[i];
        }
    }
    return length;
}
