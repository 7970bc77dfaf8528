/* Reads a finished fight. Both functions roll to see which of the dying pull through, so call only one. */
#ifndef SIM_TALLY_H
#define SIM_TALLY_H

#include "odds/sim/report.h"
#include "odds/sim/trial.h"

/* How one trial went for a side. */
typedef struct {
    bool win, any_down, all_down, any_death;
    int rounds, hp_lost;
} Result;

/* Each returns the first side's. */
Result result_of(Runner *runner);
Result report_add(fray_report *report, Runner *runner, uint64_t trial);

#endif
