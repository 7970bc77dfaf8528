#include "formats/json/board.h"

json_t *rows_of_board_json(const Board *board)
{
    json_t *rows = json_array();
    for (int y = 0; y < board->height; y++) {
        char row[MAX_BOARD_SIDE];
        for (int x = 0; x < board->width; x++)
            row[x] = symbol_of_cell(board->cells[y * board->width + x]);
        push(&rows, json_stringn(row, (size_t)board->width));
    }
    return rows;
}

/* Each runs between two corners of the grid. */
static json_t *thin_walls_json(const Board *board)
{
    json_t *walls = json_array();
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            int cell = board->cells[y * board->width + x];
            if (cell & CELL_WALL_WEST)
                push(&walls, json_pack("[[ii][ii]]", x, y, x, y + 1));
            if (cell & CELL_WALL_NORTH)
                push(&walls, json_pack("[[ii][ii]]", x, y, x + 1, y));
        }
    }
    return walls;
}

json_t *board_json(const fray_scenario *scenario)
{
    const Board *board = &scenario->board;
    json_t *objects = json_array();
    for (int i = 0; i < board->objects.count; i++) {
        const MapObject *object = &board->objects.items[i];
        push(&objects, json_pack("{so so}", "name", text_json(content_of(scenario), object->name), "at",
                                 point_json(object->at)));
    }
    return json_pack("{so so so so}", "rows", rows_of_board_json(board), "light",
                     word_json(&light_words, (int)board->light), "walls", thin_walls_json(board), "objects",
                     objects);
}
