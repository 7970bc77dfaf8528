/* The way that a creature takes to a goal. Of all the ways that its movement can pay for, it is:
 *
 * 1. one with the fewest steps into known hazards;
 * 2. of those, one that costs the fewest feet;
 * 3. of those, one that leaves no foe's reach, if there is one;
 * 4. of those, the one whose first different step heads more nearly for the goal.
 *
 * That leaves exactly one, so it does not matter which of the methods in this folder finds it. */
#ifndef RULES_PATH_H
#define RULES_PATH_H

#include "engine/rules/fight.h"
#include "engine/rules/movement/stride.h"

enum { MAX_PATH = 512 };

typedef struct {
    int length;
    bool cut;     /* the way is longer than MAX_PATH, and these are its first strides */
    bool on_foot; /* it is known to be level and dry, so walking pays for every stride */
    Stride strides[MAX_PATH];
} Path;

/* Anywhere that it can stop within `feet` of `box`, with a line to it; or, if `exact`, at that box. */
typedef struct {
    Box box;
    int feet;
    bool exact;
    bool any_foe; /* a place within `feet` of any other foe will do as well */
} Goal;

/* The working memory of searches. */
PathSearch *path_search_new(void);
void path_search_free(PathSearch *search);
bool path_search_failed(const PathSearch *search); /* for want of memory */

bool is_at_goal(const Mover *mover, const Goal *goal, Point at);

/* The path has no strides if the mover is there already. */
bool find_path(const Mover *mover, const Goal *goal, Path *path);

#endif
