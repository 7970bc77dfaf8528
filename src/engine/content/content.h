/* Compiled definitions: pointer-free tables of whole numbers, so that the build can emit them as constants.
 */
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "engine/content/node.h"
#include "engine/content/words.h"

enum {
    UNSET = INT32_MIN,
    ALWAYS_HITS = -1,
    SLOT_LEVELS = 9,
    CR_SCALE = 8,
    MAX_SHARES = 8,
    MAX_NAMED_ATTACKS = 8,
    MAX_POINTS = 10,
    LONG_SHOT_FEET = 60 /* a weapon with reach and less range than this is one to throw */
};

/* The creatures that a feature can call or turn into. */
typedef struct {
    int32_t wanted, types, size, no_flight;
    NodeRef names;
    NodeRef cr; /* the highest, in eighths if `cr_over` is CR_SCALE */
    int32_t cr_over;
    int32_t cr_role; /* or, plus one, the Role whose CR or level is the highest */
} FormFilter;

/* Rules that look for one sort of feature skip over the rest. */
typedef enum { SORT_ANY, SORT_MODIFIES, SORT_GRANTS, SORT_HEARS, SORT_LIMITED, SORT_USABLE, SORTS } Sort;

/* A trait, action, reaction, spell, condition or piece of gear. docs/effects.md explains each key. */
typedef struct {
    TextRef id, name, missing;
    int32_t key; /* name_key(id) */
    int32_t kind, support, cost;
    int32_t uses, lair_uses, recharge, once_a_round, once_a_turn, recovers;
    NodeRef spends; /* the name of a pool, of which it takes so many `points` */
    int32_t points, hit_die, legendary_cost;
    NodeRef grants_test;
    int32_t of_item;
    int32_t menu; /* of spells, among which tactics pass over those that are partly run */
    int32_t free_space, beside, tether, with_rider, at_once, replaces_attack;
    int32_t kept;                                    /* in another form, by one that `keeps_features` */
    int32_t plus, mastered, bonded, in_hand, paired; /* of one character's weapon; it has two if `paired` */
    int32_t moments;
    NodeRef requires, test;
    int32_t attack, reach, range, long_range, limbs;
    NodeRef to_hit, damage, on_hit, on_miss, advantage;
    int32_t aim, needs, sight, choose, magical, unarmed, not_a_weapon, burns_underwater, when_controlled;
    NodeRef area, steps, modifiers, triggers, aura, grants, plans;
    int32_t includes, others;
    TextRef ruling;

    /* Whom it is aimed at, beyond one creature or one area. */
    NodeRef targets, target_test;
    int32_t repeat, near_first, leaps, areas, touching, remote, from_zone, sends, passengers, unseen, corpse;
    FormFilter form;

    /* Each option of a feature is a feature of its own. They lie together, and share their limits. */
    TextRef option;
    int32_t variant, variants;

    /* A spell, and one creature's way to cast it. `via` counts back to the feature that `casts` it. */
    int32_t level, school, classes, components, casting_rounds, concentration, unbound_from, only_one;
    NodeRef rounds;
    int32_t slot, slotless, dc, without, precast, via, casts;

    /* Gear. `abilities` holds those that an attack can use. */
    int32_t properties, abilities, armor_ac, most_dex, strength;
    NodeRef mastery;

    /* Worked out by finish_feature. */
    int32_t usable;  /* a creature can choose it on its turn */
    int32_t harmful; /* it attacks or can deal damage */
    int32_t hostile; /* it is harmful, or forces a save */
    int32_t plain;   /* an attack that is only a fixed roll to hit and one kind of damage, at will */
    int32_t rolls_attack, upcasts;
    int32_t damage_types;
    int32_t lays_effect;
    int32_t for_foes, for_allies; /* whom it could be worth aiming at */
    int32_t lays_zone;            /* or calls a creature */
    int32_t of_spell;             /* a spell lends it */
    int32_t hooks, watches, modifier_kinds, bonus_rolls;
    int32_t skip[SORTS]; /* how far on the next of each sort is among its neighbours, counting itself */
} Feature;

typedef struct {
    TextRef id, name;
    NodeRef tags, hit_dice, former_names;
    BlockRef base; /* the block that a member's overrides were laid over, or itself */
    int32_t size, type, ac, hp, hover, player, trained, level, cr, xp, legendary_uses;
    int32_t speeds[MODES], senses[SENSES], abilities[ABILITIES], slots[SLOT_LEVELS];
    int32_t initiative, passive_perception, saves[ABILITIES], skills[SKILLS]; /* UNSET: from the abilities */
    int32_t resistances, vulnerabilities, damage_immunities, condition_immunities;
    int32_t spell_ability, spell_dc, spell_to_hit; /* UNSET: from the best mental ability */
    int32_t key, unlisted, object, shield;
    int32_t character, magic_armor, pact_level, pact_slots;
    int32_t ac_extra; /* the part of `ac` that adds to any base, its Shield's 2 aside */
    FeatureRef hands[2];
    TextRef sheet, choices; /* how a character's numbers come about, and its choices as lines of YAML */
    int32_t in_lair, lair_legendary_uses, lair_xp;
    int32_t conditional_vulnerabilities; /* only listed; a trait runs them */
    FeatureRef armor;
    FeatureRef first_feature;
    int32_t feature_count;

    /* Worked out by finish_block. */
    FeatureRef multiattack;
    int32_t reach; /* the longest, in feet */
    int32_t hooks, watches, modifier_kinds, bonus_rolls, has_grants, has_spells;
    int32_t casting_dc, casting_to_hit, casting_modifier;
    int32_t brawls; /* it has only plain attacks, and none that reaches far */
    int32_t has_missiles;
    int32_t has_range;  /* something harmful that reaches far */
    int32_t has_extras; /* something that it can use on its turn without its action */
} Block;

typedef struct {
    FeatureRef first;
    int32_t count;
} FeatureRange;

typedef struct {
    FeatureRange standard;             /* what every creature can do */
    FeatureRef conditions[CONDITIONS]; /* what each condition does */
    NodeRef character_rules;           /* names whose texts are the files of content/characters */
    int32_t builtin_blocks;            /* later blocks are a user's */
} ContentIndex;

typedef struct {
    const Node *nodes;
    const Feature *features;
    const Block *blocks;
    const char *texts;
    const FeatureRef *shared; /* spells, gear, and features that others can be `like` */
    int node_count, feature_count, block_count, text_size, shared_count;
    ContentIndex index;
} Content;

/* Emitted by the build from content/. */
extern const Content builtin_content;

#define FOR_NODES(node, content, first)                                                                      \
    for (const Node *node = &(content)->nodes[first]; node != (content)->nodes;                              \
         node = &(content)->nodes[node->next])

#define FOR_FEATURES(ref, block)                                                                             \
    for (FeatureRef ref = (block)->first_feature; ref < (block)->first_feature + (block)->feature_count;     \
         ref++)

static inline const char *text_of(const Content *content, TextRef text)
{
    return content->texts + text;
}

static inline const char *feature_id(const Content *content, FeatureRef feature)
{
    return text_of(content, content->features[feature].id);
}

static inline bool is_limited(const Feature *feature)
{
    return feature->uses | feature->recharge | feature->once_a_round | feature->once_a_turn;
}

bool names_include(const Content *content, NodeRef names, int32_t key);

/* Each returns 0 when there is none. A later definition shadows an earlier one. */
BlockRef find_block(const Content *content, const char *name);
BlockRef find_block_by_key(const Content *content, int32_t key);
FeatureRef find_shared(const Content *content, FeatureKind kind, int32_t key);
FeatureRef find_own_feature(const Content *content, const Block *block, int32_t key);
FeatureRef find_feature(const Content *content, const Block *block, int32_t key); /* or a standard one */

/* A stat block that can be named, as opposed to one member's variation of it. */
bool block_is_listed(const Content *content, BlockRef block);

/* Says that there is no such creature, and which may have been meant. */
void explain_unknown_block(const Content *content, const char *name, char *message, size_t size);

int block_modifier(const Block *block, int ability);
int block_save(const Block *block, int ability);
int block_skill(const Block *block, int skill);
int block_initiative(const Block *block);
int block_proficiency(const Block *block);
int block_passive_perception(const Block *block);
int block_xp(const Block *block);
int block_rank(const Block *block); /* its level, or else its CR, in eighths */
int block_spell_ability(const Block *block);
int block_spell_dc(const Block *block);
int block_spell_attack(const Block *block);
int armor_class_of(const Feature *armor, int dex_modifier);

/* The mean of an amount in hundredths, from the stat block alone. `feature` may be NULL. */
int block_amount(const Content *content, const Block *block, const Feature *feature, NodeRef amount);

/* The attack that deals the most in one action. `damage` is in hundredths, against a usual AC. */
typedef struct {
    const Feature *attack;
    int times, damage;
} MainAttack;

int times_in_an_action(const Content *content, const Block *block, const Feature *attack);
MainAttack main_attack(const Content *content, const Block *block);

static inline int legendary_cost_of(const Feature *feature)
{
    return max_of(1, feature[-feature->via].legendary_cost);
}

static inline bool is_passed_over(const Feature *spell)
{
    return spell->via && spell[-spell->via].menu && spell->support == SUPPORT_PARTIAL;
}

static inline bool is_weapon_attack(const Feature *feature)
{
    return feature->attack && !feature->not_a_weapon && !feature->magical;
}

/* "1/4", or "" for a block with no Challenge Rating. */
void format_cr(int cr, char text[12]);

#endif
