/* The working memory that a fight keeps for finding ways. Nothing in it outlasts one call. */
#ifndef RULES_PATH_SCRATCH_H
#define RULES_PATH_SCRATCH_H

#include "engine/rules/fight.h"
#include "engine/rules/path/path.h"

struct PathSearch {
    LIST_OF(struct Arrival) arrivals; /* these three are the general search's */
    LIST_OF(struct Lead) leads;
    LIST_OF(struct Visit) visits;
    LIST_OF(struct Level) levels; /* of a reach */
    bool failed;
};

#endif
