/* Trials in which a host's players take part. They are played as encounters, since a player needs one to
 * read. */
#ifndef SIM_PLAYERS_H
#define SIM_PLAYERS_H

#include "fray/players.h"
#include "odds/sim/report.h"
#include "odds/sim/trial.h"

/* Who plays whom. Zero has no players. */
typedef struct {
    int count;
    fray_player players[FRAY_MAX_PLAYERS];
    uint8_t seats[MAX_CREATURES]; /* by member: the number of its player from 1, or 0 */
} Seating;

/* `players` ends with NULL, or is NULL. */
bool seat_players(Seating *seating, const fray_scenario *scenario, const fray_player *const *players,
                  fray_error *error);

/* Leaves in `chosen` those that play in one case of a comparison, counted from 0. */
bool choose_players(const fray_player *const *players, int index,
                    const fray_player *chosen[FRAY_MAX_PLAYERS + 1], fray_error *error);
bool check_cases_of_players(const fray_player *const *players, int count, fray_error *error);

/* Notes in the report whose tactics they are. */
bool name_players(fray_report *report, const Seating *seating);

/* What one thread plays with. Zero is ready for use. */
typedef struct {
    fray_encounter *fight, *copy;
} Table;

void table_free(Table *table);

/* As play_trial. No fight is cut short as a stalemate, since a player might do anything next. */
bool play_seated_trial(const Seating *seating, Table *table, Runner *runner, uint64_t seed, uint64_t trial,
                       fray_error *error);

#endif
