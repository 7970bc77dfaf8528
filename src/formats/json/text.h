#ifndef JSON_TEXT_H
#define JSON_TEXT_H

#include <jansson.h>

/* As json_dumps, but the text is for `free`. Jansson's own strings are not, once a host sets its allocator.
 */
char *json_text(const json_t *value, size_t flags);

#endif
