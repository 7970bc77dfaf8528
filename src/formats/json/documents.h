/* Between YAML documents and JSON values, in which files are edited and written. */
#ifndef FILES_DOCUMENTS_H
#define FILES_DOCUMENTS_H

#include <jansson.h>

#include "formats/yaml/document.h"

/* Whole numbers, true and false keep their kind, and all else is text. NULL if memory ran out. */
json_t *item_json(const Item *item);

/* The reverse, with no limit on size, and with every item on line 1. Free the document whether or not it
 * succeeds. */
bool document_from_json(Document *document, const char *name, const json_t *value, fray_error *error);

/* A string's own text, or else that of a number or a flag, which is written into `room`. */
const char *scalar_text(const json_t *scalar, char *room, size_t size);

/* Tidy YAML for the caller to free: what fits a line stays on one. NULL if memory ran out. */
char *yaml_text(json_t *value);

/* One line that document_parse reads back as it is. */
char *ascii_json(const json_t *value);

/* A copy of a map in which "Current HP" has become "current_hp". */
json_t *with_plain_keys(json_t *map);

#endif
