/* Where to aim what goes at a point or covers an area. */
#ifndef TACTICS_PLAN_AREAS_H
#define TACTICS_PLAN_AREAS_H

#include "engine/tactics/plan/choice.h"

/* The most that the estimate's feature could be worth at any point. */
float hope_at_a_point(Planner *planner, Estimate *estimate);

enum { MOST_AIMS = 4 };

/* The few ways to aim it that look best by its shape alone, best first. */
typedef struct {
    int count;
    struct Aiming {
        MaybePoint point;
        int direction; /* of a wall, as in a Command */
        Spot stand;    /* not `found` if any square in range will do */
        float worth;
    } aims[MOST_AIMS];
} Aims;

void list_aims(Planner *planner, const Choice *choice, Aims *aims);

/* For a feature with several areas: adds points to the command for as long as they catch more foes. */
void add_further_areas(Planner *planner, const View *view, Command *command);

#endif
