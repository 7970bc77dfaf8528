/* A trait, action, reaction, spell, condition or piece of gear. docs/effects.md explains the keys that fill
 * it, and schema.c says which key fills which field. */
#ifndef CONTENT_FEATURE_H
#define CONTENT_FEATURE_H

#include "engine/content/node.h"

enum {
    ALWAYS_HITS = -1, /* in place of a bonus to hit */
    MAX_SHARES = 8,   /* the parts of one Multiattack plan */
    MAX_NAMED_ATTACKS = 8,
    MAX_POINTS = 10,
    MAX_OPTIONS = 32,
    LONG_SHOT_FEET = 60 /* a weapon with reach and less range than this is one to throw */
};

ASSERT_FITS(MAX_OPTIONS, WordSet);
ASSERT_FITS(MAX_SHARES, WordSet);

/* How often a feature can be used. */
typedef struct {
    Recovery recovers;
    NodeRef pool; /* names another feature, from whose uses it takes `pool_points` */
    int32_t uses, lair_uses;
    int16_t pool_points;
    int16_t recharge; /* the lowest face of a d6 that recharges it */
    int16_t hit_die;  /* the sides of the Hit Point Dice that its uses stand for */
    bool once_a_round, once_a_turn;
    bool are_charges; /* of an item that spends its own uses */
} FeatureLimits;

/* When a feature can be used, beyond what its cost says. */
typedef struct {
    MomentSet moments; /* if any, it is offered at these moments and not on the creature's turn */
    Whose whose;
    bool replaces_attack, when_controlled;
} FeatureTiming;

typedef struct {
    AttackKind kind;
    NodeRef to_hit; /* an amount, or ALWAYS_HITS */
    NodeRef damage, on_hit, on_miss, advantage_test;
    int16_t reach_feet;
    int16_t limbs; /* how many creatures it can hold at once */
    bool unarmed, not_a_weapon, burns_underwater;
} FeatureAttack;

/* Whom or what a feature is aimed at. */
typedef struct {
    Aim kind;
    Needs needs;
    Choosing choose;
    Size free_space; /* the point needs room for a creature of this size */
    NodeRef area;
    NodeRef test, target_test; /* the keys `if` and `target_if` */
    NodeRef most_targets;
    NodeRef form; /* a FormFilter, if the command names a stat block */
    int16_t range_feet, long_range_feet;
    int16_t near_first_feet; /* later targets are within this of the first */
    int16_t remote_feet;     /* it acts from a point, on a creature within this of the point */
    int16_t sends_feet;      /* the point is within this of the target */
    int16_t beside_feet;     /* the point is within this of some creature */
    int16_t tether_feet;     /* the point is within this of the user */
    int16_t most_areas, passengers;
    bool needs_sight, may_repeat, leaps, areas_touch, from_zone, unseen, corpse, with_rider;
    bool takes_objects, grounded;
} FeatureAiming;

/* Each option of a feature is a feature of its own. They lie together, and share their limits. */
typedef struct {
    TextRef name;
    int16_t index, count;
} FeatureOptions;

/* A spell, and one creature's way to cast it. The spells that a feature casts lie right after it. */
typedef struct {
    WordSet classes, components, waived_components;
    NodeRef rounds;
    int32_t casting_rounds;
    int16_t level, school;
    int16_t slot;            /* the level that it is always cast at, or 0 */
    int16_t unbound_from;    /* from this level up it needs no Concentration */
    int16_t dc;              /* 0 for the caster's own */
    int16_t to_hit;          /* of a character's item; 0 for the caster's own */
    int16_t parent_distance; /* how many features back lies the one that casts it */
    int16_t child_count;     /* how many spells this feature casts */
    bool concentration, only_one, slotless, precast, at_once, upcasts;
    bool costly;             /* its Material component has a price, or is used up */
    bool weapon_is_material; /* a weapon in hand is its Material component */
    bool is_on_a_scroll;     /* it is not used up if it is countered */
    bool is_menu;            /* among its spells, tactics pass over those that are partly run */
} FeatureSpell;

/* A weapon or a suit of armor. The fields from `magic_bonus` on belong to one character's weapon. */
typedef struct {
    WordSet properties;
    WordSet abilities; /* those that its attack can use */
    NodeRef mastery;
    NodeRef about;  /* of a spell or a magic item: names the weapon that it is about */
    int16_t bundle; /* how many of a thrown weapon a character usually carries */
    int16_t armor_ac, most_dex, least_strength;
    int16_t magic_bonus;
    int16_t count;      /* how many it has */
    int16_t ammunition; /* its pieces, or 0 if they are not counted */
    int16_t held_count; /* how many are in hand as a fight starts */
    bool mastered, bonded;
    bool paired; /* the character has two */
} FeatureGear;

/* Rules that look for one group of features skip over the rest. */
typedef enum {
    FEATURES_ALL,
    FEATURES_WITH_MODIFIERS,
    FEATURES_WITH_GRANTS,
    FEATURES_WITH_TRIGGERS,
    FEATURES_LIMITED,
    FEATURES_USABLE,
    FEATURE_GROUPS
} FeatureGroup;

/* What finish_feature works out from the other parts. */
typedef struct {
    MomentSet own_moments, others_moments; /* those that it listens to */
    ModifierSet modifier_kinds;
    WordSet bonus_rolls, damage_types;
    /* How far on among its neighbours the next of each group is, which is 0 if it is one itself. */
    int16_t skip[FEATURE_GROUPS];
    bool usable;  /* a creature can choose it on its turn */
    bool harmful; /* it attacks or can deal damage */
    bool hostile; /* it is harmful, or forces a save */
    bool plain;   /* an attack that is only a fixed roll to hit and one kind of damage, at will */
    bool rolls_attack, lays_effect;
    bool grapples;             /* by one of its steps */
    bool lays_zone;            /* or calls a creature */
    bool for_foes, for_allies; /* whom it could be worth aiming at */
} FeatureDerived;

typedef struct {
    TextRef id, name;
    TextRef missing, ruling; /* what the engine does not run of it, and how it reads an unclear rule */
    int32_t key;             /* name_key(id) */
    FeatureKind kind;
    Support support;
    Cost cost;
    NodeRef requirement;
    NodeRef steps, modifiers, triggers, aura, multiattack_plans;
    NodeRef grants, grants_test; /* names of the features that it pays for, and when it does */
    WordSet included_conditions;
    int16_t legendary_cost;
    bool magical, of_item;
    bool works_by_itself;     /* it is an item's magic, and using it is no Magic action */
    bool needs_hand;          /* its item works only while it is held */
    bool is_staff;            /* and a Quarterstaff in hand can be that item */
    bool of_spell;            /* a spell lends it */
    bool kept_in_other_forms; /* by a creature with the rule `keeps_features` */
    FeatureLimits limits;
    FeatureTiming timing;
    FeatureAttack attack;
    FeatureAiming aiming;
    FeatureOptions options;
    FeatureSpell spell;
    FeatureGear gear;
    FeatureDerived derived;
} Feature;

typedef struct {
    FeatureRef first;
    int32_t count;
} FeatureRange;

static inline bool is_limited(const Feature *feature)
{
    const FeatureLimits *limits = &feature->limits;
    return limits->uses | limits->recharge | limits->once_a_round | limits->once_a_turn;
}

/* The feature that casts this spell, or else the feature itself. */
static inline const Feature *parent_feature(const Feature *feature)
{
    return feature - feature->spell.parent_distance;
}

static inline int legendary_cost_of(const Feature *feature)
{
    return max_of(1, parent_feature(feature)->legendary_cost);
}

static inline bool is_passed_over(const Feature *spell)
{
    return spell->spell.parent_distance && parent_feature(spell)->spell.is_menu &&
           spell->support == SUPPORT_PARTIAL;
}

static inline bool needs_a_skill(const Feature *feature)
{
    return feature->aiming.needs == NEEDS_SKILL || feature->aiming.needs == NEEDS_PROFICIENCY;
}

static inline bool is_weapon_attack(const Feature *feature)
{
    return feature->attack.kind && !feature->attack.not_a_weapon && !feature->magical;
}

static inline int armor_class_of(const Feature *armor, int dex_modifier)
{
    if (armor->gear.properties & BIT(GEAR_HEAVY))
        return armor->gear.armor_ac;
    if (armor->gear.most_dex)
        dex_modifier = min_of(dex_modifier, armor->gear.most_dex);
    return armor->gear.armor_ac + dex_modifier;
}

#endif
