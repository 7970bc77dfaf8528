/* A command is put together in stages. From the first on, the chooser holds a command that is legal. Each
 * later stage offers only the changes to one of its parts that check_command accepts, so there is no dead
 * end. */
#ifndef NUMERIC_CHOOSER_H
#define NUMERIC_CHOOSER_H

#include "engine/encounter/encounter.h"
#include "engine/rules/actions/legal.h"
#include "fray/numeric.h"

/* A number action of this size, either way, means "that much and perhaps more". */
enum { LARGEST_NUMBER = 20, STANDARD_PLACES = 48 };

/* The creatures come after these, and then the actor's own features. */
enum {
    ACTION_DONE,
    ACTION_STEP,
    ACTION_MOVE = ACTION_STEP + DIRECTIONS,
    ACTION_FOR_MOUNT,
    ACTION_MORE,
    ACTION_KNOCK_OUT,
    ACTION_HEIGHT,
    ACTION_SQUARE,
    ACTION_NUMBER,
    ACTION_ZERO = ACTION_NUMBER + LARGEST_NUMBER,
    ACTION_STANDARD = ACTION_ZERO + LARGEST_NUMBER + 1,
    ACTION_CREATURE = ACTION_STANDARD + STANDARD_PLACES
};

/* In the order in which they are asked. */
#define STAGES(STAGE)                                                                                        \
    STAGE(what)                                                                                              \
    STAGE(cost)                                                                                              \
    STAGE(then)                                                                                              \
    STAGE(slot)                                                                                              \
    STAGE(pay)                                                                                               \
    STAGE(cue)                                                                                               \
    STAGE(skill)                                                                                             \
    STAGE(named_spell)                                                                                       \
    STAGE(x)                                                                                                 \
    STAGE(y) STAGE(height) STAGE(target) STAGE(form) STAGE(size) STAGE(type) STAGE(amount) STAGE(spare)

typedef enum {
#define STAGE(name) STAGE_##name,
    STAGES(STAGE)
#undef STAGE
        STAGE_WHOLE
} Stage;

/* A creature as the viewer knows it. An empty place has NOBODY. */
typedef struct {
    CreatureId id;
    Box box;
    bool is_lost; /* a hidden foe, and `box` is where it hid */
    int order;
} Place;

typedef struct {
    int number;  /* as it is offered */
    int meaning; /* to its stage */
} Number;

struct fray_chooser {
    fray_layout layout;
    const fray_encounter *encounter; /* NULL until it is started */
    const Fight *fight;
    Question question;
    CreatureId viewer, actor; /* The actor may be the viewer's mount. */
    Place *places;            /* the allies', and then the foes' */
    LIST_OF(FeatureRef) features;
    int first_feature; /* of the page */

    Stage stage;
    uint8_t *mask;
    int offered, latest_offer;
    LIST_OF(Number) numbers;
    int number_base; /* what the largest numbers have added up to */

    Command command;
    LIST_OF(Command) ways; /* the listed options that fit what has been chosen */
    int chosen;            /* how many of a list the stage has taken */

    /* Of the point at hand. */
    LIST_OF(Point) squares; /* the legal ones at `height` */
    int height, column;
    bool has_height, is_point_optional;
    Stage after_points;

    bool failed; /* for want of memory */
    NamedCommand named;
};

/* Each stage offers its actions, and takes one, for which it returns the next stage. `meaning` is a Number's.
 * A stage with nothing to offer is given ACTION_DONE, and leaves the command as it is. */
#define STAGE(name)                                                                                          \
    void offer_##name(fray_chooser *chooser);                                                                \
    Stage take_##name(fray_chooser *chooser, int action, int meaning);
STAGES(STAGE)
#undef STAGE

static inline void allow(fray_chooser *chooser, int action)
{
    chooser->offered += !chooser->mask[action];
    chooser->mask[action] = 1;
    chooser->latest_offer = action;
}

static inline void allow_number(fray_chooser *chooser, int number, int meaning)
{
    chooser->failed |= !list_add(&chooser->numbers, ((Number){number, meaning}));
}

static inline bool is_allowed(const fray_chooser *chooser, const Command *command)
{
    Plan plan;
    return check_command(chooser->fight, &chooser->question, command, &plan) == ACCEPTED;
}

static inline const Feature *chosen_feature(const fray_chooser *chooser)
{
    return feature_at(chooser->fight, chooser->command.with);
}

static inline int place_count(const fray_layout *layout)
{
    return layout->allies + layout->foes;
}

static inline int first_feature_action(const fray_layout *layout)
{
    return ACTION_CREATURE + place_count(layout);
}

static inline bool is_creature_action(const fray_chooser *chooser, int action)
{
    return action >= ACTION_CREATURE && action < first_feature_action(&chooser->layout);
}

/* chooser.c. With a question of ASK_NOTHING, it only observes, and ACTION_DONE is all that it offers. */
bool start_choosing(fray_chooser *chooser, const fray_encounter *encounter, CreatureId viewer);
bool choose(fray_chooser *chooser, int action); /* one that the mask allows; false if memory ran out */
bool check_action(const fray_chooser *chooser, int action, fray_error *error);

/* features.c */
bool is_choosable(const Feature *feature);
void list_features(fray_chooser *chooser);
FeatureRef feature_of_action(const fray_chooser *chooser, int action); /* or 0 */

/* points.c. Readies the chooser for a point, and returns the stage that asks for it. */
Stage ask_for_point(fray_chooser *chooser, bool is_optional, Stage afterwards);

/* squares.c. The command with one more point. */
Command command_aimed_at(const fray_chooser *chooser, Point at);
bool list_squares(fray_chooser *chooser, int height); /* false if there are none */

/* Offers the other heights that have a legal square, or with `only_one` just says whether there is any. */
bool find_heights(fray_chooser *chooser, bool only_one);

/* observation.c */
int observation_count(const fray_layout *layout);
void write_observation(const fray_chooser *chooser, float *observation);

/* layout.c */
bool read_layout(fray_layout *layout, const fray_layout *given, fray_error *error); /* one that is finished */

#endif
