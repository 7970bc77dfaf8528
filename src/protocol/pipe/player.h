/* What a player has at the table: a sheet and the turn order. */
#ifndef PIPE_PLAYER_H
#define PIPE_PLAYER_H

#include "formats/json/values.h"

/* The sheet of the world's viewer. */
json_t *sheet_json(const fray_world *world);
json_t *order_json(const fray_world *world);

#endif
