/* One adjustment of a fight or a day, and the trials that have been played of it. */
#ifndef BALANCE_PLAYTEST_H
#define BALANCE_PLAYTEST_H

#include "odds/balance/goal.h"
#include "odds/balance/opposition.h"
#include "odds/day/day.h"

/* It has either a scenario and a report, or a day and its counts. */
typedef struct {
    json_t *source;
    uint64_t seed;
    fray_scenario *scenario;
    fray_report *report;
    Day *day;
    DayCounts days;
} Playtest;

/* Free it whether or not it opens. It is bad input if the foes cannot be set up, as when the map is full. */
bool playtest_open(Playtest *playtest, const Opposition *opposition, Adjustment adjustment,
                   const fray_sim_options *options, fray_error *error);
void playtest_free(Playtest *playtest);

/* Plays with the seed that it was opened with. Being cancelled is a failure. */
bool playtest_play(Playtest *playtest, fray_sim_options options, TrialRange range, fray_error *error);

uint64_t playtest_trials(const Playtest *playtest);
uint64_t playtest_fights(const Playtest *playtest);

/* How many of its trials ended in what the target is a chance of. */
uint64_t playtest_count(const Playtest *playtest, Target target);

/* What `sim` or `day` would report, after which nothing more is played. NULL if memory ran out. */
json_t *playtest_report(Playtest *playtest);

#endif
