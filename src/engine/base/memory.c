#define DEFINES_MEMORY
#include "engine/base/memory.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/error.h"
#include "fray/allocator.h"

typedef struct {
    fray_allocate *allocate;
    fray_reallocate *reallocate;
    fray_deallocate *deallocate;
    void *context;
} Allocator;

static Allocator host; /* all NULL for the C library's */

bool fray_set_allocator(fray_allocate *on_allocate, fray_reallocate *on_reallocate,
                        fray_deallocate *on_deallocate, void *context, fray_error *error)
{
    bool has_all = on_allocate && on_reallocate && on_deallocate;
    if (!has_all && (on_allocate || on_reallocate || on_deallocate))
        return bad_input(error, "fray_set_allocator needs all three functions, or NULL for all three");
    host = (Allocator){on_allocate, on_reallocate, on_deallocate, context};
    return true;
}

/* Allocators disagree on what a size of 0 means. */
static size_t at_least_one(size_t size)
{
    return size ? size : 1;
}

void *allocate(size_t size)
{
    if (host.allocate)
        return host.allocate(host.context, at_least_one(size));
    return malloc(at_least_one(size));
}

void *allocate_zeroed(size_t count, size_t size)
{
    if (size && count > SIZE_MAX / size)
        return NULL;
    if (!host.allocate)
        return calloc(1, at_least_one(count * size));
    void *block = allocate(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void *reallocate(void *block, size_t size)
{
    if (!block)
        return allocate(size);
    if (host.reallocate)
        return host.reallocate(host.context, block, at_least_one(size));
    return realloc(block, at_least_one(size));
}

void deallocate(void *block)
{
    if (!block)
        return;
    if (host.deallocate)
        host.deallocate(host.context, block);
    else
        free(block);
}

char *copy_text(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = allocate(size);
    return copy ? memcpy(copy, text, size) : NULL;
}
