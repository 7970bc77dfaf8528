/* What checking a command works out for carrying it out. */
#ifndef RULES_PLAN_H
#define RULES_PLAN_H

#include "engine/rules/fight.h"
#include "engine/rules/movement/course.h"

/* What a command does with its actor's hands. The other fields are set only if `changes` is. */
typedef struct {
    bool changes;
    bool interacts; /* it takes the free interaction */
    bool throws, shoots;
    int swaps; /* the weapons that it draws or stows as part of attacks */
    FeatureRef held[2];
    Thing fetched; /* what it picks up first, if `owner` is set */
} HandsPlan;

/* What checking a command found out, so that carrying it out need not look again. */
typedef struct {
    Cost cost;
    FeatureRef paid_through; /* the feature that lets it pay that way, or 0 */
    int slot;                /* the spell slot to spend, or 0 */
    HandsPlan hands;
    Course course;
} Plan;

#endif
