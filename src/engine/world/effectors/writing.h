/* What the effectors share. */
#ifndef WORLD_WRITING_H
#define WORLD_WRITING_H

#include <string.h>

#include "engine/world/effectors.h"
#include "engine/world/last_seen.h"
#include "engine/world/roster_update.h"

static inline void *add_row(World *world, SectionKind section, size_t row_size)
{
    return (char *)writable_rows(world, section) + (size_t)world->sections[section].count++ * row_size;
}

static inline void remove_row(World *world, SectionKind section, size_t row_size, const void *row)
{
    char *rows = writable_rows(world, section), *start = rows + ((const char *)row - rows);
    char *last = rows + (size_t)--world->sections[section].count * row_size;
    memmove(start, start + row_size, (size_t)(last - start));
}

/* Running totals stop short of overflow, which only an absurd fight reaches. */
static inline void add_up(int32_t *total, int amount)
{
    enum { MOST = 1000000000 };
    *total = clamp(*total + amount, 0, MOST);
}

/* What befalls a creature teaches its foes nothing unless one of them watches. */
static inline bool is_watched(const World *world, CreatureId id)
{
    return !world->creatures[id].hidden && !(RARELY(last_seen_count(world)) && is_unwatched(world, id));
}

/* A creature counts for the side that it fights for now, so one that its foes control keeps no fight going.
 */
static inline bool two_sides_fight(const World *world)
{
    int side = NO_SIDE;
    FOR_GROUP (id, world, GROUP_FIGHTING) {
        if (side != NO_SIDE && world->creatures[id].side != side)
            return true;
        side = world->creatures[id].side;
    }
    return false;
}

/* The roster must be up to date first. */
static inline void count_sides(World *world)
{
    world->contested = world->ticking || (!world->settled && two_sides_fight(world));
}

#endif
