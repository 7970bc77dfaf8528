/* What a side remembers of a foe that has changed out of its sight. While there is no such row, the foe looks
 * as it did when the side last saw it, so a fight in the open keeps none. */
#ifndef WORLD_LAST_SEEN_H
#define WORLD_LAST_SEEN_H

#include "engine/world/world.h"

/* All that can be learned of a creature by watching it. */
typedef struct {
    BlockRef block;
    int32_t size, status, conditions, bloodied;
    int32_t damage;                                    /* that it was seen to take, less healing */
    int32_t resistant, vulnerable, immune, unaffected; /* the damage types and conditions tried on it */
} Looks;

/* The rows lie in the order of `who`, and then of `side`. */
typedef struct {
    CreatureId who;
    int32_t side;
    Looks looks;
} LastSeen;

static inline Looks looks_of(const Creature *who)
{
    return (Looks){.block = who->block,
                   .size = who->size,
                   .status = who->status,
                   .conditions = who->conditions,
                   .bloodied = is_bloodied(who),
                   .damage = who->damage_seen,
                   .resistant = who->seen_resistant,
                   .vulnerable = who->seen_vulnerable,
                   .immune = who->seen_immune,
                   .unaffected = who->seen_unaffected};
}

/* What is assumed of a creature that has never been seen. */
static inline Looks usual_looks_of(const Creature *who)
{
    return (Looks){.block = who->true_block, .size = who->true_size, .status = STATUS_UP};
}

static inline int last_seen_count(const World *world)
{
    return world->sections[SECTION_LAST_SEEN].count;
}

/* The number of that row, or of the place where it would go. */
int last_seen_place(const World *world, CreatureId who, int side);

/* NULL if the side has missed nothing. */
const LastSeen *find_last_seen(const World *world, CreatureId who, int side);

/* Has every other side lost sight of it? */
bool is_unwatched(const World *world, CreatureId who);

#endif
