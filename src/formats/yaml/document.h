/* A YAML or JSON file as a tree whose every item knows its line and column. */
#ifndef YAML_DOCUMENT_H
#define YAML_DOCUMENT_H

#include "engine/base/error.h"
#include "engine/base/util.h"

enum { MAX_FILE_BYTES = 8 << 20, MAX_NESTING = 64, MAX_ITEMS = 500000 };

typedef enum { ITEM_NULL, ITEM_TEXT, ITEM_LIST, ITEM_MAP } ItemKind;

typedef struct Item Item;
struct Item {
    ItemKind kind;
    int line, column;
    int count; /* of children */
    const char *text;
    const Item *key; /* when it is a value in a map */
    Item *first, *next;
};

typedef struct {
    const char *name, *text;
    const Item *root;
    LIST_OF(void *) allocations;
} Document;

typedef struct fray_mistakes Mistakes; /* mistakes.h */

/* Text that goes by `name`, or with no text, the file whose path that is. */
typedef struct {
    const char *name, *text;
    size_t size;
} Source;

static inline Source text_source(const char *name, const char *text, size_t size)
{
    return (Source){.name = name ? name : "text", .text = text, .size = size};
}

/* Free the document whether or not these succeed. `name` must outlive it. */
bool document_parse(Document *document, const char *name, const char *text, size_t size, fray_error *error);
bool document_load(Document *document, const char *path, fray_error *error);

/* Adds what is wrong to `mistakes`, and returns whether there is a tree to read. A repeated key is left out
 * of the tree, so that the rest can still be checked. */
bool document_open(Document *document, Source source, Mistakes *mistakes);
void document_free(Document *document);

/* What is absent has no children, so `parent` may be NULL. */
static inline const Item *first_child(const Item *parent)
{
    return parent ? parent->first : NULL;
}
#define FOR_ITEMS(item, parent) for (const Item *item = first_child(parent); item; item = item->next)

/* The value under `key`, however it is cased or spaced, or NULL. `map` may be NULL. */
const Item *item_at(const Item *map, const char *key);

#endif
