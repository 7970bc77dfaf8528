/* One fight. Ask who is waited for and what is legal, submit a command, and read what happened. An encounter
 * belongs to one thread at a time. Creatures, features and words are named by their ids; docs/pipe.md lists
 * them. */
#ifndef FRAY_ENCOUNTER_H
#define FRAY_ENCOUNTER_H

#include "game.h"

typedef struct fray_encounter fray_encounter;
typedef struct fray_event fray_event;

/* Start from FRAY_COMMAND_INIT, whose `size` lets later versions add fields. Unused fields stay zero. */
typedef struct {
    size_t size;
    const char *verb; /* "move", "attack", "cast", "use", "end_turn" or "pass" */
    const char *actor, *with, *target;
    const char *const *targets;
    int target_count;
    const char *direction;
    bool has_point;
    fray_square point; /* where a move goes, or what is aimed at */
    const char *cost;
    const char *skill;
    int dc;
    const char *then, *cue; /* what Ready prepares, and what it waits for */
    bool knock_out;
    int slot;                       /* 0 for the spell's own level */
    const char *form;               /* a creature to become or call */
    const char *option;             /* for a feature that has several */
    const fray_square *more_points; /* after `point`, for a feature with several areas */
    int more_point_count;
    int amount; /* the most healing to draw from a pool; 0 for all that is needed */
} fray_command;

#define FRAY_COMMAND_INIT                                                                                    \
    {                                                                                                        \
        sizeof(fray_command), 0, 0, 0, 0, 0, 0, 0, 0, {0, 0, 0}, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0          \
    }

/* Fight number `trial` of a simulation with that seed, not yet begun. Returns NULL on failure. */
FRAY_API fray_encounter *fray_encounter_new(const fray_scenario *scenario, uint64_t seed, uint64_t trial,
                                            fray_error *error);
FRAY_API void fray_encounter_free(fray_encounter *encounter);

/* An encounter that plays on exactly as this one would, from any decision. It has no events yet. */
FRAY_API fray_encounter *fray_encounter_copy(const fray_encounter *encounter, fray_error *error);

/* Lets the scenario's tactics answer at once for `actor`, or for everyone if that is NULL, whenever a rule
 * asks something of it in mid-command. Turns are always left to submit or step. */
FRAY_API bool fray_encounter_automate(fray_encounter *encounter, const char *actor, bool automatic,
                                      fray_error *error);

/* Each of these three plays on to the next decision. After FRAY_REFUSED or FRAY_BAD_INPUT nothing has
 * changed. After FRAY_FAILED the encounter can only be read and freed. */
FRAY_API bool fray_encounter_begin(fray_encounter *encounter, fray_error *error);
FRAY_API bool fray_encounter_submit(fray_encounter *encounter, const fray_command *command,
                                    fray_error *error);
FRAY_API bool fray_encounter_step(fray_encounter *encounter,
                                  fray_error *error); /* tactics choose the command */

/* Once that is switched on, the reasons say why tactics chose as they did in the latest step, a line for each
 * choice. They last until the next step. */
FRAY_API void fray_encounter_explain(fray_encounter *encounter, bool explains);
FRAY_API const char *fray_encounter_reasons(const fray_encounter *encounter);

/* The creature that must decide, or NULL when the fight is over or not begun. */
FRAY_API const char *fray_encounter_waiting(const fray_encounter *encounter);

/* Is that a decision in the middle of something, such as a Reaction, rather than a turn? */
FRAY_API bool fray_encounter_is_choice(const fray_encounter *encounter);

/* The winning side's name, or NULL while the fight goes on and after a draw. */
FRAY_API const char *fray_encounter_winner(const fray_encounter *encounter);

/* Lists the legal commands and returns how many, or -1 on failure. They last until the next listing. */
FRAY_API int fray_encounter_list_options(fray_encounter *encounter, fray_error *error);
FRAY_API const fray_command *fray_encounter_option(const fray_encounter *encounter, int index);

/* The next dice with that many sides show these faces. A count of 0 takes that back. */
FRAY_API bool fray_encounter_force(fray_encounter *encounter, int sides, const int *faces, int count,
                                   fray_error *error);

/* What the latest begin, submit or step brought about. The events last until the next one succeeds. */
FRAY_API int fray_encounter_event_count(const fray_encounter *encounter);
FRAY_API const fray_event *fray_encounter_event(const fray_encounter *encounter, int index);

FRAY_API const char *fray_event_kind(const fray_event *event);

/* A line of narration for the caller to fray_free, or NULL if memory ran out. It is empty for bookkeeping,
 * and for what `viewer` did not perceive. A NULL viewer is the game master, who perceives everything. */
FRAY_API char *fray_event_narrate(const fray_event *event, const char *viewer);

#endif
