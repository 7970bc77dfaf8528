/* Keeps the roster in step with the creatures. Whoever writes a creature's row calls one of these. */
#ifndef WORLD_ROSTER_UPDATE_H
#define WORLD_ROSTER_UPDATE_H

#include "engine/world/roster.h"

void update_roster(World *world, CreatureId id);

static inline RosterPage *writable_roster_page(World *world, CreatureId id)
{
    return (RosterPage *)writable_rows(world, SECTION_ROSTER) + (unsigned)id / ROSTER_PAGE_SIZE;
}

/* This is enough after a move on level ground. */
static ALWAYS_INLINE void update_roster_place(World *world, CreatureId id)
{
    RosterPage *page = writable_roster_page(world, id);
    Extent body = extent_around(world->creatures[id].box, 0);
    unsigned at = (unsigned)id % ROSTER_PAGE_SIZE;
    page->west[at] = as_byte(body.west);
    page->north[at] = as_byte(body.north);
    page->east[at] = as_byte(body.east);
    page->south[at] = as_byte(body.south);
}

/* This is enough after a change to when its next turn is. */
static inline void update_roster_turn(World *world, CreatureId id)
{
    const Creature *who = &world->creatures[id];
    uint64_t key = 0;
    if (is_present(who) && !who->controlled) {
        /* A rank may be negative, so it counts from the middle of its range. */
        uint64_t rank = ((uint64_t)who->rank + (1U << (RANK_BITS - 1))) % (1U << RANK_BITS);
        key = ~(((uint64_t)who->due << RANK_BITS | rank) << ID_BITS | (uint64_t)id);
    }
    writable_roster_page(world, id)->turns[(unsigned)id % ROSTER_PAGE_SIZE] = key;
}

#endif
