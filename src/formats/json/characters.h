/* A character by itself, as `fray character` takes it. */
#ifndef JSON_CHARACTERS_H
#define JSON_CHARACTERS_H

#include <jansson.h>

#include "formats/yaml/reader.h"

/* Returns {creature, sheet, file}, or NULL if the reader has failed. */
json_t *read_character_file(Reader *reader, const Item *choices);

#endif
