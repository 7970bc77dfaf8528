/* Defaults, derived fields and checks for a feature or a stat block whose keys have all been read. */
#ifndef CONTENT_FINISH_H
#define CONTENT_FINISH_H

#include "engine/content/content.h"

/* Returns NULL, or why the keys do not make sense together. */
const char *finish_feature(const Content *content, Feature *feature);

/* Fills in `skip` for finished features that will lie together. */
void link_features(Feature *features, int count);

/* Call it once the block's features are in the content. */
void finish_block(const Content *content, Block *block);

#endif
