/* A default character for a scenario that is built in code. */
#include <stdio.h>

#include "formats/character/character.h"
#include "formats/scenario/scenario_file.h"

bool fray_scenario_add_character(fray_scenario *scenario, const char *class_name, int level,
                                 fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return false;
    if (!can_add_members(scenario, 1, error))
        return false;
    char digits[16];
    snprintf(digits, sizeof digits, "%d", level);
    const Item keys[] = {{.kind = ITEM_TEXT, .text = "class"}, {.kind = ITEM_TEXT, .text = "level"}};
    Item second = {.kind = ITEM_TEXT, .text = digits, .key = &keys[1]},
         first = {.kind = ITEM_TEXT, .text = class_name, .key = &keys[0], .next = &second},
         map = {.kind = ITEM_MAP, .count = 2, .first = &first};
    Reader reader = {.file = "character", .builder = &scenario->builder, .error = error};
    BlockRef block = read_character(&reader, &map, default_block(), (const Key[]){END_OF_KEYS});
    if (scenario->builder.failed)
        return out_of_memory(error);
    return !reader.failed &&
           (list_add(&scenario->members, default_member(scenario, block)) || out_of_memory(error));
}
