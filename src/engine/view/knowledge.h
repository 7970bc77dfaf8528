/* What a viewer knows of a creature or a zone. All that a player or a tactic is told of a foe comes from
 * here. The members of a side share what they see. */
#ifndef VIEW_KNOWLEDGE_H
#define VIEW_KNOWLEDGE_H

#include "engine/world/last_seen.h"

struct Fight;

/* An `id` of NOBODY is the game master, who knows everything. */
typedef struct {
    CreatureId id;
    int side; /* whose secrets it shares */
} Viewer;

/* A tactic takes the part of the side that its creature fights for now. */
static inline Viewer viewer_in_fight(const World *world, CreatureId id)
{
    return (Viewer){id, world->creatures[id].side};
}

/* A player stays with its own side, and is not told the secrets of a foe that has charmed its creature. */
static inline Viewer viewer_at_table(const World *world, CreatureId id)
{
    return (Viewer){id, world->creatures[id].home_side};
}

/* From least to most. */
typedef enum {
    KNOWN_NOT,   /* a hidden foe: only `last_known`, where it hid, may be read of it */
    KNOWN_HEARD, /* where it is, whom it fights for, and whether it has fallen */
    KNOWN_SEEN,  /* and how it looks now */
    KNOWN_FULLY  /* an ally: the whole Creature may be read */
} Acquaintance;

typedef struct {
    Acquaintance how;
    Looks looks; /* as last seen, but for a `status` that could be heard */
} Knowledge;

Knowledge knowledge_of(const struct Fight *fight, Viewer viewer, CreatureId id);

/* The same `looks`, more cheaply: it traces no line of sight unless the creature has changed unseen. */
Looks known_looks(const struct Fight *fight, Viewer viewer, CreatureId id);

/* Is it more than KNOWN_NOT? */
bool is_known_to(const World *world, Viewer viewer, CreatureId id);

/* A foe's zone is known while some of it is in sight, or someone of the side stands in it. */
bool side_knows_zone(const struct Fight *fight, int side, const Effect *zone);

#endif
