/* What a creature is asked, what it answers, and why an answer can be refused. */
#ifndef RULES_COMMAND_H
#define RULES_COMMAND_H

#include "engine/world/event.h"

typedef enum { VERB_MOVE, VERB_ATTACK, VERB_USE, VERB_END_TURN, VERB_PASS, VERB_CAST } Verb;

enum { MAX_TARGETS = 32, MAX_SPARED = 10 };

/* Which to spend, for a creature that has both Pact slots and others of one level. */
typedef enum { SLOT_PACT_FIRST, SLOT_PACT, SLOT_ORDINARY } SlotKind;

/* The directions of the compass come first, from north and clockwise. Up and down follow. */
enum { COMPASS_DIRECTIONS = 8, DIRECTIONS = 10 };

extern const Vocabulary verb_words, direction_words, slot_kind_words;
extern const Point direction_steps[DIRECTIONS];

typedef struct {
    Verb verb;
    CreatureId actor, target;
    FeatureRef with;
    Cost cost;
    MaybePoint point;
    int direction; /* an index into direction_steps, plus one; 0 moves to `point` */
    int skills;    /* one bit */
    int dc;
    int amount;         /* the most to draw from a pool, or 0 */
    FeatureRef readied; /* 0 readies a move */
    Cue cue;
    bool knock_out;
    bool names_spared; /* if not, an area spares the first allies in it */
    uint8_t spared_count;
    int16_t slot_kind; /* a SlotKind */
    uint16_t spared[MAX_SPARED];
    int16_t size;           /* the feet along a wall or across a ring, or 0 for the most */
    int16_t creature_types; /* a set, or 0 for all that the spell allows */
    int slot;               /* 0 for the usual one */
    BlockRef form;          /* 0 for the obvious one */
    int target_count, point_count;
    union {
        uint16_t targets[MAX_TARGETS];
        struct {
            int16_t x, y, z;
        } more_points[MAX_POINTS - 1];
    };
} Command;

typedef struct {
    int count;
    CreatureId ids[MAX_CREATURES];
} CreatureList;

#define FOR_LISTED(id, list)                                                                                 \
    for (CreatureId id##_at = 0, id = NOBODY; id##_at < (list)->count && (id = (list)->ids[id##_at]);        \
         id##_at++)

static inline Verb verb_for(const Feature *feature)
{
    if (feature->kind == KIND_SPELL)
        return VERB_CAST;
    return feature->attack.kind ? VERB_ATTACK : VERB_USE;
}

/* A command names its creatures in `targets`, or its one creature in `target`. */
static inline int named_count(const Command *command)
{
    if (command->target_count)
        return command->target_count;
    return command->target ? 1 : 0;
}

/* The first is NOBODY if it names no one. */
static inline CreatureId named_target(const Command *command, int index)
{
    return command->target_count ? command->targets[index] : command->target;
}

/* The first is `point`, and the others are `more_points`. */
static inline Point point_at(const Command *command, int index)
{
    if (!index)
        return command->point.at;
    return (Point){command->more_points[index - 1].x, command->more_points[index - 1].y,
                   command->more_points[index - 1].z};
}

typedef enum {
    ASK_NOTHING,
    ASK_TURN,
    ASK_OPPORTUNITY, /* `other` is leaving reach */
    ASK_FEATURE,     /* the moment of `feature` has come */
    ASK_LEGENDARY,
    ASK_LAIR,
    ASK_READIED,  /* the cue for `feature` has come */
    ASK_USE,      /* `feature` lets it use one of `names`, on `other` if that is set */
    ASK_MOVE,     /* `feature` lets it move `feet` */
    ASK_RETARGET, /* `feature` cannot be aimed at `other` after all */
    ASK_PRECAST   /* never put to anyone: the scenario has it cast before the fight */
} QuestionKind;

extern const Vocabulary question_words;

typedef struct {
    QuestionKind kind;
    CreatureId actor, other;
    CreatureId third; /* the other party to a moment of `other` */
    FeatureRef feature;
    int options; /* a bit for each option of `feature` that fits the moment */
    NodeRef names;
    Moment moment;
    int margin;       /* by how much an attack on it hit, or its own roll failed */
    FeatureRef cause; /* what is being cast, or aimed at it */
    int damage;       /* that it is about to take */
    int conditions;   /* that its save is against */
    bool critical;
    int feet, modes;
    bool safely, toward_enemy;
} Question;

typedef enum {
    ACCEPTED,
#define REFUSAL(name, ...) REFUSED_##name,
#include "engine/rules/refusals.def"
#undef REFUSAL
} Refusal;

const char *refusal_code(Refusal refusal);
const char *refusal_reason(Refusal refusal);

#endif
