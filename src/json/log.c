/* Writes a log: a header line, then a line for each command with the events that it brought about. */
#include "json/log.h"

#include "fray/json.h"
#include "json/values.h"

static json_t *map_json(const Board *board)
{
    json_t *rows = json_array();
    for (int y = 0; y < board->height; y++) {
        char row[MAX_BOARD_SIDE];
        for (int x = 0; x < board->width; x++)
            row[x] = symbol_of_cell(board->cells[y * board->width + x]);
        push(&rows, json_stringn(row, (size_t)board->width));
    }
    return json_pack("{so so}", "rows", rows, "light", word_json(&light_words, (int)board->light));
}

char *fray_log_header(const fray_encounter *encounter)
{
    const Cast *cast = &encounter->cast;
    json_t *sides = json_array();
    for (int side = 0; side < cast->side_count; side++)
        push(&sides, side_json(cast, side));
    return dump_line(json_pack(
        "{ss si ss so so so so so}", "format", LOG_FORMAT, "version", LOG_VERSION, "fray", fray_version(),
        "name", text_json(cast->content, encounter->scenario->name), "seed", seed_json(encounter->seed),
        "trial", count_json(encounter->trial), "sides", sides, "map", map_json(&encounter->scenario->board)));
}

char *fray_log_entry(const fray_encounter *encounter)
{
    NamedCommand named;
    name_command(encounter, &encounter->latest, &named);
    return dump_line(json_pack("{so so}", "command",
                               encounter->latest.actor ? command_json(&named.command) : json_null(), "events",
                               events_json(encounter, NOBODY, false)));
}
