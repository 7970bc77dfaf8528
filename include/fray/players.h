/* A host's own players, for fray_simulate and fray_compare_json. docs/agents.md is the guide. */
#ifndef FRAY_PLAYERS_H
#define FRAY_PLAYERS_H

#include "encounter.h"
#include "sim.h"

enum { FRAY_MAX_PLAYERS = 16 };

/* Start from zero, with `size` set to its sizeof. Its functions are called on every thread at once, each
 * fight on one thread. The result does not depend on the threads as long as they keep nothing from fight to
 * fight, and draw any luck from the seed that `begin` is given. */
struct fray_player {
    size_t size;
    const char
        *name; /* what the report calls its tactics: up to 31 ASCII letters, digits, spaces, "-" and "_" */
    const char
        *who;      /* a member's id, a side's name, or NULL for the first side; the last player named wins */
    int only_case; /* of a comparison, counted from 1; or 0 for all */

    /* A decider is handed a copy of the fight with other dice to come, and may do as it likes with it. Where
     * it is NULL or returns NULL, the tactics decide. A command that is refused fails the simulation. */
    fray_decider *on_turn, *on_choice;
    fray_listener *listener; /* may be NULL */
    void *context;

    /* Each may be NULL. What `begin` returns is the context of the other functions until that fight's `end`.
     * Its seed says nothing of the fight's dice. Returning NULL fails the simulation, as out of memory. */
    void *(*begin)(void *context, uint64_t seed);
    void (*end)(void *context);
};

#endif
