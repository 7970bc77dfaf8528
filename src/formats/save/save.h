/* Saves. A world is written field by field, with words and names in place of the numbers that stand for them,
 * so that it outlives changes to the structs and the content. docs/saves.md has the format. */
#ifndef SAVE_SAVE_H
#define SAVE_SAVE_H

#include "engine/scenario/scenario.h"
#include "formats/yaml/reader.h"

#define SAVE_FORMAT "fray-save"
enum { SAVE_VERSION = 2, MAX_SAVE_MEGABYTES = 32, MAX_SAVE_BYTES = MAX_SAVE_MEGABYTES << 20 };

/* The value under `key`. If it is missing or of another kind, complains and returns an empty item. */
const Item *required_part(Reader *reader, const Item *map, const char *key, ItemKind kind);

/* Reads the fight in a save of the current version, once its scenario has been read. */
void read_saved_fight(Reader *reader, const Item *root, fray_scenario *scenario);

#endif
