#include "engine/base/util.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool reserve(void *array_pointer, int *capacity, int wanted, size_t item_size)
{
    if (wanted <= *capacity)
        return true;
    if (wanted > INT_MAX / 2)
        return false;
    int larger = max_of(wanted + wanted / 2, 16);
    void *items;
    memcpy(&items, array_pointer, sizeof items);
    items = reallocate(items, (size_t)larger * item_size);
    if (!items)
        return false;
    memcpy(array_pointer, &items, sizeof items);
    *capacity = larger;
    return true;
}
