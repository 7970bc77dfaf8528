/* Windows has no iconv, and its own calls do not say where bad text starts, so that is found first. */
#include "platform/convert.h"

#include <string.h>
#include <utf8proc.h>
#include <windows.h>

#include "engine/base/memory.h"

static char *from_utf8(const char *bytes, size_t size, bool *whole)
{
    size_t length = 0;
    while (length < size && bytes[length]) {
        utf8proc_int32_t letter;
        utf8proc_ssize_t taken = utf8proc_iterate((const utf8proc_uint8_t *)bytes + length,
                                                  (utf8proc_ssize_t)(size - length), &letter);
        if (taken < 0)
            break;
        length += (size_t)taken;
    }
    *whole = length == size;
    char *text = allocate_zeroed(length + 1, 1);
    return text && length ? memcpy(text, bytes, length) : text;
}

/* `units` ends with a NUL. */
static int count_sound_units(const wchar_t *units)
{
    int count = 0;
    for (;;) {
        if (IS_SURROGATE_PAIR(units[count], units[count + 1]))
            count += 2;
        else if (units[count] && !IS_HIGH_SURROGATE(units[count]) && !IS_LOW_SURROGATE(units[count]))
            count++;
        else
            return count;
    }
}

static char *from_utf16(const unsigned char *bytes, size_t size, bool is_big_endian, bool *whole)
{
    enum { MOST_BYTES_FOR_A_UNIT = 3 };
    wchar_t *units = allocate_zeroed(size / 2 + 1, sizeof *units);
    if (!units)
        return NULL;
    for (size_t i = 0; i < size / 2; i++)
        units[i] = (wchar_t)(bytes[2 * i + !is_big_endian] << 8 | bytes[2 * i + is_big_endian]);
    int count = count_sound_units(units), room = MOST_BYTES_FOR_A_UNIT * count;
    *whole = 2 * (size_t)count == size;
    char *text = allocate_zeroed((size_t)room + 1, 1);
    if (text && count)
        WideCharToMultiByte(CP_UTF8, 0, units, count, text, room, NULL, NULL);
    deallocate(units);
    return text;
}

char *convert_to_utf8(const char *encoding, const char *bytes, size_t size, bool *whole)
{
    if (strcmp(encoding, "UTF-8") == 0)
        return from_utf8(bytes, size, whole);
    return from_utf16((const unsigned char *)bytes, size, strcmp(encoding, "UTF-16BE") == 0, whole);
}
