/* The built-in content. Each returns text for the caller to fray_free, or NULL on failure. */
#ifndef FRAY_CONTENT_H
#define FRAY_CONTENT_H

#include "scenario.h"

/* A JSON array of one kind: "creatures", "spells", "weapons", "armor", "conditions", "skills", "actions" or
 * "features". With a scenario, which may be NULL, its own definitions are there too. */
FRAY_API char *fray_content_list_json(const fray_scenario *scenario, const char *kind, fray_error *error);

/* One thing, described from its mechanics. `name` may start with its kind, as in "condition:prone". */
FRAY_API char *fray_content_describe(const fray_scenario *scenario, const char *name, fray_error *error);
FRAY_API char *fray_content_describe_json(const fray_scenario *scenario, const char *name, fray_error *error);

#endif
