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
