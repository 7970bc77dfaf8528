/* Changes one value of a scenario or a day, found by a path such as ogre.count. */
#ifndef STUDIES_VARY_H
#define STUDIES_VARY_H

#include "formats/json/helpers.h"

/* `value` is YAML. A NULL source is taken for lack of memory. Returns "PATH=VALUE" for the caller to free, or
 * NULL on failure. */
char *vary_source(json_t *source, const char *path, const char *value, fray_error *error);

#endif
