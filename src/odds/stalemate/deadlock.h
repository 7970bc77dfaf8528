/* Finds out, within a fight, that nothing can change any more. docs/reports.md states the rule. */
#ifndef STALEMATE_DEADLOCK_H
#define STALEMATE_DEADLOCK_H

#include "engine/scenario/scenario.h"
#include "engine/tactics/mind.h"

enum { ROUNDS_REMEMBERED = 4 };

/* It lasts from fight to fight of one scenario. Start it with only `scenario` set. */
typedef struct {
    const fray_scenario *scenario;
    enum { NOT_YET_KNOWN, ROUNDS_CAN_REPEAT, ROUNDS_MAY_DIFFER } repetition;
    World *before_probe, *probe;

    /* Of the fight under way. */
    uint64_t digests[ROUNDS_REMEMBERED]; /* of the latest rounds' beginnings */
    uint64_t luck;                       /* the state of the generators when it fell idle */
    int idle_rounds;
} DeadlockWatch;

void deadlock_watch_free(DeadlockWatch *watch);
void watch_new_fight(DeadlockWatch *watch);

/* Ask as each round begins, from inside fight_run. The fight's host answers with `mind`. */
bool is_deadlocked(DeadlockWatch *watch, Fight *fight, Mind *mind);

#endif
