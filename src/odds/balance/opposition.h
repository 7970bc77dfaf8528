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

    /* A day's boss is a lone or legendary foe that is stronger than any in its other fights. */
    const Block *boss; /* NULL if there is none */
    int boss_fight;
    int added_first, taken_first; /* foes that its fight gains first, or the others lose; UNSET until found */
} Opposition;

/* Give a day or else a scenario. Free the opposition whether or not it is read. */
bool opposition_read(Opposition *opposition, const Day *day, const fray_scenario *scenario, FoeLimits limits,
                     fray_error *error);
void opposition_free(Opposition *opposition);

/* Hit Points are whole numbers, so many percentages come to the same share. Minions are left out. */
double share_of_usual_hp(const Opposition *opposition, Adjustment adjustment);

/* As in changes.h. For a day, each change and each sentence says which fight it is in. */
json_t *opposition_source(const Opposition *opposition, Adjustment adjustment);
json_t *opposition_changes(const Opposition *opposition, Adjustment adjustment);
json_t *opposition_sentences(const Opposition *opposition, Adjustment adjustment);
json_t *sentence_about_fight(const Opposition *opposition, int fight, const json_t *sentence);

#endif
