/* The built-in content. Each returns text for the caller to fray_free, or NULL on failure. */
#ifndef FRAY_CONTENT_H
#define FRAY_CONTENT_H

#include "scenario.h"

/* The definitions in any fray file or text, such as a character, a bestiary or a day, to list and describe.
 * They come as a scenario, which may have no sides, for the caller to fray_scenario_free. */
FRAY_API fray_scenario *fray_content_load(const char *path, fray_error *error);
FRAY_API fray_scenario *fray_content_parse(const char *name, const char *text, size_t size,
                                           fray_error *error);

/* A JSON array of one kind: "creatures", "spells", "weapons", "armor", "conditions", "skills", "actions",
 * "features", "classes", "species", "backgrounds", "feats" or "items". With a scenario, which may be NULL,
 * its own definitions are there too. */
FRAY_API char *fray_content_list_json(const fray_scenario *scenario, const char *kind, fray_error *error);

/* One thing, described from its mechanics. `name` may start with its kind, as in "condition:prone". */
FRAY_API char *fray_content_describe(const fray_scenario *scenario, const char *name, fray_error *error);
FRAY_API char *fray_content_describe_json(const fray_scenario *scenario, const char *name, fray_error *error);

/* Builds a character from YAML or JSON such as {class: cleric, level: 3}; `name` stands for that text in
 * messages. Returns {"creature", "sheet", "file"}, where the file holds all its choices, for a scenario to
 * include. */
FRAY_API char *fray_character_json(const char *name, const char *choices, size_t size, fray_error *error);

#endif
