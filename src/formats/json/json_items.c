/* JSON values as a document. */
#include <string.h>

#include "formats/json/documents.h"

/* A scenario's includes lie a few levels down in a save. */
enum { MOST_LEVELS = MAX_NESTING + 4, MOST_KEYS_IN_A_MAP = 256, NUMBER_BYTES = 32 };

const char *scalar_text(const json_t *scalar, char *room, size_t size)
{
    if (json_is_string(scalar))
        return json_string_value(scalar);
    size_t length = json_dumpb(scalar, room, size - 1, JSON_ENCODE_ANY);
    room[length < size ? length : 0] = '\0';
    return room;
}

/* The text lies right after the item. */
static Item *new_item(Document *document, ItemKind kind, const char *text, fray_error *error)
{
    size_t text_size = strlen(text) + 1;
    Item *item = allocate(sizeof *item + text_size);
    if (!item || !list_add(&document->allocations, item)) {
        deallocate(item);
        out_of_memory(error);
        return NULL;
    }
    *item = (Item){.kind = kind, .line = 1, .column = 1, .text = memcpy(item + 1, text, text_size)};
    return item;
}

static Item *item_of(Document *document, json_t *value, int depth, fray_error *error);

static Item *map_of(Document *document, json_t *object, int depth, fray_error *error)
{
    Item *map = new_item(document, ITEM_MAP, "", error);
    if (!map)
        return NULL;
    Item **link = &map->first;
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        *link = item_of(document, value, depth + 1, error);
        if (!*link || !((*link)->key = new_item(document, ITEM_TEXT, key, error)))
            return NULL;
        link = &(*link)->next;
        map->count++;
    }
    return map;
}

static Item *list_of(Document *document, const json_t *array, int depth, fray_error *error)
{
    Item *list = new_item(document, ITEM_LIST, "", error);
    if (!list)
        return NULL;
    for (Item **link = &list->first; (size_t)list->count < json_array_size(array); list->count++) {
        *link = item_of(document, json_array_get(array, (size_t)list->count), depth + 1, error);
        if (!*link)
            return NULL;
        link = &(*link)->next;
    }
    return list;
}

static Item *item_of(Document *document, json_t *value, int depth, fray_error *error)
{
    char room[NUMBER_BYTES];
    if (depth > MOST_LEVELS) {
        bad_input(error, "%s:1:1: nested more than %d levels deep", document->name, MAX_NESTING);
        return NULL;
    }
    if (json_object_size(value) > MOST_KEYS_IN_A_MAP) {
        bad_input(error, "%s:1:1: more than %d keys in one map", document->name, MOST_KEYS_IN_A_MAP);
        return NULL;
    }
    if (json_is_object(value))
        return map_of(document, value, depth, error);
    if (json_is_array(value))
        return list_of(document, value, depth, error);
    if (json_is_null(value))
        return new_item(document, ITEM_NULL, "null", error);
    const char *text = scalar_text(value, room, sizeof room);
    if (!*text && !json_is_string(value)) {
        out_of_memory(error);
        return NULL;
    }
    return new_item(document, ITEM_TEXT, text, error);
}

bool document_from_json(Document *document, const char *name, const json_t *value, fray_error *error)
{
    *document = (Document){.name = name, .text = ""};
    if (!value)
        return out_of_memory(error);
    document->root = item_of(document, (json_t *)value, 0, error);
    return document->root != NULL;
}
