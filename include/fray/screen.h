/* What a screen shows of a fight, as its viewer knows it. docs/games.md is the guide.
 *
 * Set `size` to the struct's sizeof before asking for one. A call that takes an `index` counts from 0, and
 * returns false after the last. A call that fills an array returns how many there are, which may be more than
 * its `room`. Words are those of docs/pipe.md. */
#ifndef FRAY_SCREEN_H
#define FRAY_SCREEN_H

#include "encounter.h"

/* A sheet and its parts are told only to the game master and to the creature's own side. */
typedef struct {
    size_t size;
    const char *creature_size, *type;
    int level;                  /* or 0 */
    int xp;                     /* for defeating it */
    int abilities[6], saves[6]; /* scores and modifiers, from Strength to Charisma */
    int exhaustion, successes, failures;
    const char *concentrating; /* the name of a spell, or NULL */
    bool has_action, has_bonus_action, has_reaction;
} fray_sheet;

typedef struct {
    size_t size;
    const char *id, *name, *kind;
    const char *cost; /* its usual one */
    const char *pool; /* the id of the resource that it draws on, if that is not its own; or NULL */
    int level;        /* of a spell, and otherwise -1 */
    int uses, left;   /* both 0 if they are not counted */
    bool recharges, recharging;
    bool for_foes; /* it is only worth aiming at one */
} fray_feature;

/* Anything that runs out: slots, uses, Hit Dice, potions, ammunition and Legendary Actions. */
typedef struct {
    size_t size;
    const char *id, *name; /* "slots-1" to "slots-9", "pact-slots", "legendary-actions" or a feature's */
    int left, most;
    const char *recovers; /* "turn", "short", "one" (for each Short Rest), "long" or "never" */
} fray_resource;

typedef struct {
    size_t size;
    const char *id, *name;
    const char *source; /* NULL if it has none that the viewer knows of */
    int rounds;         /* left, or 0 if no clock ends it */
} fray_effect;

FRAY_API bool fray_world_sheet(const fray_world *world, const char *id, fray_sheet *sheet);
FRAY_API bool fray_world_feature(const fray_world *world, const char *id, int index, fray_feature *feature);
FRAY_API bool fray_world_resource(const fray_world *world, const char *id, int index,
                                  fray_resource *resource);
FRAY_API bool fray_world_effect(const fray_world *world, const char *id, int index, fray_effect *effect);

/* Its whole stat block in words, for the caller to fray_free, or NULL. */
FRAY_API char *fray_world_describe(const fray_world *world, const char *id);

/* Ids, from the turn under way on. */
FRAY_API int fray_world_order(const fray_world *world, const char **ids, int room);

/* Does the viewer itself see that square? The game master sees the whole map. */
FRAY_API bool fray_world_sees(const fray_world *world, fray_square square);

/* An aura, a light, a wall, a hazard or a trap. */
typedef struct {
    size_t size;
    const char *id, *name;
    const char *source, *around; /* who made it and whom it moves with, or NULL */
    bool is_trap;
} fray_zone;

FRAY_API bool fray_world_zone(const fray_world *world, int index, fray_zone *zone);
FRAY_API int fray_world_zone_squares(const fray_world *world, int index, fray_square *squares, int room);

/* The squares at that height, in squares, that `actor` can move to now. */
FRAY_API int fray_encounter_reach(const fray_encounter *encounter, const char *actor, int height,
                                  fray_square *squares, int room);

/* What is being asked, and why. Names that do not apply, or that the actor cannot know, are NULL. */
typedef struct {
    size_t size;
    const char *kind; /* "turn", or a choice such as "opportunity_attack" */
    const char *actor;
    const char *with;       /* the feature that is on offer */
    const char *because_of; /* the other creature */
    const char *moment;     /* that has come for `with`, such as "hit" */
    const char *cause;      /* the attack or the spell at hand */
    int damage;             /* that is about to be taken */
    int feet;               /* that it may move */
    char why[1024];         /* as a sentence for the player */
} fray_question;

/* Returns false once the fight is over. */
FRAY_API bool fray_encounter_question(const fray_encounter *encounter, fray_question *question);

/* What a command would do to one creature. Later versions add fields at the end. */
typedef struct {
    const char *id;
    const char *roll; /* the first that decides it: "attack", "save" or "none" */
    bool seen;        /* if not, the numbers below are 0 */
    bool guessed;     /* they rest on the actor's guess at a foe's AC or saves */
    double chance;    /* that the attack hits or the save fails, and 1 with no roll */
    int dc;
    double damage, healing; /* means, over hits and misses alike */
} fray_prospect;

/* A command as its actor can foresee it. Later versions add fields at the end. */
typedef struct {
    const char *cost;     /* "action", "bonus", "reaction", "attack" (one that is left), "free" and so on */
    int slot;             /* the level of the spell slot that it takes, or 0 */
    const char *resource; /* the id of the uses that it draws on, or NULL */
    int resource_amount;
    bool harms, helps;
    const fray_square *path; /* of a move, without the square that it starts on */
    int path_length, feet;
    const char *const *provokes; /* the foes that could make an Opportunity Attack */
    int provoke_count;
    const fray_square *area;
    int area_size;
    int target_count;
} fray_forecast;

/* Returns NULL, with the refusal, for a command that would be refused. It changes nothing and rolls no die.
 * The forecast and its targets last until the next one. */
FRAY_API const fray_forecast *fray_encounter_forecast(fray_encounter *encounter, const fray_command *command,
                                                      fray_error *error);
FRAY_API const fray_prospect *fray_forecast_target(const fray_forecast *forecast, int index);

#endif
