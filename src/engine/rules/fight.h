/* What rule code works with: a world that it can only read, and three ways out, to emit, roll and ask. */
#ifndef RULES_FIGHT_H
#define RULES_FIGHT_H

#include <setjmp.h>

#include "engine/dice/rng.h"
#include "engine/rules/command.h"
#include "engine/rules/interrupt.h"
#include "engine/world/roster.h"
#include "fray/game.h"
#include "fray/rules.h"

enum {
    MAX_DEPTH = 64,
    MAX_DESCENTS = 1000000,
    DEFAULT_ROUND_LIMIT = 100,
    MAX_ROUND_LIMIT = 1000,
    MAX_TICKS_PER_ROUND = 10000,
    END_OF_TIME = 100000000
};

/* A scenario's switches. They are all whole numbers, since the file reader fills them by offset. */
typedef struct {
    int32_t round_limit, by_cooldown, ticks_per_round;
    int32_t individual_initiative, knows_stat_blocks;
    int32_t rolled_hp, long_diagonals, flanking;
} Settings;

/* Why rule code was left before its end. */
typedef enum {
    STOP_NONE,
    STOP_ASKED,    /* a question must wait for the host's answer */
    STOP_FULL,     /* a section of the world needs more room */
    STOP_TOO_DEEP, /* triggers feed each other */
    STOP_TOO_MANY, /* the fight has no room for another creature */
    STOP_ENDLESS_TURN,
    STOP_BAD_ANSWER,
    STOP_BY_HOST,     /* its statement is wrong, and `complaint` says how */
    STOP_BAD_DIE,     /* the host gave a face that the die lacks, and `complaint` says which */
    STOP_INTERRUPTED, /* whoever wanted the work has called it off */
    STOP_NO_MEMORY
} Stop;

typedef struct Fight Fight;
typedef struct PathSearch PathSearch;
typedef struct WritableWorld WritableWorld; /* Only emit.c knows what this is. */

typedef struct {
    void *context;
    int (*draw)(void *context, int sides); /* NULL draws from the fight's own generator */
    void (*answer)(void *context, Fight *fight, const Question *question, Command *answer);
    void (*listen)(void *context, const World *before, const Event *event); /* may be NULL */

    /* May be NULL. Hears only of damage and of changes of status, which costs far less than listening. */
    void (*harmed)(void *context, Fight *fight, const Event *event);
} Host;

/* Something that a scenario's triggers and a game's producers may answer. */
typedef struct {
    fray_moment moment;
    CreatureId who, by;
    int amount;
    const MapObject *object;
} StoryEvent;

typedef struct {
    void (*hear)(Fight *fight, const StoryEvent *story_event);
} Listener;

/* See effects/zone_summary.h. */
typedef struct {
    MomentSet moments; /* that some zone listens to */
    int blocks;        /* a set of Barring */
    bool screens;      /* some zone blocks, covers, obscures or darkens */
    bool obscures;     /* some zone obscures or darkens */
    bool hinders;      /* some zone may bear on a step */
    bool is_current;   /* it is kept up only while the rules run */
} ZoneSummary;

struct Fight {
    const World *world;
    WritableWorld *writable; /* the same world, while fight_run runs */
    const Content *content;
    const Board *board;
    Settings settings;
    Host host;
    const Listener *story; /* NULL when there is none */
    fray_error *complaint; /* may be NULL */
    Interrupt *interrupt;  /* NULL when nothing can stop it */
    fray_rng dice;
    uint64_t tie_seed;
    PathSearch *search; /* scratch memory */
    LineMemo *lines;    /* may be NULL */
    ZoneSummary zones;
    bool short_cuts_off; /* every answer is worked out the long way, which must give the same fight */
    int depth, descents; /* how deep rules are nested, and how often they have nested in this command */
    CreatureId falling;  /* nothing lifts it until it has landed, or it could fall for ever */
    CreatureId casting;  /* its spell is taking effect, and may yet lay something to concentrate on */
    struct Unanswered *backlash; /* NULL, or what an attacker suffers before its own hit has landed */
    unsigned emitted;            /* a count, by which a rule sees that something has happened */
    struct {
        bool anyone, by_anything; /* `by_anything` while some effect depends on more than its bearer */
        unsigned emitted_before;  /* `emitted`, as it was then */
        bool zones;               /* one has begun, ended, moved or been worn away, or a door has moved */
        uint64_t who[ROSTER_PAGES], moved[ROSTER_PAGES];
    } changed; /* who has changed since resolve_consequences last ran */
    Stop stop;
    SectionKind full;
    Refusal refusal;
    jmp_buf *exit;
};

static inline void seed_fight(Fight *fight, uint64_t seed, uint64_t trial)
{
    fight->dice = rng_for_trial(seed, trial, STREAM_DICE);
    fight->tie_seed = rng_for_trial(seed, trial, STREAM_TIES).state;
}

/* Has an event changed it since resolve_consequences last ran? Moving and paying do not count. */
static inline bool has_changed(const Fight *fight, CreatureId id)
{
    return fight->short_cuts_off || (fight->changed.who[(unsigned)id / ROSTER_PAGE_SIZE] & bit_of(id));
}

static inline bool has_moved_lately(const Fight *fight, CreatureId id)
{
    return fight->changed.moved[(unsigned)id / ROSTER_PAGE_SIZE] & bit_of(id);
}

typedef void Rules(Fight *fight, void *argument);

/* Runs `rules` on `world`, which a stop leaves as it stood at that instant. A stop jumps out of the rules, so
 * they allocate nothing, but for extension/story.c, which catches the jump to free what it holds. */
Stop fight_run(Fight *fight, World *world, Rules *rules, void *argument);

/* Runs `rules` on a copy of `*start`, which it leaves in `*result`. Whenever that is too full for an event,
 * `*start` is given more room and the rules run again, with the same dice. Whatever else they change must be
 * reset by `rules` itself. */
Stop run_with_room(Fight *fight, World **start, World **result, Rules *rules, void *argument);

_Noreturn void fight_stop(Fight *fight, Stop stop);

/* Turns any stop but STOP_ASKED and STOP_FULL into an error, and returns false. */
bool explain_stop(const Fight *fight, fray_error *error);

/* Tells the host of an event, and then has its effector apply it. */
void emit_event(Fight *fight, const Event *event);

/* The same for each kind of event by name, which is quicker than looking the kind up. */
#define EVENT(name, ...) void emit_##name(Fight *fight, const Event *event);
#define NOTE(name, ...)
#include "engine/world/events.def"
#undef EVENT
#undef NOTE

/* The one way for a rule to change the world, as in EMIT(fight, hp, .who = id, .value = 1). */
#define EMIT(fight, name, ...) emit_##name(fight, &(Event){.kind = EVENT_##name, __VA_ARGS__})

/* For an event that changes nothing, which is not even built unless someone listens. */
#define EMIT_NOTE(fight, name, ...)                                                                          \
    (RARELY((fight)->host.listen) ? emit_event(fight, &(Event){.kind = EVENT_##name, __VA_ARGS__}) : (void)0)

/* Lets the scenario's triggers and a game's producers answer a moment. */
#define TELL_STORY(fight, ...)                                                                               \
    (RARELY((fight)->story) ? (fight)->story->hear(fight, &(StoryEvent){.moment = __VA_ARGS__}) : (void)0)

static inline int time_after(const Fight *fight, int time, int rounds)
{
    int64_t later = time + (int64_t)rounds * fight->settings.ticks_per_round;
    return later < END_OF_TIME ? (int)later : END_OF_TIME;
}

/* Has the work been called off? It costs a few instructions, so any long loop of the tactics can ask. What
 * they decide after it is true is thrown away. */
static inline bool is_interrupted(const Fight *fight)
{
    return fight->interrupt && poll_interrupt(fight->interrupt);
}

static inline void stop_if_interrupted(Fight *fight)
{
    if (is_interrupted(fight))
        fight_stop(fight, STOP_INTERRUPTED);
}

/* Counts one more level of nested rules, and stops an endless chain. The caller ends it with
 * `fight->depth--`. */
static inline void go_deeper(Fight *fight)
{
    if (++fight->depth > MAX_DEPTH || ++fight->descents > MAX_DESCENTS)
        fight_stop(fight, STOP_TOO_DEEP);
    stop_if_interrupted(fight);
}

static inline int roll_die(Fight *fight, int sides)
{
    return RARELY(fight->host.draw) ? fight->host.draw(fight->host.context, sides)
                                    : rng_roll(&fight->dice, sides);
}

static inline const Creature *creature(const Fight *fight, CreatureId id)
{
    return &fight->world->creatures[id];
}

static inline const Block *block_of(const Fight *fight, CreatureId id)
{
    return content_block(fight->content, creature(fight, id)->block);
}

static inline const Feature *feature_at(const Fight *fight, FeatureRef ref)
{
    return content_feature(fight->content, ref);
}

static inline const Node *node_at(const Fight *fight, NodeRef ref)
{
    return content_node(fight->content, ref);
}

static inline Ground ground_of(const Fight *fight)
{
    return (Ground){fight->board, section_rows(fight->world, SECTION_DOORS),
                    fight->world->sections[SECTION_DOORS].count, fight->short_cuts_off ? NULL : fight->lines};
}

static inline bool are_enemies(const Fight *fight, CreatureId a, CreatureId b)
{
    return creature(fight, a)->side != creature(fight, b)->side;
}

/* A hidden foe is unknown; any other creature is at least heard. Nobody, as a knower, knows all. */
static inline bool knows_of(const Fight *fight, CreatureId knower, CreatureId other)
{
    return !RARELY(creature(fight, other)->hidden) || !knower || !are_enemies(fight, knower, other);
}

static inline int feet_between(const Fight *fight, Box a, Box b)
{
    return feet_on_grid(a, b, fight->settings.long_diagonals);
}

/* Are they on one plane, or is the first inside the second? */
static inline bool can_touch(const Fight *fight, CreatureId a, CreatureId b)
{
    int plane = creature(fight, a)->derived.plane;
    return !RARELY(plane != creature(fight, b)->derived.plane) || plane == PLANE_INSIDE + b;
}

/* A foe still in the fight that it knows of and could touch. */
static inline bool is_open_foe(const Fight *fight, CreatureId who, CreatureId id)
{
    const Creature *other = creature(fight, id);
    return are_enemies(fight, who, id) && is_fighting(other) && !other->hidden && can_touch(fight, who, id);
}

/* The ground on which anyone stands who could have a creature at `box` within its reach. */
static inline Extent extent_threatening(const Fight *fight, Box box)
{
    return extent_around(box, fight->world->longest_reach / FEET_PER_SQUARE);
}

static inline int feet_apart(const Fight *fight, CreatureId a, CreatureId b)
{
    return feet_between(fight, creature(fight, a)->box, creature(fight, b)->box);
}

static inline bool is_within(const Fight *fight, CreatureId a, CreatureId b, int feet)
{
    return feet_apart(fight, a, b) <= feet && can_touch(fight, a, b);
}

static inline const Block *true_block_of(const Fight *fight, CreatureId id)
{
    return content_block(fight->content, creature(fight, id)->true_block);
}

#endif
