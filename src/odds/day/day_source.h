/* A day as JSON that can be edited and read again. */
#ifndef DAY_DAY_SOURCE_H
#define DAY_DAY_SOURCE_H

#include "formats/json/helpers.h"
#include "odds/day/day_file.h"

/* The day with the sides and the includes of `scenarios`, a list that holds an editable source for each
 * fight. It takes the reference to that list, and returns NULL if memory ran out. */
json_t *day_source_with(const Day *day, json_t *scenarios);

/* `name` stands for the source in messages. A NULL source is taken for lack of memory. */
Day *day_from_json(const char *name, const json_t *source, fray_error *error);

#endif
