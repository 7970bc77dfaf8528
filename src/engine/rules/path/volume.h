/* The windows of all the heights that a flood needs. */
#ifndef RULES_VOLUME_H
#define RULES_VOLUME_H

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"
#include "engine/rules/path/window.h"

typedef struct {
    Window *windows; /* by height */
    int lowest, highest;
    bool has_threats, has_hazards;
    bool is_even;  /* it has one height, on which every step costs the same and none is hazardous */
    Window ground; /* the only window, when the mover keeps to the ground */
} Volume;

/* The feet that it has for steps that all cost alike: on foot, on the wing, or under water. Returns -1 if its
 * speeds or its state make the cost of a step hang on more than the place that it enters. */
int even_going_feet(const Mover *mover);

/* Opens the `needed` heights, and as many more of those `allowed` as a way could gain by. Returns false if
 * rows of bits will not do. `goal` may be NULL. */
bool open_volume(Volume *volume, const Mover *mover, const Goal *goal, Heights needed, Heights allowed,
                 int radius);

#endif
