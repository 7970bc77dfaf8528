#include "formats/yaml/encoding.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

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
    size_t left = size - strlen(encoding->mark), room = left + left / 2;
    char *text = malloc(room + 1);
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1) {
        free(text);
        return NULL;
    }
    if (text) {
        char *from = left ? (char *)bytes + strlen(encoding->mark) : NULL, *to = text;
        iconv(converter, &from, &left, &to, &room);
        *to = '\0';
        *whole = !left && text + strlen(text) == to;
    }
    iconv_close(converter);
    return text;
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
