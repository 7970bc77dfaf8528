/* What balancing aims for. */
#ifndef BALANCE_GOAL_H
#define BALANCE_GOAL_H

#include "fray/answers.h"

/* A chance of the first side's, and how far off it may be. */
typedef struct {
    bool is_of_death; /* and otherwise of a win */
    double chance, tolerance;
} Target;

/* Fills in what an older caller's goal lacks, and checks it. */
bool read_goal(const fray_goal *given, fray_goal *goal, Target *target, fray_error *error);

/* Of an estimate from so many trials, if the true chance is the target. */
double standard_error(Target target, double trials);

#endif
