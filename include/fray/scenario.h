/* A scenario: the map, the sides and their members, and any content of the user's own. Once finished it never
 * changes, so any number of encounters and threads can share it. It must outlive them. */
#ifndef FRAY_SCENARIO_H
#define FRAY_SCENARIO_H

#include "base.h"

typedef struct fray_scenario fray_scenario;

/* From YAML or JSON, finished and ready. A loaded file's `include` paths are relative to it. Parsing reads no
 * file, so it is safe for text from strangers; `name` stands for the text in messages. Each returns NULL on
 * failure. */
FRAY_API fray_scenario *fray_scenario_load(const char *path, fray_error *error);
FRAY_API fray_scenario *fray_scenario_parse(const char *name, const char *text, size_t size,
                                            fray_error *error);

/* Or in code: make one, add a side and then its members, repeat, and finish it. */
FRAY_API fray_scenario *fray_scenario_new(fray_error *error);
FRAY_API bool fray_scenario_add_side(fray_scenario *scenario, const char *name, fray_error *error);
FRAY_API bool fray_scenario_add_members(fray_scenario *scenario, const char *creature, int count,
                                        fray_error *error);
FRAY_API bool fray_scenario_add_character(fray_scenario *scenario, const char *class_name, int level,
                                          fray_error *error);
FRAY_API bool fray_scenario_place(fray_scenario *scenario, int x, int y,
                                  fray_error *error); /* the latest member */
FRAY_API bool fray_scenario_set_field(fray_scenario *scenario, int width, int height, fray_error *error);
FRAY_API bool fray_scenario_finish(fray_scenario *scenario, fray_error *error);

FRAY_API void fray_scenario_free(fray_scenario *scenario);

/* The scenario as one line of JSON that needs no other file, for fray_scenario_parse, or NULL for one built
 * in code. It lives as long as the scenario does. */
FRAY_API const char *fray_scenario_source(const fray_scenario *scenario);

/* The path of a file that it includes, counting from 0, or NULL after the last. */
FRAY_API const char *fray_scenario_included_file(const fray_scenario *scenario, int index);

/* Was it read from a save? */
FRAY_API bool fray_scenario_is_saved(const fray_scenario *scenario);

/* What in this scenario the engine does not fully run, a line for each. The lines live as long as it does. */
FRAY_API int fray_scenario_unmodelled_count(const fray_scenario *scenario);
FRAY_API const char *fray_scenario_unmodelled(const fray_scenario *scenario, int index);

/* The id of the stat block that such a line is about, or NULL if it is about none. */
FRAY_API const char *fray_scenario_unmodelled_creature(const fray_scenario *scenario, int index);

#endif
