/* What passes from one fight of a day to the next. docs/answers.md states these rulings. */
#ifndef DAY_CARRY_H
#define DAY_CARRY_H

#include "odds/day/day_file.h"
#include "odds/sim/trial.h"

/* Settles the dying and takes the rest, in the runner's finished world. */
bool end_fight_of_day(Runner *runner, int party_size, Rest rest, fray_error *error);

/* Makes `next` start as `last` left the party. `rest` is the one that came between. */
bool carry_over(Runner *next, const Runner *last, int party_size, Rest rest, fray_error *error);

#endif
