/* What a player has at the table: a sheet, the turn order, and the odds of an attack. */
#ifndef PIPE_PLAYER_H
#define PIPE_PLAYER_H

#include "formats/json/values.h"

json_t *sheet_json(const fray_encounter *encounter, CreatureId actor);
json_t *order_json(const fray_encounter *encounter, CreatureId actor);

/* For a legal command. It is JSON's null unless that rolls to hit one creature which the actor sees.
 * `supposed_ac` stands in for an AC that the actor does not know; 0 leaves the guess to the view. */
json_t *attack_odds_json(const fray_encounter *encounter, const Command *command, int supposed_ac);

#endif
