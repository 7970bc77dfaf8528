/* Whole numbers read from and written to a struct by a table's description of its fields. */
#ifndef BASE_FIELD_H
#define BASE_FIELD_H

#include <string.h>

#include "engine/base/util.h"

/* By its size, a field is a bool, an int16_t, a 64-bit set, or else an int32_t or an enum. */
static inline int64_t load_number(const void *field, size_t size)
{
    switch (size) {
    case sizeof(bool):
        return *(const bool *)field;
    case sizeof(int16_t):
        return *(const int16_t *)field;
    case sizeof(int64_t): {
        int64_t wide; /* It may be aligned to only four bytes. */
        memcpy(&wide, field, sizeof wide);
        return wide;
    }
    default:
        return *(const int32_t *)field;
    }
}

static inline void store_number(void *field, size_t size, int64_t value)
{
    switch (size) {
    case sizeof(bool):
        *(bool *)field = value != 0;
        break;
    case sizeof(int16_t):
        *(int16_t *)field = (int16_t)value;
        break;
    case sizeof(int64_t):
        memcpy(field, &value, sizeof value);
        break;
    default:
        *(int32_t *)field = (int32_t)value;
    }
}

#endif
