/* The building blocks, as `list` and `show` give them. */
#ifndef JSON_BUILDING_BLOCKS_H
#define JSON_BUILDING_BLOCKS_H

#include "formats/json/helpers.h"

/* Each returns NULL without memory, and the second also when there is no such block. */
json_t *building_blocks_json(void);
json_t *building_block_json(const char *name);

#endif
