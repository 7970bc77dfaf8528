/* What checking a command works out for carrying it out. */
#ifndef RULES_PLAN_H
#define RULES_PLAN_H

#include "engine/rules/fight.h"
#include "engine/rules/movement/course.h"

/* What checking a command found out, so that carrying it out need not look again. */
typedef struct {
    Cost cost;
    FeatureRef paid_through; /* the feature that lets it pay that way, or 0 */
    int slot;                /* the spell slot to spend, or 0 */
    struct {
        bool changes, interacts;
        FeatureRef held[2];
        int swaps;
    } hands;
    Course course;
} Plan;

#endif
