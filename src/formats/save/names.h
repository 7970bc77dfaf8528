/* Names for stat blocks and features that hold however the tables are laid out, and whichever unused
 * definitions are left out. docs/saves.md has examples. */
#ifndef SAVE_NAMES_H
#define SAVE_NAMES_H

#include <jansson.h>

#include "engine/base/names.h"
#include "engine/base/writer.h"
#include "engine/content/content.h"

/* Adds "#2" to a name that two earlier things have too. */
void write_ordinal(Writer *out, int earlier);
void write_feature_name(Writer *out, const Content *content, FeatureRef ref);

/* Each returns NULL if memory ran out. */
json_t *block_name_json(const Content *content, BlockRef ref);
json_t *feature_name_json(const Content *content, FeatureRef ref);
json_t *take_written_json(Writer *out);

/* Each returns 0 if there is no such thing. */
BlockRef find_saved_block(const Content *content, const char *name);
FeatureRef find_saved_feature(const Content *content, const char *name, size_t length);
TextRef find_saved_id(const Content *content, const char *id);

/* A stat block can have a spell twice, once with a limit and once for a slot, in either order. Gives the one
 * of that name whose uses are counted, or else `ref`. */
FeatureRef limited_namesake(const Content *content, FeatureRef ref);

/* If the name is of a spell or a shared feature of the user's, or of a part of one, gives its id. */
bool shared_id_in(const char *name, char id[NAME_BYTES]);

#endif
