/* What a screen draws on the map, and what a command would do. */
#ifndef PIPE_GROUND_H
#define PIPE_GROUND_H

#include "formats/json/values.h"

json_t *sight_json(const fray_world *world);
json_t *zones_json(const fray_world *world);
json_t *reach_json(const fray_encounter *encounter, CreatureId actor, int height);

/* NULL with the refusal, for a command that is not legal. `supposed_ac` stands in for an AC that the actor
 * does not know; 0 leaves the guess to the view. */
json_t *preview_json(fray_encounter *encounter, const fray_command *command, int supposed_ac,
                     fray_error *error);

#endif
