#include <string.h>

#include "base/names.h"
#include "world/event.h"

CreatureId find_creature(const Cast *cast, const char *id)
{
    FOR_CREATURES (each, cast->world) {
        if (strcmp(creature_id(cast, each), id) == 0)
            return each;
    }
    FOR_CREATURES (each, cast->world) {
        if (same_name(creature_id(cast, each), id))
            return each;
    }
    return NOBODY;
}
