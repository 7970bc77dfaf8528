/* Writes a log: a header line, then a line for each command with the events that it brought about. */
#include "formats/log/log.h"

#include "formats/json/board.h"
#include "formats/json/values.h"
#include "fray/json.h"

char *fray_log_header(const fray_encounter *encounter)
{
    if (!encounter)
        return NULL;
    const NameTable *name_table = &encounter->name_table;
    json_t *sides = json_array();
    for (int side = 0; side < name_table->side_count; side++)
        push(&sides, side_json(name_table, side));
    return dump_line(json_pack(
        "{ss si ss so so so so so}", "format", LOG_FORMAT, "version", LOG_VERSION, "fray", fray_version(),
        "name", text_json(name_table->content, encounter->scenario->name), "seed", seed_json(encounter->seed),
        "trial", count_json(encounter->trial), "sides", sides, "map", board_json(encounter->scenario)));
}

char *fray_log_entry(const fray_encounter *encounter)
{
    if (!encounter)
        return NULL;
    NamedCommand named;
    name_command(encounter, &encounter->latest, &named);
    return dump_line(json_pack("{so so}", "command",
                               encounter->latest.actor ? command_json(&named.command) : json_null(), "events",
                               logged_events_json(encounter)));
}
