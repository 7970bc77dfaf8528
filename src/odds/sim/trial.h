/* Plays whole fights with the tactics at hand: no tape, no listener, and no memory taken after the first. */
#ifndef SIM_TRIAL_H
#define SIM_TRIAL_H

#include "engine/rules/interrupt.h"
#include "engine/tactics/mind.h"
#include "odds/sim/counter.h"
#include "odds/stalemate/deadlock.h"

/* Why a fight was cut short as a draw. */
typedef enum { STALEMATE_NONE, STALEMATE_WALLED_OFF, STALEMATE_DEADLOCKED } Stalemate;

/* It belongs to one thread, and must not move once it is made. */
typedef struct {
    const fray_scenario *scenario;
    Fight fight;
    World *start, *world;
    const Command *precasts; /* the scenario's, unless its owner has fewer cast */
    Mind mind;
    fray_error complaint;
    bool walled_off;
    DeadlockWatch deadlock_watch;

    /* Of the latest fight. */
    int rounds;
    Stalemate stalemate;
    LIST_OF(Count) blows; /* its harm and its falls */
} Runner;

/* Free it whether or not it is made. `interrupt` may be NULL. */
bool runner_init(Runner *runner, const fray_scenario *scenario, Interrupt *interrupt);
void runner_free(Runner *runner);

/* For damage or a change of status, before it is applied. */
void count_blow(Runner *runner, Fight *fight, const Event *event);

/* Leaves the finished fight in the runner. */
bool play_trial(Runner *runner, uint64_t seed, uint64_t trial, fray_error *error);

#endif
