/* A fight for a host that is not at hand when a rule asks. It suspends by running again: the world from
 * before the command is kept, with a tape of the dice and answers since, and each new answer reruns the
 * command. */
#ifndef HOST_ENCOUNTER_H
#define HOST_ENCOUNTER_H

#include "engine/encounter/record.h"
#include "engine/scenario/scenario.h"
#include "engine/tactics/mind.h"

enum { MAX_FORCED_DICE = 4096 };

/* A command for the public API, with the room that its pointers need. */
typedef struct {
    fray_command command;
    const char *targets[MAX_TARGETS];
    fray_square points[MAX_POINTS];
} NamedCommand;

typedef struct {
    fray_decider *on_turn, *on_choice;
    void *context;
} Controller;

/* A copy takes what comes before `taped_dice` as it is. */
struct fray_encounter {
    const fray_scenario *scenario;
    uint64_t seed, trial;
    Fight fight; /* its world is `visible` */
    NameTable name_table;
    World *kept, *visible;
    Question question;
    bool begun, beginning;
    bool automatic[MAX_CREATURES + 1];
    Mind mind;
    bool explains;
    int commands_this_turn;
    fray_die_source *die_source;
    void *die_context;

    /* The command under way. */
    Command command;
    LIST_OF(Die) taped_dice;
    LIST_OF(Command) taped_answers;
    int dice_read, answers_read, events_seen, events_delivered;
    LIST_OF(Die) forced;
    fray_statements batch; /* if it has any, it stands in place of the command */

    fray_error failure, complaint;
    LIST_OF(Controller) controllers; /* by member, or none */
    LIST_OF(fray_encounter *) history;
    int history_limit;
    fray_world view;

    /* May be NULL. It stays with this encounter, through an undo too. */
    fray_stop_check *should_stop;
    void *stop_context;

    /* For the host to read. */
    Command latest; /* submitted or chosen by tactics */
    LIST_OF(fray_event) events;
    Writer reasons, label;
    int first_new_die; /* in the tape */
    LIST_OF(NamedCommand) options;

    /* May be NULL. Hears every event once, those that hosts are not given too. */
    void (*observe)(void *context, const Event *event);
    void *observer;
};

bool is_playable(const fray_encounter *encounter, fray_error *error);
bool remember(fray_encounter *encounter, fray_error *error); /* copies.c: for undoing */
void point_at_self(fray_encounter *encounter);
void clear_events(fray_encounter *encounter);
bool submit_command(fray_encounter *encounter, const Command *command, fray_error *error);

/* `name` is a creature's or a side's. NULL is the game master, who is NOBODY. */
bool resolve_viewer(const fray_encounter *encounter, const char *name, CreatureId *viewer, fray_error *error);

/* commands.c: between the public command, made of names, and the engine's. */
bool resolve_command(const fray_encounter *encounter, const fray_command *named, Command *command,
                     fray_error *error);
CreatureId resolve_creature(const fray_encounter *encounter, const char *id, fray_error *error);
void name_command(const fray_encounter *encounter, const Command *command, NamedCommand *named);
bool explain_refusal(const fray_encounter *encounter, const Command *command, Refusal refusal,
                     fray_error *error);

#endif
