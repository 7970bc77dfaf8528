/* The engine lists only a sample of the legal commands. A way is one of them without its aim, and says all
 * that a player may add to it. docs/web.md has its keys. */
#ifndef SERVICE_WAYS_H
#define SERVICE_WAYS_H

#include "formats/json/values.h"

/* The ways of the creature that is waited for. Returns NULL if memory ran out. */
json_t *ways_json(const fray_encounter *encounter);

#endif
