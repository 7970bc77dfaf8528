#include "platform/convert.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>

#include "engine/base/memory.h"

char *convert_to_utf8(const char *encoding, const char *bytes, size_t size, bool *whole)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return NULL;
    size_t left = size, room = size + size / 2;
    char *text = allocate(room + 1);
    if (text) {
        char *from = left ? (char *)bytes : NULL, *to = text;
        iconv(converter, &from, &left, &to, &room);
        *to = '\0';
        *whole = !left && text + strlen(text) == to;
    }
    iconv_close(converter);
    return text;
}
