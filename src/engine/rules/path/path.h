/* The cheapest way to a goal, by A* where a flood will not do. Among ways of equal cost it takes the one that
 * provokes least, and it goes round known hazards where it can. */
#ifndef RULES_PATH_H
#define RULES_PATH_H

#include "engine/rules/fight.h"
#include "engine/rules/movement/stride.h"

enum { MAX_PATH = 512 };

/* A longer way than MAX_PATH keeps its first strides, and is `cut`. */
typedef struct {
    int length;
    bool cut;
    bool flooded; /* so it is level, and walked */
    Stride strides[MAX_PATH];
} Path;

/* Anywhere that it can stop within `feet` of `box`, with a line to it; or, if `exact`, at that box. */
typedef struct {
    Box box;
    int feet;
    bool exact;
    bool any_foe; /* will do as well. `box` is then that of the nearest */
} Goal;

PathSearch *path_search_new(void);
void path_search_free(PathSearch *search);
bool path_search_failed(const PathSearch *search); /* for want of memory */
bool is_at_goal(const Mover *mover, const Goal *goal, Point at);
bool find_path(const Mover *mover, const Goal *goal, Path *path);

#endif
