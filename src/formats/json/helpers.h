/* What every reader and writer of JSON needs on top of Jansson. It knows nothing of the engine. */
#ifndef JSON_HELPERS_H
#define JSON_HELPERS_H

#include <jansson.h>

#include "engine/base/error.h"

/* The value at a key, or at a path of keys such as "system.hp.max", where "0" is a list's first item and ""
 * is `value` itself. NULL if it is absent or null. */
json_t *at(const json_t *value, const char *path);
const char *text_at(const json_t *value, const char *path); /* "" for anything else */
double real_at(const json_t *value, const char *path);      /* 0 for anything else */
bool is_at(const json_t *value, const char *path, const char *text);
bool lists(const json_t *list, const char *text);

/* Reads a seed or a count, written as 7, 7.0 or "7". If the key is absent or null, `*number` stays as it is.
 */
bool whole_number_at(const json_t *object, const char *key, uint64_t low, uint64_t high, uint64_t *number,
                     fray_error *error);

#define FOR_VALUES(value, list)                                                                              \
    for (size_t value##_index = 0; value##_index < json_array_size(list); value##_index++)                   \
        for (json_t *value = json_array_get(list, value##_index); value; value = NULL)

/* Each takes the reference to `value`. If that is NULL or memory runs out, it passes the failure up by
 * leaving NULL in place of the container. */
void put(json_t **object, const char *key, json_t *value);
void push(json_t **array, json_t *value);

/* As json_dumps, but the text is for `free`. Jansson's own strings are not, once a host sets its allocator.
 */
char *json_text(const json_t *value, size_t flags);

/* One line of text. Takes the reference. */
char *dump_line(json_t *value);

/* Parses one line, as an editor or a shell may have written it. 7.0 becomes the integer 7. On failure says
 * why in `problem`. */
json_t *parse_line(const char *line, size_t size, fray_error *problem);

#endif
