/* All of the library's memory comes from here, so that a host can give its own allocator. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

/* As malloc, calloc, realloc, free and strdup. NULL always means that memory ran out, even for a size of 0.
 */
void *allocate(size_t size);
void *allocate_zeroed(size_t count, size_t size);
void *reallocate(void *block, size_t size);
void deallocate(void *block);
char *copy_text(const char *text);

/* The static analyzer finds leaks only through the names that it knows. */
#if defined(__clang_analyzer__) && !defined(DEFINES_MEMORY)
#include <stdlib.h>
#define allocate(size) malloc(size)
#define allocate_zeroed(count, size) calloc((count) ? (count) : 1, size)
#define reallocate(block, size) realloc(block, size)
#define deallocate(block) free(block)
#endif

#endif
