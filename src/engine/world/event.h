/* Events: what happened, with its outcomes. The world is their fold. */
#ifndef WORLD_EVENT_H
#define WORLD_EVENT_H

#include "engine/base/writer.h"
#include "engine/world/world.h"

typedef enum {
#define EVENT(name, ...) EVENT_##name,
#define NOTE EVENT
#include "engine/world/events.def"
#undef EVENT
#undef NOTE
    EVENT_KINDS
} EventKind;

typedef enum {
    OUTCOME_FAILURE,
    OUTCOME_SUCCESS,
    OUTCOME_MISS,
    OUTCOME_HIT,
    OUTCOME_CRITICAL,
    OUTCOME_NONE
} Outcome;
typedef enum { MOTION_STEP, MOTION_JUMP, MOTION_FORCED, MOTION_CARRIED, MOTION_TELEPORT, MOTION_FALL } Motion;

extern const Vocabulary status_words, outcome_words, motion_words, effect_words;

typedef struct {
    Point at;
    int32_t given;
} MaybePoint;

typedef struct {
    int32_t kind;
    CreatureId who, other;
    FeatureRef with;
    struct {
        const uint16_t *items; /* borrowed from whoever emits or keeps the event */
        int count;
    } faces; /* of dice; or, where several creatures are aimed at, those */
    union {
        int32_t value, slots[SLOT_LEVELS];
        Stats stats;
        const Derived *derived; /* borrowed */

        struct {
            int32_t serial, kind, conditions, until, expires, known_to, count;
            int32_t layer; /* another zone of the same feature lies there too */
            Point at, aim;
            const Effect *whole; /* borrowed; a log has only the fields above */
        } effect;
        struct {
            BlockRef block;
            int32_t size, lasting;
        } shape;
        struct {
            int32_t max_hp, drained, suppressed;
        } max_hp;
        struct {
            int32_t amount, from;
        } temp_hp;
        struct {
            Point at;
            int32_t thrown;
        } thing;
        struct {
            FeatureRef second;
            int32_t swaps;
        } holds;
        struct {
            TextRef id;
            BlockRef block;
            int32_t side, size, mode, hp, max_hp, temp_hp, player, hidden;
            Point at;
        } joins;
        struct {
            int32_t initiative, rank, due;
        } scheduled;
        struct {
            int32_t number, time;
        } round;
        struct {
            int32_t level, left;
        } pact;
        struct {
            int32_t spent, recharging;
        } tally;
        struct {
            MaybePoint point;
            int32_t cost, slot;
        } uses;
        struct {
            int32_t roll, abilities, skills, edge, bonus, total, against, cover, outcome;
        } d20;
        struct {
            Term term;
            int32_t bonus, total, types;
            int32_t extra;    /* it adds to what another feature does */
            int32_t replaces; /* what an earlier roll came to, which `total` takes away again */
        } dice;
        struct {
            int32_t amount, rolled, types, resistant, vulnerable, immune, hp, temp_hp;
            int32_t hit;       /* it is the damage of an attack that has just hit */
            int32_t halved;    /* taken off before `rolled`, by a save or a miss */
            int32_t reduced;   /* taken off `rolled` before the defenses */
            int32_t passed_on; /* to another creature, after the defenses */
        } damage;
        struct {
            int32_t amount, hp;
        } heals;
        struct {
            int32_t successes, failures;
        } death_saves;
        struct {
            int32_t gained, lost;
        } conditions;
        struct {
            Point to;
            int32_t how, mode, feet;
        } moves;
        struct {
            Point at;
            int32_t open, wall;
        } door;
        struct {
            int32_t side, never_seen;
        } sight;
        struct {
            int32_t trigger, state;
        } latch;
        struct {
            const char *bytes; /* borrowed: a fact's terms, a text with its terminator, or a game's state */
            int32_t size, offset;
        } data;
    };
} Event;

static inline bool has_data(const Event *event)
{
    return event->kind >= EVENT_fact_added;
}

enum { CREATURE_NAME_BYTES = 288 };

/* What the numbers in a world stand for. */
typedef struct {
    const Content *content;
    const World *world;
    const TextRef *side_names;
    int side_count;
    const TextRef *logged_names; /* of the creatures, where there are no stat blocks to tell them from */
} NameTable;

static inline const char *creature_id(const NameTable *name_table, CreatureId id)
{
    return text_of(name_table->content, name_table->world->creatures[id].id);
}

/* What a person calls it, such as "Goblin Warrior 2". No two creatures have the same name. */
void creature_name(const NameTable *name_table, CreatureId id, char name[CREATURE_NAME_BYTES]);

/* Returns NOBODY when there is none. */
CreatureId find_creature(const NameTable *name_table, const char *id);

/* A creature by its id, or else the first creature of a side by the side's name, or NOBODY. */
CreatureId find_viewer(const NameTable *name_table, const char *name);

/* Which secrets a listener may be told. */
typedef struct {
    bool own, theirs, master;
} Clearance;

/* One line of narration, or nothing for bookkeeping. */
void narrate_event(Writer *out, const NameTable *name_table, const Event *event, Clearance clearance);

#endif
