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
    int amount;      /* the most healing to draw from a pool; 0 for all that is needed */
    const char *pay; /* "pact_slot", "spell_slot", or the feature that casts it, where there is a choice */
    int feet;        /* along a wall or across a ring; 0 for its full size */
    const char *const *types; /* of creature, for a spell such as Magic Circle; none for all */
    int type_count;
    const char *const *spared; /* by an area, for a caster that can spare some; NULL for its allies */
    int spared_count;
} fray_command;

#define FRAY_COMMAND_INIT                                                                                    \
    {                                                                                                        \
        sizeof(fray_command), 0, 0, 0, 0, 0, 0, 0, 0, {0, 0, 0}, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,   \
            0, 0, 0, 0                                                                                       \
    }

/* The same for a language with no macros. `size` is that of the caller's struct. */
FRAY_API void fray_command_init(fray_command *command, size_t size);

/* Fight number `trial` of a simulation with that seed, not yet begun. Returns NULL on failure. */
FRAY_API fray_encounter *fray_encounter_new(const fray_scenario *scenario, uint64_t seed, uint64_t trial,
                                            fray_error *error);
FRAY_API void fray_encounter_free(fray_encounter *encounter);

/* The fight ready for its first decision: begun with that seed or, if the scenario was read from a save,
 * resumed. Returns NULL on failure. */
FRAY_API fray_encounter *fray_encounter_start(const fray_scenario *scenario, uint64_t seed,
                                              fray_error *error);

/* An encounter in the same state, from any decision, with the same seeded and forced dice to come. It has no
 * events or history yet, and none of the host's deciders, die source or stop check. */
FRAY_API fray_encounter *fray_encounter_copy(const fray_encounter *encounter, fray_error *error);

/* The same into an encounter of the same scenario, reusing its memory: the quick way to try moves out. `to`
 * keeps its own deciders, die source and stop check. */
FRAY_API bool fray_encounter_assign(fray_encounter *to, const fray_encounter *from, fray_error *error);

/* A fair copy, for a player that looks ahead. It is the same as assigning, but the dice to come are drawn
 * from `seed`, and so is all that `viewer` does not know; docs/agents.md says how. A NULL viewer is the game
 * master, for whom only the dice change. A creature's view is refused in the middle of a command, as
 * "choice_pending". */
FRAY_API bool fray_encounter_sample(fray_encounter *to, const fray_encounter *from, const char *viewer,
                                    uint64_t seed, fray_error *error);

/* Starts again in place, as fight number `trial` of that seed, ready for its first decision. A save goes back
 * to where it was saved, with those dice. All that the host has set stays, but for forced dice and the
 * history. */
FRAY_API bool fray_encounter_reset(fray_encounter *encounter, uint64_t seed, uint64_t trial,
                                   fray_error *error);

/* Keeps so many of the latest decisions that were submitted or applied, none at first. Undoing goes back to
 * just before the latest, dice and all, past any steps of the tactics since. */
FRAY_API void fray_encounter_keep_history(fray_encounter *encounter, int decisions);
FRAY_API bool fray_encounter_undo(fray_encounter *encounter, fray_error *error);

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

/* Applies a game's statements, while a turn is waited for. If one has no effector, none is applied. */
FRAY_API bool fray_encounter_apply(fray_encounter *encounter, const fray_statements *batch,
                                   fray_error *error);

/* Driving by callbacks. A decider returns the command of the creature that is waited for, or NULL to pause.
 * It may read the encounter and list its options. */
typedef const fray_command *fray_decider(void *context, fray_encounter *encounter);
typedef void fray_listener(void *context, const fray_event *event);

/* `who` is a member's id, a side's name, or NULL for everyone; a summoned creature follows its master. A NULL
 * decider leaves those decisions to the tactics, as they are at first. */
FRAY_API bool fray_encounter_control(fray_encounter *encounter, const char *who, fray_decider *on_turn,
                                     fray_decider *on_choice, void *context, fray_error *error);

/* Begins if need be, and plays until the fight ends or a decider pauses. `listener` may be NULL. If a
 * decider's command is refused it returns false, and running again asks again. */
FRAY_API bool fray_encounter_run(fray_encounter *encounter, fray_listener *listener, void *context,
                                 fray_error *error);

/* `should_stop`, which may be NULL, is asked often while the tactics think. When it returns true, a step or a
 * run is refused as "cancelled" with the decision still open, and the fight can go on as if it had not been.
 */
typedef bool fray_stop_check(void *context);
FRAY_API void fray_encounter_stop_when(fray_encounter *encounter, fray_stop_check *should_stop,
                                       void *context);

/* The fight as `viewer` knows it, or whole for NULL. Wherever a viewer is asked for, a side's name stands for
 * its first creature. The view lasts until the next view or change. */
FRAY_API const fray_world *fray_encounter_view(fray_encounter *encounter, const char *viewer,
                                               fray_error *error);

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

/* A few words for a menu, such as "attack with spear: ogre". They last until the next label. */
FRAY_API const char *fray_encounter_option_label(fray_encounter *encounter, int index);

/* The next dice with that many sides show these faces. A count of 0 takes that back. */
FRAY_API bool fray_encounter_force(fray_encounter *encounter, int sides, const int *faces, int count,
                                   fray_error *error);

/* Dice from the host, such as real ones typed in. Each is asked for once, and 0 leaves it to the seed. A face
 * that the die lacks refuses the call as "bad_die"; make the call again, and the source is asked from that
 * die on. */
typedef int fray_die_source(void *context, int sides);
FRAY_API void fray_encounter_set_dice(fray_encounter *encounter, fray_die_source *source, void *context);

/* Events are kept at first. Without them the same fight is played more quickly, and has nothing to log. */
FRAY_API void fray_encounter_keep_events(fray_encounter *encounter, bool keeps);

/* What the latest begin, submit or step brought about. The events last until the next one succeeds. */
FRAY_API int fray_encounter_event_count(const fray_encounter *encounter);
FRAY_API const fray_event *fray_encounter_event(const fray_encounter *encounter, int index);

FRAY_API const char *fray_event_kind(const fray_event *event);

/* An event's fields by their keys in docs/pipe.md, as the game master knows them: an id or a word, a number
 * or a flag, and a square. They give NULL, 0 and false for a key that it lacks. */
FRAY_API const char *fray_event_word(const fray_event *event, const char *key);
FRAY_API int fray_event_number(const fray_event *event, const char *key);
FRAY_API bool fray_event_square(const fray_event *event, const char *key, fray_square *square);

/* A line of narration for the caller to fray_free, or NULL if memory ran out. It is empty for bookkeeping,
 * and for what `viewer` did not perceive. A NULL viewer is the game master, who perceives everything. */
FRAY_API char *fray_event_narrate(const fray_event *event, const char *viewer);

#endif
