/* A host's own allocator. */
#ifndef FRAY_ALLOCATOR_H
#define FRAY_ALLOCATOR_H

#include "base.h"

/* As malloc, realloc and free: memory is aligned for any type, NULL means that there is none, and a block
 * that could not be resized stays as it was. They are never given a size of 0 or a NULL block. A simulation
 * calls them from all of its threads at once. */
typedef void *fray_allocate(void *context, size_t size);
typedef void *fray_reallocate(void *context, void *block, size_t size);
typedef void fray_deallocate(void *context, void *block);

/* From now on the library takes its memory from these, in the whole process. Three NULLs put back the C
 * library's own. Call it while you hold nothing that the library made, and no other thread is using it. */
FRAY_API bool fray_set_allocator(fray_allocate *on_allocate, fray_reallocate *on_reallocate,
                                 fray_deallocate *on_deallocate, void *context, fray_error *error);

#endif
