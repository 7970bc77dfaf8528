#include <string.h>

#include "engine/base/names.h"
#include "engine/world/event.h"

CreatureId find_creature(const NameTable *name_table, const char *id)
{
    FOR_CREATURES (each, name_table->world) {
        if (strcmp(creature_id(name_table, each), id) == 0)
            return each;
    }
    FOR_CREATURES (each, name_table->world) {
        if (same_name(creature_id(name_table, each), id))
            return each;
    }
    return NOBODY;
}

CreatureId find_viewer(const NameTable *name_table, const char *name)
{
    CreatureId named = find_creature(name_table, name);
    if (named)
        return named;
    FOR_CREATURES (each, name_table->world) {
        int side = name_table->world->creatures[each].home_side;
        if (same_name(text_of(name_table->content, name_table->side_names[side]), name))
            return each;
    }
    return NOBODY;
}
