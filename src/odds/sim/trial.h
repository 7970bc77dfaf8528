/* Plays whole fights with the tactics at hand: no tape, no listener, and no memory taken after the first. */
#ifndef SIM_TRIAL_H
#define SIM_TRIAL_H

#include "engine/tactics/mind.h"
#include "odds/sim/report.h"
#include "odds/sim/workers.h"

typedef struct {
    const fray_scenario *scenario;
    Fight fight;
    World *start, *world;
    Mind mind;
    fray_error complaint;
    int rounds;           /* of the latest fight */
    LIST_OF(Count) blows; /* its harm and its falls */
} Player;

bool player_init(Player *player, const fray_scenario *scenario);
void player_free(Player *player);

/* Leaves the finished fight in the player. */
bool play_trial(Player *player, uint64_t seed, uint64_t trial, fray_error *error);

/* tally.c. Both draw from the fight's dice to see which of the dying pull through, so call only one. */
Result result_of(Player *player);
Result report_add(fray_report *report, Player *player, uint64_t trial);
void note_blow(void *player, Fight *fight, const Event *event);

/* shifts.c. Each scenario shares all but its members with the true one. */
typedef struct {
    fray_play play;
    fray_scenario scenarios[SHIFTS];
    bool differs[SHIFTS];
} Shifts;

bool shifts_init(Shifts *shifts, const fray_scenario *scenario, const fray_sim_options *options);
void shifts_free(Shifts *shifts);
bool play_shifts(const Shifts *shifts, Player *player, fray_report *report, uint64_t trial, bool won,
                 fray_error *error);

/* stretch.c. Adds trials to an open report, and leaves each one's result in `results` if that is not NULL. */
bool play_stretch(fray_report *report, const fray_sim_options *options, Stretch stretch, Result *results,
                  fray_error *error);

/* simulate.c. Fills in what an older caller's options lack, and checks them. */
enum { MAX_TRIALS = 1000000000 };
bool can_simulate(const fray_scenario *scenario, fray_error *error);
bool read_sim_options(const fray_sim_options *given, fray_sim_options *options, fray_error *error);

#endif
