/* What passes from one fight of a day to the next. docs/answers.md states these rulings. */
#ifndef DAY_CARRY_H
#define DAY_CARRY_H

#include "odds/day/day_file.h"
#include "odds/sim/trial.h"

/* Settles the dying, in the runner's finished world. */
bool end_fight_of_day(Runner *runner, int party_size, fray_error *error);

/* Makes `next` start as `last` left the party, once that has healed and taken `rest`. `precasts` has room for
 * all the next scenario's and one more, and `next` borrows it. */
bool carry_over(Runner *next, const Runner *last, int party_size, Rest rest, Command *precasts,
                fray_error *error);

#endif
