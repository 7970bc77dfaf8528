/* Saves of earlier versions. docs/saves.md says when a change needs a migration. */
#ifndef SAVE_MIGRATE_H
#define SAVE_MIGRATE_H

#include <jansson.h>
#include <stdbool.h>

/* Rewrites a save of that version as one of the current version. Returns false if memory ran out. A damaged
 * save is left for the reader to refuse. */
bool migrate_save(json_t *save, int version);

/* Applies a table such as version_1/renamed.json. Returns false if memory ran out. */
bool rename_in_save(json_t *save, const json_t *renamed);

/* Gives the scenario's characters the defaults that release 0.1.0 had. Returns false if memory ran out. */
bool keep_version_1_builds(json_t *scenario);

#endif
