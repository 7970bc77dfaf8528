/* A stat block, and the numbers that follow from it. */
#ifndef CONTENT_BLOCK_H
#define CONTENT_BLOCK_H

#include "engine/content/node.h"

enum {
    UNSET = INT32_MIN, /* a number that the stat block does not state */
    SLOT_LEVELS = 9,
    CR_SCALE = 8 /* a Challenge Rating is kept in eighths */
};

typedef struct {
    int32_t ability, dc, to_hit; /* UNSET: from the best mental ability */
    int32_t pact_level, pact_slots;
} BlockSpellcasting;

typedef struct {
    int32_t legendary_uses, xp;
    bool is_inside;
} BlockLair;

/* The parts of a character's numbers that come from magic items. */
typedef struct {
    int32_t ac, ac_extra, hp;
    int32_t abilities[ABILITIES], senses[SENSES];
    WordSet resistances;
} BlockMagic;

enum { MOST_UNARMORED_DEFENSES = 3 };

/* What a character's classes and feats add to the numbers of another form, if it keeps its features. */
typedef struct {
    WordSet unarmored_defenses[MOST_UNARMORED_DEFENSES]; /* each the abilities that add to 10 */
    int32_t speed, senses[SENSES];
    WordSet resistances;
} BlockKept;

/* What finish_block works out from the features. */
typedef struct {
    MomentSet own_moments, others_moments; /* those that it listens to */
    ModifierSet modifier_kinds;
    WordSet bonus_rolls;
    WordSet elements; /* which of acid, cold, fire and lightning its actions deal, spells aside */
    FeatureRef multiattack;
    FeatureRef hands[2]; /* a character's weapons as a fight starts */
    int32_t reach_feet;  /* the longest */
    int32_t casting_dc, casting_to_hit, casting_modifier;
    bool has_grants, has_spells, has_missiles;
    bool has_bow; /* or any attack that reaches as far */
    bool has_lair_actions;
    bool has_range;   /* something harmful that reaches far */
    bool has_extras;  /* something that it can use on its turn without its action */
    bool only_brawls; /* it has only plain attacks, and none that reaches far */
} BlockDerived;

typedef struct {
    TextRef id, name;
    int32_t key;   /* name_key(id) */
    BlockRef base; /* the block that a member's overrides were laid over, or itself */
    NodeRef tags, former_names, hit_dice;
    int32_t size, type, ac, hp, level, cr, xp, legendary_uses;
    int32_t speeds[MODES], senses[SENSES], abilities[ABILITIES], slots[SLOT_LEVELS];
    int32_t initiative, passive_perception, saves[ABILITIES], skills[SKILLS]; /* UNSET: from the abilities */
    WordSet resistances, vulnerabilities, damage_immunities, condition_immunities;
    /* These are only listed. A trait or a spell runs them. */
    WordSet conditional_vulnerabilities, conditional_damage_immunities, conditional_condition_immunities;
    FeatureRef armor;
    int32_t ac_extra; /* the part of `ac` that adds to any base, its Shield's 2 aside */
    bool hover, player, trained, unlisted, object, shield, magic_armor;
    bool character;         /* it was built from a class and a level */
    bool has_magic_items;   /* of a character */
    TextRef sheet, choices; /* how a character's numbers come about, and its choices as lines of YAML */
    TextRef defaults;       /* what it took where no choice was given, as the YAML map that a save keeps */
    FeatureRef first_feature;
    int32_t feature_count;
    BlockSpellcasting spellcasting;
    BlockLair lair;
    BlockMagic magic;
    BlockKept kept;
    BlockDerived derived;
} Block;

#define FOR_FEATURES(ref, block)                                                                             \
    for (FeatureRef ref = (block)->first_feature; ref < (block)->first_feature + (block)->feature_count;     \
         ref++)

/* A Medium Humanoid with scores of 10, for keys to be laid over. */
Block default_block(void);

/* Fills in the casting numbers of `derived`. */
void derive_casting(Block *block);

/* Each gives the number that the block states, or else the one that the rules give it. */
int block_modifier(const Block *block, int ability);
int block_save(const Block *block, int ability);
int block_skill(const Block *block, int skill);
int block_initiative(const Block *block);
int block_proficiency(const Block *block);
int block_passive_perception(const Block *block);
static inline bool takes_lair_actions(const Block *block)
{
    return block->derived.has_lair_actions && block->lair.is_inside;
}

int block_xp(const Block *block);
int block_rank(const Block *block); /* its level, or else its CR, in eighths */
int block_spell_ability(const Block *block);
int block_spell_dc(const Block *block);
int block_spell_attack(const Block *block);

/* "1/4", or "" for a block with no Challenge Rating. */
enum { CR_TEXT_BYTES = 12 };
void format_cr(int cr, char text[CR_TEXT_BYTES]);

#endif
