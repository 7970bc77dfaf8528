/* A world as someone knows it: for drawing a fight, deciding in one, or producing statements. The handle and
 * the text that it gives last until the world changes. */
#ifndef FRAY_WORLD_H
#define FRAY_WORLD_H

#include "facts.h"

typedef struct fray_world fray_world;

typedef struct {
    int x, y, z;
} fray_square;

/* Of a foe that no one of the viewer's side sees, `creature`, `span`, `bloodied` and the conditions are as
 * last seen. Set `size` to sizeof(fray_creature) before asking for one; later versions add fields at the end.
 */
typedef struct {
    size_t size;
    const char *id, *side;
    const char *creature; /* the id of its stat block */
    const char *status;   /* "up", "dying", "stable", "dead", "fled" or "reserve" */
    fray_square at;
    int span;  /* squares on a side */
    bool seen; /* false when it is only heard */
    bool bloodied;
    bool known; /* the numbers below are filled in: it is no foe of the viewer */
    int hp, max_hp, temp_hp, ac, speed, movement;
} fray_creature;

/* The id of the creature whose view this is, or NULL for the game master's. */
FRAY_API const char *fray_world_viewer(const fray_world *world);

/* Creatures are numbered from 0. Asking for one returns false if there is none, or the viewer cannot know. */
FRAY_API int fray_world_creature_count(const fray_world *world);
FRAY_API bool fray_world_creature(const fray_world *world, int number, fray_creature *creature);
FRAY_API bool fray_world_find(const fray_world *world, const char *id, fray_creature *creature);

/* What to call a creature where a person reads, such as "Goblin Warrior 2". Free it with fray_free. It is
 * NULL for an unknown id, or if memory ran out. */
FRAY_API char *fray_world_name(const fray_world *world, const char *id);

/* The conditions of a creature that the viewer knows of, one by one from 0, and then NULL. */
FRAY_API const char *fray_world_condition(const fray_world *world, const char *id, int index);

FRAY_API int fray_world_round(const fray_world *world);
FRAY_API int fray_world_time(const fray_world *world); /* in ticks under cooldown timing, and otherwise 0 */

/* A square's symbol, as in a scenario's `rows`, or 0 off the map. An open door is '/'. */
FRAY_API int fray_world_width(const fray_world *world);
FRAY_API int fray_world_height(const fray_world *world);
FRAY_API char fray_world_terrain(const fray_world *world, int x, int y);

/* Only the game master knows these: a creature's view has no facts, and NULL for a state. */
FRAY_API const fray_facts *fray_world_facts(const fray_world *world);
FRAY_API const void *fray_world_state(const fray_world *world);

#endif
