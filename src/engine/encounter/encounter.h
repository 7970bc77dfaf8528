/* A fight for a host that is not at hand when a rule asks a question. The rules cannot be paused, so they are
 * run again: the world from before the command is kept, with a tape of the dice and answers since, and each
 * new answer reruns the command from there. */
#ifndef ENCOUNTER_ENCOUNTER_H
#define ENCOUNTER_ENCOUNTER_H

#include "engine/encounter/record.h"
#include "engine/scenario/scenario.h"
#include "engine/tactics/mind.h"

enum { MAX_FORCED_DICE = 4096 };

/* A command for the public API, with the room that its pointers need. */
typedef struct {
    fray_command command;
    const char *targets[MAX_TARGETS];
    fray_square points[MAX_POINTS];
    const char *types[CREATURE_TYPES], *spared[MAX_SPARED];
} NamedCommand;

typedef struct {
    fray_decider *on_turn, *on_choice;
    void *context;
} Controller;

typedef LIST_OF(Die) DieList;

struct fray_encounter {
    /* The fight. copies.c names each field of this part and the next, so a new one needs a line there. */
    const fray_scenario *scenario;
    uint64_t seed, trial;
    Fight fight;
    World *visible; /* as it stands now, which may be in the middle of a command */
    Question question;
    bool begun;
    bool automatic[MAX_CREATURES + 1]; /* tactics answer for these in mid-command */
    Mind mind;
    bool explains;
    int commands_this_turn;
    DieList forced;
    fray_error failure; /* once it has a status, the fight cannot go on */

    /* What is under way: the start of the fight, a batch of statements if it has any, or else the command. */
    bool beginning;
    fray_statements batch;
    Command command;
    World *kept; /* as it was before that */
    DieList taped_dice;
    LIST_OF(Command) taped_answers;
    int events_delivered;

    /* How far the present run has come. */
    int dice_read, answers_read, events_seen;
    fray_error complaint;

    /* The host's own, which no copy inherits and no undo takes back. */
    LIST_OF(Controller) controllers; /* by member, or none */
    fray_die_source *die_source;
    void *die_context;
    DieList host_dice; /* what the source has answered in this call, and in refused ones just before it */
    int host_dice_used;
    fray_stop_check *should_stop; /* may be NULL */
    void *stop_context;
    LIST_OF(fray_encounter *) history;
    int history_limit;
    bool skips_events;                                  /* none is kept for the host to read */
    void (*observe)(void *context, const Event *event); /* may be NULL; it hears ENGINE events too */
    void *observer;

    /* What the latest call left for the host to read. */
    NameTable name_table;
    fray_world view;
    Command latest; /* submitted, or chosen by tactics */
    EventList events;
    int first_new_die; /* in the tape */
    Writer reasons, label;
    LIST_OF(NamedCommand) options;
    struct ForecastRoom *forecast; /* may be NULL */
};

/* encounter.c. `name` is a creature's or a side's. NULL is the game master, who is NOBODY. */
bool resolve_viewer(const fray_encounter *encounter, const char *name, CreatureId *viewer, fray_error *error);

/* All luck to come is drawn from that seed, and none is forced. */
void seed_encounter(fray_encounter *encounter, uint64_t seed, uint64_t trial);

/* Leaves nothing under way, and nothing for the host to read of what was. */
void forget_command(fray_encounter *encounter);

/* play.c */
bool is_playable(const fray_encounter *encounter, fray_error *error);
bool submit_command(fray_encounter *encounter, const Command *command, fray_error *error);

/* controllers.c. `who` is a member's id, or else a side's name. */
bool names_member(const fray_scenario *scenario, const char *who, int member);
void forget_host(fray_encounter *encounter); /* all that a host has set */

/* tape.c. Pointing is needed again whenever the visible world may have moved in memory. */
void point_at_self(fray_encounter *encounter);
Stop ask_tactics(fray_encounter *encounter, const Question *question, Command *command);

/* copies.c. The history takes over the copy, for which room must have been made. */
bool make_room_in_history(fray_encounter *encounter);
void add_to_history(fray_encounter *encounter, fray_encounter *copy);
void forget_history(fray_encounter *encounter);

/* commands.c and command_names.c: between the public command, made of names, and the engine's. */
bool resolve_command(const fray_encounter *encounter, const fray_command *named, Command *command,
                     fray_error *error);
CreatureId resolve_creature(const fray_encounter *encounter, const char *id, fray_error *error);
/* Would the name of this feature mean another of the actor's first? */
bool has_an_earlier_namesake(const Fight *fight, CreatureId actor, FeatureRef with);

void name_command(const fray_encounter *encounter, const Command *command, NamedCommand *named);
bool explain_refusal(const fray_encounter *encounter, const Command *command, Refusal refusal,
                     fray_error *error);

#endif
