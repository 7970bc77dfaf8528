/* A scenario as JSON that can be edited and read again. */
#ifndef STUDIES_SOURCE_H
#define STUDIES_SOURCE_H

#include "formats/json/documents.h"
#include "formats/json/values.h"

/* Its keys are spelled one way, and every side is a map with a list of `members`. Returns NULL if memory ran
 * out. */
json_t *editable_source(const fray_scenario *scenario);

/* Reports a mistake in an edited source under `name`, with no line or column. */
void blame_edit(const char *name, const fray_error *problem, fray_error *error);

/* `name` stands for the source in messages. A NULL source is taken for lack of memory. */
fray_scenario *scenario_from_json(const char *name, const json_t *source, fray_error *error);

#endif
