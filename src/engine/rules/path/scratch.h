/* The working memory that a fight keeps for finding ways. */
#ifndef RULES_PATH_SCRATCH_H
#define RULES_PATH_SCRATCH_H

#include "engine/rules/fight.h"
#include "engine/rules/path/flood_layers.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/window.h"

struct PathSearch {
    LIST_OF(struct Arrival) arrivals; /* these three are the general search's */
    LIST_OF(struct Lead) leads;
    LIST_OF(struct Visit) visits;
    LIST_OF(struct Window) windows; /* of a volume */
    LIST_OF(struct Layer) layers;   /* of a flood to a goal */
    LIST_OF(struct Level) levels;   /* of a reach */
    struct ZoneShapes *zone_shapes; /* or NULL. These alone are kept from one call to the next. */
    bool failed;
};

#endif
