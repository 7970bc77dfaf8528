/* All the foes that balancing may change: those of one fight, or those of every fight of a day. */
#ifndef BALANCE_OPPOSITION_H
#define BALANCE_OPPOSITION_H

#include "odds/balance/foes.h"
#include "odds/day/day_file.h"

typedef struct {
    const Day *day; /* NULL for a fight on its own */
    Foes fights[MAX_FIGHTS];
    int fight_count;
    int fewest_added, most_added, most_minions; /* in all the fights together */
} Opposition;

/* Give a day or else a scenario. Free the opposition whether or not it is read. */
bool opposition_read(Opposition *opposition, const Day *day, const fray_scenario *scenario, FoeLimits limits,
                     fray_error *error);
void opposition_free(Opposition *opposition);

/* Do two adjustments come to the same foes? */
bool make_the_same_foes(const Opposition *opposition, Adjustment a, Adjustment b);

/* As in changes.h. For a day, each change and each sentence says which fight it is in. */
json_t *opposition_source(const Opposition *opposition, Adjustment adjustment);
json_t *opposition_changes(const Opposition *opposition, Adjustment adjustment);
json_t *opposition_sentences(const Opposition *opposition, Adjustment adjustment);

#endif
