/* Counts over many trials. All are whole numbers, so they add up the same in any order. */
#ifndef SIM_REPORT_H
#define SIM_REPORT_H

#include "encounter/scenario.h"
#include "fray/sim.h"

enum { HEALTH_BANDS = 11 };
typedef enum { FIRST_SIDE_WINS, NO_ONE_WINS, FIRST_SIDE_LOSES, ENDINGS } Ending;

typedef struct {
    uint64_t wins, any_down, all_down, any_death;
} SideCounts;

typedef struct {
    uint64_t dealt, taken, drops, deaths, slots[SLOT_LEVELS];
    int first_use; /* its place in `uses` */
} CreatureCounts;

/* Fights alike in ending, length and the first side's health. */
typedef struct {
    uint64_t count, first_trial;
} Bucket;

struct fray_report {
    const fray_scenario *scenario;
    uint64_t seed, trials, draws;
    int64_t worst_score;
    uint64_t worst_trial;
    SideCounts *sides;
    CreatureCounts *creatures; /* by creature */
    uint64_t *uses;            /* spent, for each feature of each member */
    int use_count;
    Bucket *buckets; /* by ending, then rounds, then band */
};

fray_report *report_new(const fray_scenario *scenario, uint64_t seed);
void report_merge(fray_report *into, const fray_report *from);

/* Adds a finished fight, drawing from its dice to see which of the dying pull through. */
void report_add(fray_report *report, Fight *fight, uint64_t trial, int rounds);

uint64_t fights_lasting(const fray_report *report, int rounds);
uint64_t typical_trial(const fray_report *report);
fray_chance wilson(uint64_t count, uint64_t trials);

/* aftermath.c */
bool dies_afterwards(Fight *fight, CreatureId who);

/* xp.c. False when no one on the first side has a level. */
bool rate_by_xp(const fray_scenario *scenario, int64_t *total, const char **rating);

#endif
