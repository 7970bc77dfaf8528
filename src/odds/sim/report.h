/* Counts over many trials. All are whole numbers, so they add up the same in any order. */
#ifndef SIM_REPORT_H
#define SIM_REPORT_H

#include "engine/scenario/scenario.h"
#include "fray/sim.h"
#include "odds/sim/counter.h"

/* A side's loss of Hit Points falls in one band for none at all, or in one of ten of equal width. */
enum { LOSS_BANDS = 11 };

typedef enum { FIRST_SIDE_WINS, NO_ONE_WINS, FIRST_SIDE_LOSES, ENDINGS } Ending;

/* What a report's Counter holds, and then the parts of each kind's key. */
typedef enum {
    COUNT_ENDING,
    COUNT_HARM,
    COUNT_FALL,
    COUNT_USE,
    COUNT_FACT,
    COUNT_STALEMATE,
    COUNT_KINDS
} CountKind;
enum { ENDING_KIND, ENDING_ROUNDS, ENDING_LOSS_BAND };
enum { HARM_SIDE, HARM_SOURCE_SIDE, HARM_SOURCE_BLOCK, HARM_FEATURE };
enum { FALL_SIDE, FALL_Y, FALL_X };
enum { USE_MEMBER, USE_FEATURE };
enum { FACT_NUMBER }; /* among the story's named facts */
enum { STALEMATE_CAUSE };

typedef struct {
    uint64_t wins, any_down, all_down, any_death, hp_lost, losses[LOSS_BANDS];
} SideCounts;

typedef struct {
    uint64_t dealt, taken, drops, deaths, slots[SLOT_LEVELS];
} CreatureCounts;

/* A way to play the same trials with other tactics, or on other ground. */
typedef enum { PLAYS_WORSE, PLAYS_BETTER, FOES_PLAY_WORSE, IN_A_ROOM, SHIFTS } Shift;
enum { SHIFTS_OF_PLAY = IN_A_ROOM };

typedef struct {
    uint64_t trials, wins, any_death, all_down;
    uint64_t gained, lost; /* the trials that it turns into a win, and out of one */
} ShiftCounts;

typedef struct {
    uint64_t trials, draws;
    ShiftCounts shifts[SHIFTS];
} Totals;

/* The trial with the highest score, and of those the first. */
typedef struct {
    int64_t score;
    uint64_t trial;
} Extreme;

typedef char PlayerName[32];

struct fray_report {
    const fray_scenario *scenario;
    uint64_t seed;
    fray_play play;
    uint64_t planned; /* trials, over all shards */
    int shard, shards;
    bool cancelled;
    PlayerName *player_names; /* by member, and empty where the tactics play; or NULL */

    /* The three parts below lie in one array, so that reports can be added number by number. */
    uint64_t *sums;
    int sum_count;
    Totals *totals;
    SideCounts *sides;
    CreatureCounts *creatures; /* by CreatureId */

    Counter counter;
    Extreme worst, best;
};

/* Returns NULL if memory ran out. */
fray_report *report_new(const fray_scenario *scenario, const fray_sim_options *options);
void report_merge(fray_report *into, const fray_report *from);
void keep_extreme(Extreme *kept, Extreme other);

/* Readies it for reading, after which nothing more is added. */
bool report_close(fray_report *report, fray_error *error);

/* A sum of Hit Points, kept from 0 up to what still leaves room to compute with. */
int bounded_hp(int64_t hp);
int starting_hp(const fray_scenario *scenario, int side);
int loss_band_width(int starting_hp);

/* These read a closed report. */
uint64_t total_rounds(const fray_report *report);
uint64_t typical_trial(const fray_report *report);

#endif
