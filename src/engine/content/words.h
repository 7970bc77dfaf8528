/* The closed vocabularies of the game. Files use the words; code uses the enums, in the same order. */
#ifndef CONTENT_WORDS_H
#define CONTENT_WORDS_H

#include "engine/base/util.h"

typedef struct {
    const char *what; /* "damage type", for messages */
    int count;
    const char *const *words;
} Vocabulary;

/* Sets, with a bit for each word of a vocabulary. A wide one is aligned like the 32-bit numbers around it, so
 * that it puts no padding into structs that are compared as bytes. */
typedef int32_t WordSet;
typedef int64_t WideSet __attribute__((aligned(4)));

/* Any vocabulary may come to be used as a set, so each must fit one. */
#define VOCABULARY(name, what, ...) VOCABULARY_FOR(WordSet, name, what, __VA_ARGS__)
#define VOCABULARY_FOR(Set, name, what, ...)                                                                 \
    static const char *const name##_list[] = {__VA_ARGS__};                                                  \
    ASSERT_FITS(COUNT_OF(name##_list), Set);                                                                 \
    const Vocabulary name##_words = {what, COUNT_OF(name##_list), name##_list}

/* The index of `word`, or -1. */
int find_word(const Vocabulary *vocabulary, const char *word);

/* Says what is wrong with `word` and what would be right. */
void explain_unknown_word(const Vocabulary *vocabulary, const char *word, char *message, size_t size);

typedef enum { SIZE_TINY, SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZE_HUGE, SIZE_GARGANTUAN } Size;
extern const Vocabulary size_words;

static inline int span_of_size(int size)
{
    return max_of(1, size - SIZE_SMALL);
}

enum {
    TYPE_BEAST = 1,
    TYPE_CELESTIAL = 2,
    TYPE_CONSTRUCT = 3,
    TYPE_DRAGON = 4,
    TYPE_ELEMENTAL = 5,
    TYPE_FIEND = 7,
    TYPE_HUMANOID = 9,
    TYPE_MONSTROSITY = 10,
    TYPE_OOZE = 11,
    TYPE_UNDEAD = 13
};
enum { CREATURE_TYPES = 14 };
extern const Vocabulary type_words;

enum {
    DAMAGE_ACID = 0,
    DAMAGE_BLUDGEONING = 1,
    DAMAGE_COLD = 2,
    DAMAGE_FIRE = 3,
    DAMAGE_LIGHTNING = 5,
    DAMAGE_NECROTIC = 6,
    DAMAGE_PIERCING = 7,
    DAMAGE_POISON = 8,
    DAMAGE_PSYCHIC = 9,
    DAMAGE_RADIANT = 10,
    DAMAGE_SLASHING = 11,
    DAMAGE_TYPES = 13,
    ALL_DAMAGE = BIT(DAMAGE_TYPES) - 1,
    DAMAGE_SAME = DAMAGE_TYPES /* the first type of the damage at hand */
};
extern const Vocabulary damage_words;

typedef enum {
    BLINDED,
    CHARMED,
    DEAFENED,
    EXHAUSTION,
    FRIGHTENED,
    GRAPPLED,
    INCAPACITATED,
    INVISIBLE,
    PARALYZED,
    PETRIFIED,
    POISONED,
    PRONE,
    RESTRAINED,
    STUNNED,
    UNCONSCIOUS,
    CONDITIONS
} Condition;
extern const Vocabulary condition_words;

typedef enum { STR, DEX, CON, INT, WIS, CHA, ABILITIES } Ability;
extern const Vocabulary ability_words;

enum {
    ACROBATICS = 0,
    ATHLETICS = 3,
    MEDICINE = 9,
    PERCEPTION = 11,
    STEALTH = 16,
    SURVIVAL = 17,
    SKILLS = 18
};
extern const Vocabulary skill_words;
Ability ability_of_skill(int skill);

typedef enum { MODE_WALK, MODE_FLY, MODE_SWIM, MODE_CLIMB, MODE_BURROW, MODES } Mode;
extern const Vocabulary mode_words;

typedef enum { DARKVISION, BLINDSIGHT, TREMORSENSE, TRUESIGHT, SENSES } Sense;
extern const Vocabulary sense_words;

extern const Vocabulary light_words, shape_words, cover_words, edge_words;

typedef enum {
    KIND_TRAIT,
    KIND_ACTION,
    KIND_BONUS_ACTION,
    KIND_REACTION,
    KIND_LEGENDARY_ACTION,
    KIND_LAIR_ACTION,
    KIND_SPELL,
    KIND_CONDITION,
    KIND_TERRAIN,
    KIND_WEAPON,
    KIND_ARMOR
} FeatureKind;
extern const Vocabulary kind_words;

typedef enum { SUPPORT_FULL, SUPPORT_PARTIAL, SUPPORT_NONE, SUPPORT_NO_COMBAT_EFFECT } Support;
extern const Vocabulary support_words;

/* COST_ATTACK is one attack of an Attack action already begun, COST_SLOT the one slot of a turn, and
 * COST_MAGIC its one Magic action. */
typedef enum {
    COST_USUAL,
    COST_ACTION,
    COST_BONUS,
    COST_REACTION,
    COST_LEGENDARY,
    COST_INTERACTION,
    COST_ATTACK,
    COST_SLOT,
    COST_MAGIC,
    COST_LAIR,
    COST_FREE
} Cost;
extern const Vocabulary cost_words;

typedef enum { NO_ATTACK, ATTACK_MELEE, ATTACK_RANGED, ATTACK_EITHER } AttackKind;
extern const Vocabulary attack_words;

typedef enum { AIM_SELF, AIM_OTHER, AIM_ANY, AIM_POINT, AIM_CAUSE } Aim;
extern const Vocabulary aim_words;

/* What a command must supply beside a target. */
typedef enum { NEEDS_NOTHING, NEEDS_SKILL, NEEDS_PLAN, NEEDS_WEAPON, NEEDS_PROFICIENCY } Needs;
extern const Vocabulary needs_words;

/* ROLL_ATTACKED is an attack roll against the bearer. A death save is also a save, and Initiative a check. */
typedef enum {
    ROLL_ATTACK,
    ROLL_ATTACKED,
    ROLL_SAVE,
    ROLL_CHECK,
    ROLL_INITIATIVE,
    ROLL_DEATH_SAVE,
    ROLL_CONCENTRATION,
    ROLL_DAMAGE,
    ROLL_SAVED_AGAINST, /* a save against what the bearer does */
    /* No rolls, but numbers that a bonus can add to. */
    ROLL_HEALING,
    ROLL_SPELL_DC,
    ROLL_SPELL_LEVEL,
    ROLL_RANGE,
    ROLL_SPARED,
    ROLL_REROLLS,
    ROLL_HEALED, /* what the bearer regains, where ROLL_HEALING is what it gives */
    ROLL_HIT_DICE,
    ROLL_DURATION,
    ROLL_JUMP
} Roll;
extern const Vocabulary roll_words;

typedef enum {
#define RULE(name, ...) RULE_##name,
#include "engine/content/rules.def"
#undef RULE
    RULES
} Rule;

typedef struct {
    uint32_t bits[(RULES + 31) / 32];
} RuleSet;

static inline bool rule_in(const RuleSet *set, Rule rule)
{
    return set->bits[rule / 32] >> rule % 32 & 1;
}

extern const Vocabulary rule_words;

typedef enum {
    WHEN_START,
    WHEN_TURN_START,
    WHEN_TURN_END,
    WHEN_SOURCE_TURN_START,
    WHEN_SOURCE_TURN_END,

    WHEN_HIT,
    WHEN_HITS,
    WHEN_ATTACKED,
    WHEN_ATTACKS,
    WHEN_TAKING_DAMAGE,
    WHEN_DAMAGED,
    WHEN_DEALS_DAMAGE,
    WHEN_DROPPING,
    WHEN_DIES,
    WHEN_HEALED,
    WHEN_FAILS_SAVE,
    WHEN_CHECKS,
    WHEN_STEPS,
    WHEN_ENTERS,
    WHEN_TARGETED,
    WHEN_HITTING,
    WHEN_STRUCK,
    WHEN_FAILS_ROLL,
    WHEN_CASTING,
    WHEN_CASTS,
    WHEN_FALLING,
    WHEN_MOVED,
    WHEN_SLAIN,
    WHEN_AIMING,
    WHEN_USES,
    WHEN_SAVES,
    WHEN_ROLLS_DAMAGE,
    WHEN_ROLLS_DICE,
    WHEN_PUSHED,
} Moment;
typedef WideSet MomentSet;
extern const Vocabulary moment_words;

static inline bool has_moment(MomentSet moments, Moment moment)
{
    return moments & BIT64(moment);
}

typedef enum { WHOSE_OWN, WHOSE_OTHERS, WHOSE_ANYONE } Whose;
extern const Vocabulary whose_words;

static inline bool hears(int whose, bool of_others)
{
    return whose == WHOSE_ANYONE || whose == of_others;
}

typedef enum {
    UNTIL_ENDED,
    UNTIL_THIS_TURN_ENDS,
    UNTIL_SOURCE_TURN_START,
    UNTIL_SOURCE_TURN_END,
    UNTIL_TARGET_TURN_START,
    UNTIL_TARGET_TURN_END
} Until;
extern const Vocabulary until_words;

/* The first six are the ability modifiers. */
typedef enum {
    OF_PROFICIENCY = ABILITIES,
    OF_LEVEL,
    OF_EXHAUSTION,
    OF_SPEED,
    OF_DAMAGE,
    OF_DEALT,
    OF_SPELL_MOD,
    OF_SPELL_DC,
    OF_SPELL_ATTACK,
    OF_SLOT,
    OF_UPCAST,
    OF_TIER,
    OF_COUNT,
    OF_HP,
    OF_MAX_HP,
    OF_MISSING_HP,
    OF_ATTACK_MOD,
    OF_ROUND,
    OF_STR_SCORE,
    OF_ARMOR_AC,
    OF_DEX_SCORE,
    OF_HEIGHT,
    OF_HEALING,
    OF_LEFT,
    OF_CLASS_LEVEL,
    OF_SHUNTED
} Variable;
extern const Vocabulary variable_words;

typedef enum { ROLE_TARGET, ROLE_SELF, ROLE_SOURCE, ROLE_OTHER } Role;
extern const Vocabulary role_words;

typedef enum { OBSCURED_NOT, OBSCURED_LIGHTLY, OBSCURED_HEAVILY } Obscured;
extern const Vocabulary obscured_words;

enum { VERBAL = 1, SOMATIC = 2, MATERIAL = 4 };
extern const Vocabulary component_words, school_words, class_words;

/* Whom an area takes when the command names no one. */
typedef enum { CHOOSE_NOT, CHOOSE_FOES, CHOOSE_ALLIES } Choosing;
extern const Vocabulary choose_words;

typedef enum {
    GEAR_SIMPLE,
    GEAR_MARTIAL,
    GEAR_AMMUNITION,
    GEAR_FINESSE,
    GEAR_HEAVY,
    GEAR_LIGHT,
    GEAR_LOADING,
    GEAR_REACH,
    GEAR_THROWN,
    GEAR_TWO_HANDED,
    GEAR_VERSATILE,
    GEAR_MEDIUM,
    GEAR_SHIELD,
    GEAR_METAL,
    GEAR_MELEE,
    GEAR_RANGED,
    GEAR_ONE_HAND_IF_MOUNTED,
    GEAR_MAGIC,
    GEAR_SILVERED,
    GEAR_ADAMANTINE,
    GEAR_COLD_IRON,
    GEAR_FOCUS,
    GEAR_RETURNING,
    GEAR_OFF_STYLE /* of a character's weapon that spoils a way of fighting, such as Martial Arts */
} Property;
extern const Vocabulary property_words;

typedef enum { HANDLE_DRAW, HANDLE_STOW, HANDLE_DROP, HANDLE_PICK_UP } Handling;
extern const Vocabulary handling_words;

/* What cannot cross the edge of a zone, or pass through a wall. */
typedef enum {
    BARS_ENTRY,
    BARS_EXIT,
    BARS_EFFECTS,
    BARS_MISSILES,
    BARS_MELEE,
    BARS_SPELLS,
    BARS_SIGHT,
    BARS_TELEPORT,
    BARS_TELEPORT_UNLESS_SAVED,
    BARS_TELEPORT_IN,
    BARS_SPELLS_OUT,
    BARS_TELEPORT_IN_UNLESS_SAVED,
    BARS_RAYS, /* ranged attacks with no weapon */
    /* These act on the map within a zone, and make no barrier of its edge. */
    BARS_DOORS,
    BARS_LOCKS,
    BARS_FOG,
    BARS_LIGHT
} Barring;
extern const Vocabulary barring_words;

typedef enum {
    COMPEL_FLEE,
    COMPEL_RETREAT,
    COMPEL_RECOIL,
    COMPEL_APPROACH,
    COMPEL_BEELINE,
    COMPEL_MARCH,
    COMPEL_WANDER,
    COMPEL_LASH_OUT,
    COMPEL_RAMPAGE,
    COMPEL_DODGE
} Compulsion;
extern const Vocabulary compulsion_words;

typedef enum { RESOURCE_ACTION, RESOURCE_BONUS, RESOURCE_REACTION, RESOURCE_MOVEMENT } Resource;
extern const Vocabulary resource_words;

typedef enum { AROUND_SELF, AROUND_TARGET, AROUND_ZONE } Around;
extern const Vocabulary around_words;

/* What a Short Rest gives back of a feature's uses. A Long Rest gives all, but for what is used up. */
typedef enum { RECOVERS_LONG, RECOVERS_SHORT, RECOVERS_ONE, RECOVERS_NEVER } Recovery;
extern const Vocabulary recovery_words;

/* What a readied action waits for. */
typedef enum { CUE_IN_RANGE, CUE_MOVES, CUE_ATTACKS, CUE_ENDS_TURN } Cue;
extern const Vocabulary cue_words;

#endif
