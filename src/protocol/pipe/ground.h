/* What a screen needs to draw: what a creature sees, where it can go, and what a command would cover. */
#ifndef PIPE_GROUND_H
#define PIPE_GROUND_H

#include "formats/json/values.h"

json_t *region_json(const Fight *fight, const Region *region);
json_t *sight_json(const Fight *fight, CreatureId viewer);
json_t *reach_json(const fray_encounter *encounter, CreatureId actor);

/* The command must be legal. */
json_t *preview_json(const fray_encounter *encounter, const Command *command);

#endif
