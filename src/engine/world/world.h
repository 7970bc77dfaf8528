/* The whole state of one fight: flat, free of pointers, and written only by effectors. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "engine/content/content.h"
#include "engine/facts/facts.h"

/* Creatures count from 1. Creature 0 is nobody: the source of a trap, a fall or a starting condition. */
typedef int32_t CreatureId;

enum { NOBODY = 0, NO_SIDE = -1, MAX_CREATURES = 512, TICKS_PER_ROUND = 100 };

/* Creatures meet only on the same plane. One that is away has a plane to itself, and those inside a creature
 * share one. */
enum { PLANE_MATERIAL, PLANE_ETHEREAL, PLANE_AWAY, PLANE_INSIDE = PLANE_AWAY + MAX_CREATURES + 1 };

/* Those in a hideaway share the plane that is left for nobody. */
enum { PLANE_HIDEAWAY = PLANE_AWAY + NOBODY };

typedef enum { STATUS_UP, STATUS_DYING, STATUS_STABLE, STATUS_DEAD, STATUS_FLED, STATUS_RESERVE } Status;

typedef struct {
    int32_t ac, speeds[MODES];
} Stats;

/* What a predicate reads, and so which events can change its answer: those about one creature, or any. */
enum { DEPENDS_ON_ITSELF = 1, DEPENDS_ON_ANYTHING = 2, DEPENDS_ON_ZONES = 4 };

/* What follows from a creature's features and effects, kept so that rules can skip it with one test. */
typedef struct {
    RuleSet rules;
    MomentSet hooks, watches; /* the moments that it listens to: its own, and others' */
    ModifierSet modifier_kinds;
    uint64_t zones; /* a bit for each zone that affects it, counting only those that can change its numbers */
    int32_t bonus_rolls, condition_immunities, senses[SENSES], str_change, extra_reactions;
    int32_t plane, type, reach;
    int32_t legendary;   /* it has something to do between turns */
    int32_t borrows;     /* it has features from outside its stat block */
    int16_t lent_groups; /* a bit for each FeatureGroup that some of those may be in */
    int16_t changeable;  /* a set of DEPENDS_ON_, for the predicates of its modifiers */
    int32_t tied;        /* it is carried, or something clings to it */
    int32_t beaten;      /* up, but out of the fight for good */
} Derived;

enum { FROM_NO_EFFECT = -1 };
enum { WORST_SAVES_SEEN = -3, BEST_SAVES_SEEN = 8 };

/* The latest stretch of movement that never turned back. */
typedef struct {
    Point from, heading;
    int32_t steps;
} StraightRun;

typedef struct {
    Box box;
    int32_t side, status, conditions, hidden; /* `hidden` is the DC to find it, or 0 */
    int32_t due, rank;                        /* its next turn's time, and its place among those due then */
    int32_t hp, max_hp, temp_hp;
    Derived derived;
    Stats stats;
    BlockRef block, true_block;
    int32_t home_side, true_size; /* `side` is whom it fights for now */
    CreatureId master;            /* who summoned it */
    int32_t drained, died_in, bodiless, reactions_taken;
    TextRef id;
    int32_t size, player, mode;
    int32_t successes, failures, exhaustion;
    int32_t initiative, turns, acting;
    int32_t cooldown; /* in ticks, or 0 for a round */
    int32_t fate;     /* the Status that it takes once it has had its turn of this tick, or 0 */
    CreatureId fate_by;
    FeatureRef hands[2]; /* a character's weapons; the first is filled first */
    int32_t swaps, spare_actions;
    int32_t dropped;       /* how many of its weapons are Things */
    int32_t temp_hp_from;  /* the serial of the effect that takes them away again, FROM_NO_EFFECT, or 0 if
                              unknown */
    int32_t suppressed_hp; /* what antimagic keeps off its maximum for now */
    int32_t paid;          /* a bit for each Cost spent */
    int32_t legendary_spent, feet_moved, dashes, diagonals;
    StraightRun run;
    Point last_known; /* where it hid; off the board if it was never seen */
    CreatureId mount, rider;
    int32_t controlled;
    FeatureRef concentrating;
    int32_t damage_seen, seen_resistant, seen_vulnerable, seen_immune,
        seen_unaffected;           /* what its foes have watched */
    int32_t saves_seen[ABILITIES]; /* how much better than a stranger's its foes have found them */
    int32_t hp_lost, hp_taken_from_others, drops;
    int32_t lair_round;     /* the latest in which it was offered a Lair Action */
    FeatureRef lair_action; /* what it took then, or 0 */
    int32_t slots[SLOT_LEVELS], slot_levels;
    int32_t pact_level, pact_slots; /* so many of the slots of that level are Pact slots */
} Creature;

typedef enum {
    EFFECT_PLAIN,
    EFFECT_GRAPPLE,
    EFFECT_READIED,
    EFFECT_SUMMONED,
    EFFECT_CASTING,  /* of a spell that takes several turns */
    EFFECT_STORED,   /* a spell that its bearer holds, to cast later */
    EFFECT_IMMUNITY, /* to one feature of one creature */
    EFFECT_MARK,     /* on a creature that a zone was told to take, or spares */
    EFFECT_TOUCHED,  /* on a creature that a once-a-turn zone has acted on */
    EFFECT_ZONE,
    EFFECT_TRAP
} EffectKind;

/* One casting of a spell. */
typedef struct {
    FeatureRef spell;
    CreatureId caster;
    int32_t serial, level, dc, to_hit, modifier;
    int32_t rounds, expires, concentration;
    int32_t changed_types, damage_as; /* its damage of those types is of this one */
    int32_t shortened_by;             /* the feet taken off the size of its walls and rings */
    int32_t creature_types;           /* those that its caster chose, or 0 for all */
    BlockRef named_form;              /* the stat block that its caster named, or 0 */
} Casting;

/* Anything that lasts. A zone with a bearer moves with it. */
typedef struct {
    int32_t serial, kind;
    CreatureId bearer, source;
    FeatureRef feature;
    NodeRef node;
    int32_t conditions;
    int32_t until;
    CreatureId anchor; /* whose turn ends it */
    int32_t anchor_turn;
    int32_t expires, expires_rank; /* the clock time that ends it, or 0 */
    int32_t save_abilities, dc;    /* of the save that it repeats; for a trap, the DC to notice it */
    int32_t range;                 /* of a grapple */
    int32_t choice; /* a skill, a readied feature, or the serial of the effect that this one serves */
    int32_t cue;
    CreatureId watched;
    Point at, aim; /* where it lies or began, and which way a zone points */
    int32_t plane, count;
    CreatureId concentrator;
    BlockRef form;
    FeatureRef about; /* the weapon at hand when it began */
    Casting casting;
    int32_t known_to; /* a side_bit for each side that knows of a trap */
} Effect;

/* How much of a limited feature is spent. */
typedef struct {
    CreatureId who;
    FeatureRef feature;
    int32_t spent, recharging;
} SpentUses;

/* A weapon that its owner has thrown, dropped or lost. It lies at `at`, unless another creature has taken it
 * from there. */
typedef struct {
    CreatureId owner, carrier;
    FeatureRef weapon;
    Point at;
} Thing;

typedef struct {
    FeatureRef feature;
    int32_t count;
} Strikes;

/* The attacks made so far in the current Attack action. */
typedef struct {
    int32_t total, kinds;
    Strikes made[MAX_NAMED_ATTACKS];
} AttacksMade;

typedef enum {
    SECTION_CREATURES,
    SECTION_EFFECTS,
    SECTION_SPENT_USES,
    SECTION_DOORS,
    SECTION_LAST_SEEN,
    SECTION_THINGS,
    SECTION_FACTS,
    SECTION_LATCHES, /* a set of Latch for each of the scenario's triggers */
    SECTION_HOST,    /* the bytes of a game's own state */
    SECTION_ROSTER,
    SECTIONS
} SectionKind;

typedef enum { LATCH_HELD, LATCH_SPENT } Latch;

enum { MAX_HOST_BYTES = 1 << 20 };

extern const size_t row_sizes[SECTIONS];

typedef struct {
    int32_t offset, count, capacity;
} Section;

typedef struct {
    int32_t size;
    Section sections[SECTIONS];
    int32_t effect_kinds, ties, longest_reach; /* of all there have been, so that rules can skip looking */
    int32_t side_count;
    int32_t time, round, over, winner;
    int32_t regrouped;        /* the winners have seen to their dying and their weapons */
    int32_t contested;        /* two sides or more are still fighting */
    int32_t timed, ticking;   /* time runs in ticks; and those due at this one have not all acted */
    int32_t settled, verdict; /* the story has ended the fight, and the side that it gave the win */
    CreatureId turn;
    int32_t last_serial, zone_count;

    MomentSet hooks, watches;         /* every moment that anyone has listened to */
    int32_t legends, paid_for_a_turn; /* someone has Legendary Actions, or has spent a slot this turn */
    int32_t watchful; /* someone has hidden, left the ground, mounted, concentrated or been changeable */
    AttacksMade attacks_made;
    Creature creatures[];
} World;

World *world_new(int creatures);
World *world_clone(const World *world);

/* Makes `*to` equal `from`, reallocating it if their sizes differ. */
bool world_assign(World **to, const World *from);

/* The same with only its clock, its turn and its room: no creature, effect or other row. */
bool world_assign_empty(World **to, const World *from);

/* Doubles one section. On failure `*world` is unchanged. */
bool world_grow(World **world, SectionKind section);

/* Works out the roster and the counts of a world whose rows were written other than by events. */
void world_index(World *world);

/* Compares the state of the fight, leaving out spare capacity and the indexes that only speed rules up. */
bool world_equal(const World *a, const World *b);

static inline const void *section_rows(const World *world, SectionKind section)
{
    return (const char *)world + world->sections[section].offset;
}

/* For the effectors, and for the owner of a world who fills it from a save. */
static inline void *writable_rows(World *world, SectionKind section)
{
    return (char *)world + world->sections[section].offset;
}

static inline int creature_end(const World *world)
{
    return world->sections[SECTION_CREATURES].count;
}

static inline int effect_count(const World *world)
{
    return world->sections[SECTION_EFFECTS].count;
}

/* The facts are borrowed from the world. */
static inline fray_facts facts_of(const World *world)
{
    return (fray_facts){.items = section_rows(world, SECTION_FACTS),
                        .count = world->sections[SECTION_FACTS].count};
}

#define FOR_CREATURES(id, world) for (CreatureId id = 1; id < creature_end(world); id++)

/* Only for loops that emit nothing. */
#define FOR_EFFECTS(effect, world)                                                                           \
    for (const Effect *effect = section_rows(world, SECTION_EFFECTS),                                        \
                      *effect##_end = effect + effect_count(world);                                          \
         effect < effect##_end; effect++)

/* Only for loops that emit nothing. */
#define FOR_THINGS(thing, world)                                                                             \
    for (const Thing *thing = section_rows(world, SECTION_THINGS),                                           \
                     *thing##_end = thing + (world)->sections[SECTION_THINGS].count;                         \
         thing < thing##_end; thing++)

/* Has there been an effect of this kind in the fight? If not, a rule need not look for one. */
static inline bool has_had(const World *world, EffectKind kind)
{
    return RARELY(world->effect_kinds & BIT(kind));
}

typedef struct {
    const Effect *next;
    int serial, last;
} EffectCursor;

const Effect *first_effect_from(const World *world, int serial);

/* Rows only ever move toward the start, so the cursor holds while the row before it is the one last seen. */
static inline const Effect *next_effect(const World *world, EffectCursor *cursor)
{
    const Effect *end = (const Effect *)section_rows(world, SECTION_EFFECTS) + effect_count(world),
                 *effect = cursor->next;
    if (cursor->serial && (effect > end || effect[-1].serial != cursor->serial))
        effect = first_effect_from(world, cursor->serial + 1);
    if (!effect || effect == end || effect->serial > cursor->last)
        return NULL;
    cursor->next = effect + 1;
    cursor->serial = effect->serial;
    return effect;
}

/* For loops that emit: the effects that there are now, unless they end first. `effect` is good until an
 * event. */
#define FOR_EFFECTS_SO_FAR(effect, world)                                                                    \
    for (EffectCursor effect##_cursor = {section_rows(world, SECTION_EFFECTS), 0, (world)->last_serial};     \
         effect##_cursor.last; effect##_cursor.last = 0)                                                     \
        for (const Effect *effect; (effect = next_effect(world, &effect##_cursor));)

const Effect *find_effect(const World *world, int serial);
const SpentUses *find_spent_uses(const World *world, CreatureId who, FeatureRef feature);

static inline bool is_zone(const Effect *effect)
{
    return effect->kind >= EFFECT_ZONE;
}

/* Whom an effect's own steps are about: its bearer, or its maker if it lies on the ground. */
static inline CreatureId bearer_or_source(const Effect *effect)
{
    return effect->bearer ? effect->bearer : effect->source;
}

/* Sets of sides are one word, so sides that are SIDE_BITS apart share a bit. */
static inline int side_bit(int side)
{
    enum { SIDE_BITS = 31 };
    return BIT(side % SIDE_BITS);
}

/* Is it in the fight, whether up or dying? */
static inline bool is_present(const Creature *creature)
{
    return creature->status < STATUS_DEAD;
}

static inline bool has_condition(const Creature *creature, Condition condition)
{
    return RARELY(creature->conditions & BIT(condition));
}

static inline bool has_rule(const Creature *creature, Rule rule)
{
    return RARELY(rule_in(&creature->derived.rules, rule));
}

static inline bool is_bloodied(const Creature *creature)
{
    return 2 * creature->hp <= creature->max_hp;
}

/* Can it act at all? */
static inline bool is_able(const Creature *who)
{
    return who->status == STATUS_UP && !has_condition(who, INCAPACITATED);
}

static inline bool is_fighting(const Creature *creature)
{
    return creature->status == STATUS_UP && !creature->derived.beaten;
}

/* The best of the speeds that it has use for where it is. */
static inline int best_speed(const Creature *creature)
{
    const int32_t *speeds = creature->stats.speeds;
    return clamp(max_of(max_of(speeds[MODE_WALK], speeds[MODE_FLY]), speeds[creature->mode]), 0, MAX_FEET);
}

/* The feet that it can still move this turn. */
static inline int movement_left(const Creature *creature)
{
    if (!creature->acting)
        return 0;
    return max_of(0, best_speed(creature) * (1 + creature->dashes) - creature->feet_moved);
}

#endif
