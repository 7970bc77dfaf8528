/* Lists of statements, and sets of effectors. */
#include <string.h>

#include "engine/base/copy_to.h"
#include "engine/extension/story.h"

static void *zeroed(size_t size, fray_error *error)
{
    void *memory = allocate_zeroed(1, size);
    if (!memory)
        out_of_memory(error);
    return memory;
}

fray_statements *fray_statements_new(fray_error *error)
{
    return zeroed(sizeof(fray_statements), error);
}

void fray_statements_clear(fray_statements *list)
{
    if (!list)
        return;
    for (int i = 0; i < list->count; i++) {
        deallocate(list->items[i].kind);
        deallocate(list->items[i].data);
    }
    list->count = 0;
    list->failed = false;
}

void release_statements(fray_statements *list)
{
    fray_statements_clear(list);
    deallocate(list->items);
    *list = (fray_statements){0};
}

void fray_statements_free(fray_statements *list)
{
    if (list)
        release_statements(list);
    deallocate(list);
}

/* Returns its zeroed bytes, or NULL if it is dropped. */
static char *add_blank(fray_statements *list, const char *kind, size_t size)
{
    if (!kind || !*kind)
        return NULL;
    Statement statement = {copy_text(kind), size < INT32_MAX ? allocate_zeroed(size + 1, 1) : NULL,
                           (int)size};
    if (statement.kind && statement.data && list_add(list, statement))
        return statement.data;
    deallocate(statement.kind);
    deallocate(statement.data);
    list->failed = true;
    return NULL;
}

void fray_statements_add(fray_statements *list, const char *kind, const void *data, size_t size)
{
    if (!list)
        return;
    char *bytes = add_blank(list, kind, size);
    if (bytes && size)
        memcpy(bytes, data, size);
}

void fray_statements_say(fray_statements *list, const char *kind, const char *const *words)
{
    if (!list)
        return;
    size_t size = 0;
    for (int i = 0; words && words[i]; i++)
        size += strlen(words[i]) + 1;
    char *bytes = add_blank(list, kind, size);
    for (int i = 0; bytes && words && words[i]; i++)
        bytes = copy_to(bytes, words[i]) + 1;
}

void fray_statements_append(fray_statements *list, const fray_statements *more)
{
    if (!list)
        return;
    if (!more) { /* making it failed, so applying this list fails too */
        list->failed = true;
        return;
    }
    for (int i = 0, count = more->count; i < count; i++)
        fray_statements_add(list, more->items[i].kind, more->items[i].data, (size_t)more->items[i].size);
    list->failed |= more->failed;
}

int fray_statements_count(const fray_statements *list)
{
    if (!list)
        return 0;
    return list->count;
}

const char *fray_statements_kind(const fray_statements *list, int index)
{
    if (!list)
        return NULL;
    return index >= 0 && index < list->count ? list->items[index].kind : NULL;
}

fray_effectors *fray_effectors_new(fray_error *error)
{
    return zeroed(sizeof(fray_effectors), error);
}

void release_effectors(fray_effectors *set)
{
    for (int i = 0; i < set->count; i++)
        deallocate(set->items[i].kind);
    deallocate(set->items);
    *set = (fray_effectors){0};
}

void fray_effectors_free(fray_effectors *set)
{
    if (set)
        release_effectors(set);
    deallocate(set);
}

static Effector *find_effector(const fray_effectors *set, const char *kind)
{
    for (int i = 0; i < set->count; i++) {
        if (strcmp(set->items[i].kind, kind) == 0)
            return &set->items[i];
    }
    return NULL;
}

fray_effector *effector_for(const fray_effectors *set, const char *kind)
{
    const Effector *effector = find_effector(set, kind);
    return effector ? effector->apply : NULL;
}

bool fray_effectors_add(fray_effectors *set, const char *kind, fray_effector *effector, fray_error *error)
{
    if (IS_MISSING(set, error))
        return false;
    if (!kind || !*kind || !effector)
        return bad_input(error, "an effector needs a kind and a function");
    Effector *earlier = find_effector(set, kind);
    if (earlier) {
        earlier->apply = effector;
        return true;
    }
    Effector added = {copy_text(kind), effector};
    if (added.kind && list_add(set, added))
        return true;
    deallocate(added.kind);
    return out_of_memory(error);
}

bool fray_effectors_merge(fray_effectors *set, const fray_effectors *later, fray_error *error)
{
    if (IS_MISSING(set, error) || IS_MISSING(later, error))
        return false;
    for (int i = 0; i < later->count; i++) {
        if (!fray_effectors_add(set, later->items[i].kind, later->items[i].apply, error))
            return false;
    }
    return true;
}
