/* Parts of one simulation that were run apart, to be merged. */
#ifndef STUDIES_SHARDS_H
#define STUDIES_SHARDS_H

#include "formats/yaml/document.h"

#define SHARD_FORMAT "fray-shard"

/* Whether it is a whole, unchanged shard. */
bool check_shard(Source source, fray_error *error);

#endif
