/* Plays whole fights with the tactics at hand: no tape, no listener, and no memory taken after the first. */
#ifndef SIM_TRIAL_H
#define SIM_TRIAL_H

#include "sim/report.h"
#include "tactics/mind.h"

typedef struct {
    const fray_scenario *scenario;
    Fight fight;
    World *start, *world;
    Mind mind;
    int rounds; /* of the latest fight */
} Player;

bool player_init(Player *player, const fray_scenario *scenario);
void player_free(Player *player);

/* Leaves the finished fight in the player. */
bool play_trial(Player *player, uint64_t seed, uint64_t trial, fray_error *error);

#endif
