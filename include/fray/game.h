/* A game's own rules, a layer above the engine's: producers read the world and return statements, and a
 * closed set of effectors applies them. docs/extending.md is the guide. */
#ifndef FRAY_GAME_H
#define FRAY_GAME_H

#include "scenario.h"
#include "world.h"

/* A list of statements, each a kind and some bytes. Adding copies both. A statement with no kind (NULL or "")
 * is dropped. If memory runs out the list remembers it, and applying the list fails. */
typedef struct fray_statements fray_statements;

FRAY_API fray_statements *fray_statements_new(fray_error *error);
FRAY_API void fray_statements_free(fray_statements *list);
FRAY_API void fray_statements_add(fray_statements *list, const char *kind, const void *data, size_t size);

/* The engine's own kinds take words, as in fray_statements_say(list, "add_fact", FRAY_TERMS("gate", "open")).
 */
FRAY_API void fray_statements_say(fray_statements *list, const char *kind, const char *const *words);

/* The same for what befalls a creature. Start from zero with `size` set, and give only what `what` takes. */
typedef struct {
    size_t size;
    const char
        *what; /* "damage", "condition", "teleport", "summon" and so on, or a feature of the scenario's */
    const char *target;
    const char *by; /* may be NULL */
    bool has_amount;
    int amount;
    const char *damage_type;
    const char *option; /* such as the condition */
    const char *creature;
    bool has_point;
    fray_square point; /* on the ground */
} fray_deed;

FRAY_API void fray_statements_run(fray_statements *list, const fray_deed *deed);

FRAY_API void fray_statements_append(fray_statements *list, const fray_statements *more);
FRAY_API void fray_statements_clear(fray_statements *list);
FRAY_API int fray_statements_count(const fray_statements *list);
FRAY_API const char *fray_statements_kind(const fray_statements *list, int index);

/* Changes the game's state by one statement. It may run more than once for it, so it touches nothing else. */
typedef void fray_effector(void *state, const void *data, size_t size);

/* A set of effectors by kind. Of two for one kind, the later wins, over the engine's too. */
typedef struct fray_effectors fray_effectors;

FRAY_API fray_effectors *fray_effectors_new(fray_error *error);
FRAY_API void fray_effectors_free(fray_effectors *set);
FRAY_API bool fray_effectors_add(fray_effectors *set, const char *kind, fray_effector *effector,
                                 fray_error *error);
FRAY_API bool fray_effectors_merge(fray_effectors *set, const fray_effectors *later, fray_error *error);

typedef enum {
    FRAY_AT_TICK, /* never in a fight: for a game's own loop */
    FRAY_AT_START,
    FRAY_AT_ROUND,
    FRAY_AT_TURN_START,
    FRAY_AT_TURN_END,
    FRAY_AT_MOVE, /* each square */
    FRAY_AT_DAMAGE,
    FRAY_AT_DEATH,
    FRAY_AT_OBJECT,
    FRAY_AT_COMMAND, /* after each command of a turn */
    FRAY_AT_END
} fray_moment;

/* What has just happened. Names that do not apply are NULL. Later versions add fields at the end. */
typedef struct {
    fray_moment moment;
    const char *who, *by, *object;
    int amount; /* of damage, or the number of the round */
} fray_occasion;

/* Adds to `out` what should happen. It may run more than once for a moment, and on any thread of a
 * simulation, so it only reads: the world, which it sees whole, and its context. */
typedef void fray_producer(void *context, const fray_world *world, const fray_occasion *occasion,
                           fray_statements *out);

/* A state, facts, effectors and producers. The state is up to 1 MB with no pointers in it, since it is
 * copied, logged and saved as bytes. `state` and `effectors` are copied, and either may be NULL. */
typedef struct fray_game fray_game;

FRAY_API fray_game *fray_game_new(const void *state, size_t size, const fray_effectors *effectors,
                                  fray_error *error);
FRAY_API void fray_game_free(fray_game *game);

/* The producers of a moment run in the order added, all on the same world, and their statements are one
 * batch. */
FRAY_API bool fray_game_on(fray_game *game, fray_moment moment, fray_producer *producer, void *context,
                           fray_error *error);

/* With no encounter. A batch that holds a statement with no effector fails, and none of it is applied. */
FRAY_API bool fray_game_apply(fray_game *game, const fray_statements *batch, fray_error *error);
FRAY_API bool fray_game_produce(fray_game *game, fray_moment moment, fray_error *error);
FRAY_API const fray_world *fray_game_world(fray_game *game);

/* Every fight of the scenario starts with a copy of the game's state and facts as they are now, and runs its
 * producers. Call it once, on a finished scenario that has no encounter yet. The game may be freed
 * afterwards. */
FRAY_API bool fray_scenario_extend(fray_scenario *scenario, const fray_game *game, fray_error *error);

#endif
