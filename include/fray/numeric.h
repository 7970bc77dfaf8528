/* Fights as numbers, for programs that learn: a fixed set of actions with a mask, observations, and rewards.
 * docs/numeric.md says what each number means. Structs start as zero, with `size` set to their sizeof. */
#ifndef FRAY_NUMERIC_H
#define FRAY_NUMERIC_H

#include "encounter.h"

/* It changes whenever an action or an observation changes its place or its meaning. */
#define FRAY_NUMERIC_VERSION 1
FRAY_API int fray_numeric_version(void);

/* Scenarios that are given the same four sizes have the same actions and observations. */
typedef struct {
    size_t size;
    int allies, foes;          /* how many are told of; the one that decides is the first ally */
    int features;              /* of its own, on one page */
    int map_side;              /* an odd number of squares, with it in the middle */
    int actions, observations; /* how many those sizes make */
} fray_layout;

/* Gives each size that is 0 one that suits the scenario, and fills in the two counts. */
FRAY_API bool fray_layout_finish(fray_layout *layout, const fray_scenario *scenario, fray_error *error);

/* A name such as "step.ne" or "foe0.dx", for the caller to fray_free; or NULL after the last. */
FRAY_API char *fray_layout_action_name(const fray_layout *layout, int action);
FRAY_API char *fray_layout_observation_name(const fray_layout *layout, int index);

/* A chooser puts one command together, an action at a time. Every action that the mask allows leads to a
 * legal command. It belongs to one thread at a time. */
typedef struct fray_chooser fray_chooser;

/* The layout must be finished. Returns NULL on failure. */
FRAY_API fray_chooser *fray_chooser_new(const fray_layout *layout, fray_error *error);
FRAY_API void fray_chooser_free(fray_chooser *chooser);

/* For the creature that is waited for. The encounter must not change while the chooser is in use. */
FRAY_API bool fray_chooser_start(fray_chooser *chooser, const fray_encounter *encounter, fray_error *error);

/* Writes the layout's `observations` and `actions` numbers, from that creature's view alone. Either array may
 * be NULL. Returns false if it has not been started, or its command is whole. */
FRAY_API bool fray_chooser_observe(const fray_chooser *chooser, float *observation, uint8_t *mask);

/* Sets `*command` to NULL, or once it is whole to the command to submit, which lasts until the next start. An
 * action that the mask forbids is refused as "masked_action". */
FRAY_API bool fray_chooser_act(fray_chooser *chooser, int action, const fray_command **command,
                               fray_error *error);

/* What an action stands for now, such as a creature's or a feature's id, or "" if its name says it all. The
 * text lasts as long as the scenario does. */
FRAY_API const char *fray_chooser_meaning(const fray_chooser *chooser, int action);

/* An arena steps many fights of one scenario in one call. The caller decides for whoever fights for its
 * sides, and the scenario's tactics for everyone else. It belongs to one thread at a time. */
typedef struct fray_arena fray_arena;

enum { FRAY_MAX_ARENA_FIGHTS = 16384 };

typedef struct {
    size_t size;
    int fights;
    const char *const
        *sides; /* names, ending with NULL; or NULL for the first side. Each is a seat, from 0 */
    const fray_layout *layout; /* NULL for the one that suits the scenario */
    float harm_weight;         /* of the reward for Hit Points, beside 1 for a win */
    bool forgives;             /* the first action that the mask allows stands in for one that it forbids */
} fray_arena_options;

/* The caller's arrays, each with a row for every fight. Any may be NULL. */
typedef struct {
    size_t size;
    float *observations;
    uint8_t *masks;
    float *rewards;                  /* a number for each seat */
    int32_t *seats;                  /* which decides next */
    uint8_t *terminated, *truncated; /* the fight is decided; it has reached its round limit */
    uint8_t *forgiven;               /* its action was replaced */
} fray_arena_arrays;

/* The scenario must outlive it. Returns NULL on failure. */
FRAY_API fray_arena *fray_arena_new(const fray_scenario *scenario, const fray_arena_options *options,
                                    fray_error *error);
FRAY_API void fray_arena_free(fray_arena *arena);

/* Starts every fight. Of N fights, number i plays trials i, i + N, i + 2N and so on of that seed. */
FRAY_API bool fray_arena_reset(fray_arena *arena, uint64_t seed, const fray_arena_arrays *arrays,
                               fray_error *error);

/* Takes an action in each fight. One that ended in the step before ignores its action, and starts its next
 * trial. After FRAY_BAD_INPUT or FRAY_REFUSED no fight has changed; after FRAY_FAILED the arena must be
 * reset. */
FRAY_API bool fray_arena_step(fray_arena *arena, const int32_t *actions, const fray_arena_arrays *arrays,
                              fray_error *error);

/* To read or copy. Each is NULL after the last fight, and before a reset. The encounter keeps no events. */
FRAY_API const fray_encounter *fray_arena_encounter(const fray_arena *arena, int fight);
FRAY_API const fray_chooser *fray_arena_chooser(const fray_arena *arena, int fight);

/* How many whole commands the caller's actions have made since the latest reset. */
FRAY_API uint64_t fray_arena_commands(const fray_arena *arena);

#endif
