/* A map's fixed terrain as JSON. */
#ifndef JSON_BOARD_H
#define JSON_BOARD_H

#include "formats/json/values.h"

/* One text for each row, in the symbols of a scenario's `rows`. */
json_t *rows_of_board_json(const Board *board);

/* The rows, the light, the thin walls and the objects. */
json_t *board_json(const fray_scenario *scenario);

#endif
