/* One struct of the world, to and from a JSON object, by its table of fields. */
#ifndef SAVE_ROWS_H
#define SAVE_ROWS_H

#include <jansson.h>

#include "engine/scenario/scenario.h"
#include "formats/save/fields.h"
#include "formats/yaml/reader.h"

/* Returns NULL if memory ran out. */
json_t *row_json(const fray_scenario *scenario, const Field *fields, const void *row);

typedef struct {
    Reader *reader;
    fray_scenario *scenario;
    int creatures; /* the highest creature that a row may name */
} SaveFile;

/* `row` starts as zero. */
void read_row(SaveFile *file, const Item *map, const Field *fields, void *row);

/* Reads up to `count`. */
void read_integers(Reader *reader, const Item *list, int32_t *numbers, int count, int low, int high);

#endif
