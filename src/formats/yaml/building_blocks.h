/* Building blocks: features with parameters, kept as text in content/blocks/ and filled in where a file has
 * {block: NAME, ...}. */
#ifndef YAML_BUILDING_BLOCKS_H
#define YAML_BUILDING_BLOCKS_H

#include "engine/base/names.h"
#include "formats/yaml/reader.h"

/* One block's lines. Each is parsed alone, so that using one does not cost the parsing of all. */
typedef struct {
    int file;
    const char *text;
    size_t size;
    char id[NAME_BYTES];
} BlockText;

/* Start with a zeroed `block`. Returns false after the last. */
bool next_building_block(BlockText *block);

/* The map of `about`, `needs`, `takes` and `is`, or NULL without memory. Free the document either way. */
const Item *open_building_block(const BlockText *block, Document *document);

void read_building_block(Reader *reader, const Item *use, FeatureKind kind, Features *into);

#endif
