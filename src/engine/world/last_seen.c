#include "engine/world/last_seen.h"

int last_seen_place(const World *world, CreatureId who, int side)
{
    const LastSeen *rows = section_rows(world, SECTION_LAST_SEEN);
    int low = 0, high = last_seen_count(world);
    while (low < high) {
        int middle = (low + high) / 2;
        if (rows[middle].who < who || (rows[middle].who == who && rows[middle].side < side))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const LastSeen *find_last_seen(const World *world, CreatureId who, int side)
{
    const LastSeen *rows = section_rows(world, SECTION_LAST_SEEN);
    int place = last_seen_place(world, who, side);
    if (place == last_seen_count(world) || rows[place].who != who || rows[place].side != side)
        return NULL;
    return &rows[place];
}

bool is_unwatched(const World *world, CreatureId who)
{
    int sides_without_sight = last_seen_place(world, who + 1, 0) - last_seen_place(world, who, 0);
    return sides_without_sight >= world->side_count - 1;
}
