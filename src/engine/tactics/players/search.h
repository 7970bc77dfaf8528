/* `search`: tries `smart`'s best few plans in worlds that fit its view, and takes the one that turns out
 * best. */
#ifndef TACTICS_PLAYERS_SEARCH_H
#define TACTICS_PLAYERS_SEARCH_H

#include "engine/tactics/plan/choice.h"
#include "engine/view/sample.h"

typedef struct {
    World *sample, *world;
    void *context;
    bool (*decide)(void *context, const View *view, const Question *question,
                   Command *command); /* as `smart` */
} Lookout;

/* May replace `command`, which is what `smart` would do. It uses up the planner's thought. Returns the
 * rollouts that it played, or -1 if memory ran out. */
int look_ahead(Planner *planner, Lookout *lookout, fray_rng *rng, Command *command);

#endif
