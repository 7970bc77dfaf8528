/* The same trials with one side played a step worse or better, or in a room, to show what the odds hang on.
 */
#ifndef SIM_SHIFTS_H
#define SIM_SHIFTS_H

#include "odds/sim/tally.h"

typedef struct {
    fray_play play;
    fray_scenario scenarios[SHIFTS_OF_PLAY]; /* each shares all but its members with the true one */
    fray_scenario *room;                     /* or NULL */
    bool differs[SHIFTS];
} Shifts;

/* How one trial went under each. */
typedef struct {
    bool played[SHIFTS];
    Result results[SHIFTS];
} ShiftedResults;

/* Free them whether or not they are made. */
bool shifts_init(Shifts *shifts, const fray_scenario *scenario, const fray_sim_options *options);
void shifts_free(Shifts *shifts);

/* `room_runner` is one for `shifts->room`, if there is that. */
bool play_shifts(const Shifts *shifts, Runner *runner, Runner *room_runner, uint64_t seed, uint64_t trial,
                 ShiftedResults *shifted, fray_error *error);

/* `won` is how the trial went with the true tactics. */
void count_shifts(fray_report *report, const ShiftedResults *shifted, bool won);

int shifted_tactics(const Member *member, Shift shift, fray_play play);
bool shift_is_shown(const fray_report *report, Shift shift);

#endif
