/* Counts over many trials. All are whole numbers, so they add up the same in any order. */
#ifndef SIM_REPORT_H
#define SIM_REPORT_H

#include "engine/scenario/scenario.h"
#include "fray/sim.h"
#include "odds/sim/counter.h"

enum { LOSS_BANDS = 11 };
typedef enum { FIRST_SIDE_WINS, NO_ONE_WINS, FIRST_SIDE_LOSES, ENDINGS } Ending;

/* What a report's Counter holds, with the parts of each key. */
typedef enum {
    COUNT_ENDING, /* the Ending, the rounds, and the band of the first side's loss */
    COUNT_HARM,   /* the side harmed, the source's side, its stat block, and the feature */
    COUNT_FALL,   /* the side, y, x */
    COUNT_USE,    /* the member, and the feature */
    COUNT_FACT,   /* its number among the story's named facts */
    COUNT_KINDS
} CountKind;

typedef struct {
    uint64_t wins, any_down, all_down, any_death, hp_lost, losses[LOSS_BANDS];
} SideCounts;

typedef struct {
    uint64_t dealt, taken, drops, deaths, slots[SLOT_LEVELS];
} CreatureCounts;

/* The same trials under other tactics. `gained` and `lost` count those whose result they turn. */
typedef enum { PLAYS_WORSE, PLAYS_BETTER, FOES_PLAY_WORSE, SHIFTS } Shift;
typedef struct {
    uint64_t trials, wins, any_death, all_down, gained, lost;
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

struct fray_report {
    const fray_scenario *scenario;
    uint64_t seed;
    fray_play play;
    uint64_t planned; /* trials, over all shards */
    int shard, shards;
    bool cancelled;

    /* One array, in three parts. */
    uint64_t *sums;
    int sum_count;
    Totals *totals;
    SideCounts *sides;
    CreatureCounts *creatures; /* by creature */

    Counter counter;
    Extreme worst, best;
};

/* How one trial went for the first side. */
typedef struct {
    bool win, any_down, all_down, any_death;
    int rounds, hp_lost;
} Result;

fray_report *report_new(const fray_scenario *scenario, const fray_sim_options *options);
void report_merge(fray_report *into, const fray_report *from);
void keep_extreme(Extreme *kept, Extreme other);

/* Readies it for reading, after which nothing more is added. */
bool report_close(fray_report *report, fray_error *error);

int starting_hp(const fray_scenario *scenario, int side);
int loss_band_width(int starting_hp);
uint64_t total_rounds(const fray_report *report);
uint64_t typical_trial(const fray_report *report);

/* statistics.c */
fray_chance wilson(uint64_t count, uint64_t trials);
uint64_t trials_for_precision(fray_chance so_far, double precision);

/* The 95% interval of the change in a chance over the same trials, of which so many turned each way. */
fray_chance paired_change(uint64_t gained, uint64_t lost, uint64_t trials);

/* shifts.c */
enum { SAMPLE_EVERY = 20, SAMPLE_WITHIN = 10000, LEAST_SAMPLE = 100 };
int shifted_tactics(const Member *member, Shift shift, fray_play play);
bool shift_is_shown(const fray_report *report, Shift shift);

/* aftermath.c */
bool dies_afterwards(Fight *fight, CreatureId who);

/* xp.c. False when no one on the first side has a level. */
bool rate_by_xp(const fray_scenario *scenario, int64_t *total, const char **rating);

#endif
