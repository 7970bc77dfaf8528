/* What passes from one fight of a day to the next: the same as for a game's party. */
#ifndef DAY_CARRY_H
#define DAY_CARRY_H

#include "odds/day/day_file.h"
#include "odds/sim/trial.h"

/* Settles the dying, in the runner's finished world. */
bool end_fight_of_day(Runner *runner, fray_error *error);

/* The party of `last` heals and takes `rest`, and `next` is made to start as it then stands. `standings` is
 * only room to work in. */
bool carry_over(Runner *next, Runner *last, int party_size, Rest rest, Standings *standings,
                fray_error *error);

#endif
