/* The closed vocabularies of the game. Files use the words; code uses the enums, in the same order. */
#ifndef CONTENT_WORDS_H
#define CONTENT_WORDS_H

#include "base/util.h"

typedef struct {
    const char *what; /* "damage type", for messages */
    int count;
    const char *const *words;
} Vocabulary;

#define VOCABULARY(name, what, ...)                                                                          \
    static const char *const name##_list[] = {__VA_ARGS__};                                                  \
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

enum { TYPE_HUMANOID = 9 };
extern const Vocabulary type_words;

enum {
    DAMAGE_BLUDGEONING = 1,
    DAMAGE_FIRE = 3,
    DAMAGE_PIERCING = 7,
    DAMAGE_TYPES = 13,
    ALL_DAMAGE = BIT(DAMAGE_TYPES) - 1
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

enum { ACROBATICS = 0, ATHLETICS = 3, MEDICINE = 9, PERCEPTION = 11, STEALTH = 16, SKILLS = 18 };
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
    KIND_SPELL,
    KIND_CONDITION,
    KIND_TERRAIN
} FeatureKind;
extern const Vocabulary kind_words;

typedef enum { SUPPORT_FULL, SUPPORT_PARTIAL, SUPPORT_NONE, SUPPORT_NO_COMBAT_EFFECT } Support;
extern const Vocabulary support_words;

/* COST_ATTACK is one attack of an Attack action already begun. */
typedef enum {
    COST_USUAL,
    COST_ACTION,
    COST_BONUS,
    COST_REACTION,
    COST_LEGENDARY,
    COST_INTERACTION,
    COST_ATTACK,
    COST_FREE
} Cost;
extern const Vocabulary cost_words;

typedef enum { NO_ATTACK, ATTACK_MELEE, ATTACK_RANGED, ATTACK_EITHER } AttackKind;
extern const Vocabulary attack_words;

typedef enum { AIM_SELF, AIM_OTHER, AIM_ANY, AIM_POINT } Aim;
extern const Vocabulary aim_words;

/* What a command must supply beside a target. */
typedef enum { NEEDS_NOTHING, NEEDS_SKILL, NEEDS_PLAN } Needs;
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
    ROLL_DAMAGE
} Roll;
extern const Vocabulary roll_words;

/* Switches that the engine's own rules read. */
typedef enum {
    RULE_NO_ACTIONS,
    RULE_NO_BONUS_ACTIONS,
    RULE_NO_REACTIONS,
    RULE_ACTION_OR_BONUS,
    RULE_ACTION_OR_MOVE,
    RULE_SPEED_ZERO,
    RULE_SPEED_HALVED,
    RULE_NO_SIGHT,
    RULE_NO_HEALING,
    RULE_NO_TEMP_HP,
    RULE_NO_TELEPORT,
    RULE_NEVER_PROVOKES,
    RULE_NEVER_PROVOKES_FLYING,
    RULE_EVASION,
    RULE_SHARES_SPACES,
    RULE_STOPS_IN_SPACES,
    RULE_FITS_ANY_GAP,
    RULE_PASSES_THROUGH,
    RULE_CLIMBS_CEILINGS,
    RULE_BURROWS_ROCK,
    RULE_DRAGS_FREELY,
    RULE_IGNORES_DIFFICULT,
    RULE_JUMPS_BY_DEX,
    RULE_JUMPS_STANDING,
    RULE_SEES_IN_MAGICAL_DARKNESS,
    RULE_CANNOT_HARM_SOURCE,
    RULE_CANNOT_APPROACH_SOURCE,
} Rule;
extern const Vocabulary rule_words;

typedef enum {
    WHEN_START,
    WHEN_TURN_START,
    WHEN_TURN_END,
    WHEN_SOURCE_TURN_START,
    WHEN_SOURCE_TURN_END,
    WHEN_OTHER_TURN_START,
    WHEN_OTHER_TURN_END,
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
} Moment;
extern const Vocabulary moment_words;

/* Beside the moments in a set of hooks: the creature has Legendary Actions. */
enum { HOOK_LEGENDARY = 1 << 30 };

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
typedef enum { OF_PROFICIENCY = ABILITIES, OF_LEVEL, OF_EXHAUSTION, OF_SPEED, OF_DAMAGE, OF_DEALT } Variable;
extern const Vocabulary variable_words;

typedef enum { ROLE_TARGET, ROLE_SELF, ROLE_SOURCE } Role;
extern const Vocabulary role_words;

typedef enum { OBSCURED_NOT, OBSCURED_LIGHTLY, OBSCURED_HEAVILY } Obscured;
extern const Vocabulary obscured_words;

/* What a readied action waits for. */
typedef enum { CUE_IN_RANGE, CUE_MOVES, CUE_ATTACKS, CUE_ENDS_TURN } Cue;
extern const Vocabulary cue_words;

#endif
