/* The scenario that a save or a shard holds, as JSON. */
#ifndef SAVE_SOURCE_H
#define SAVE_SOURCE_H

#include "formats/json/values.h"

/* The scenario with all that it includes, however it was made. NULL if memory ran out. */
json_t *source_json(const fray_scenario *scenario);

/* The same with each character's defaults settled, and without the definitions that its fight cannot come to
 * use. `fight` is the rest of the file, whose names are kept too. */
json_t *embedded_source_json(const fray_scenario *scenario, json_t *fight);

/* The value under `key`, however it is cased or spaced, or NULL. */
json_t *value_at(const json_t *map, const char *key);

/* Where a file may have a list, one value stands for a list of itself. Returns NULL after the last. */
json_t *one_of_many(const json_t *many, size_t index);

/* What has definitions: the files that a scenario includes, and last the scenario itself. Then NULL. */
json_t *defining_file(json_t *source, size_t index);

/* Visits the stat blocks that have a `class`, and then every entry of every side, until one returns false. */
typedef bool EntryVisitor(void *context, json_t *entry, bool is_member);
bool visit_entries(json_t *source, EntryVisitor *visit, void *context);

/* unused.c. Returns false if memory ran out. */
bool drop_unused_definitions(const fray_scenario *scenario, json_t *source, json_t *fight);

/* The same, but it keeps only what `names` mentions, and what that needs. */
bool keep_definitions_named(const fray_scenario *scenario, json_t *source, json_t *names);

#endif
