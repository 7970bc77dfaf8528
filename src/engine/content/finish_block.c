#include "engine/content/finish.h"

static bool reaches_far(const Feature *feature)
{
    /* What also has a reach is for throwing, unless its range is long. */
    int far_feet = feature->attack.reach_feet ? LONG_SHOT_FEET : LONG_SHOT_FEET / 2;
    return feature->derived.harmful && feature->aiming.range_feet >= far_feet;
}

static bool needs_no_action(const Feature *feature)
{
    return feature->grants || (feature->derived.usable && feature->cost != COST_ACTION &&
                               feature->cost != COST_LEGENDARY && feature->cost != COST_LAIR);
}

static void take_in_feature(BlockDerived *derived, const Feature *feature, FeatureRef ref)
{
    enum { ELEMENTS = BIT(DAMAGE_ACID) | BIT(DAMAGE_COLD) | BIT(DAMAGE_FIRE) | BIT(DAMAGE_LIGHTNING) };
    if (feature->kind == KIND_ACTION && feature->aiming.area) /* A sting does not show, but a breath does. */
        derived->elements |= feature->derived.damage_types & BIT(DAMAGE_POISON);
    if (feature->kind == KIND_ACTION)
        derived->elements |= feature->derived.damage_types & ELEMENTS;
    if (feature->multiattack_plans)
        derived->multiattack = ref;
    for (int i = 0; i < feature->gear.held_count; i++) {
        int hand = derived->hands[0] ? 1 : 0;
        derived->hands[hand] = ref;
    }
    if (feature->derived.usable && feature->kind == KIND_ACTION)
        derived->reach_feet = max_of(derived->reach_feet, feature->attack.reach_feet);
    derived->own_moments |= feature->derived.own_moments;
    derived->others_moments |= feature->derived.others_moments;
    derived->modifier_kinds |= feature->derived.modifier_kinds;
    derived->bonus_rolls |= feature->derived.bonus_rolls;
    derived->has_lair_actions |= feature->kind == KIND_LAIR_ACTION;
    derived->has_spells |= feature->kind == KIND_SPELL;
    derived->has_grants |= feature->grants != 0;
    derived->has_missiles |= feature->attack.kind && feature->aiming.range_feet;
    derived->has_bow |= feature->attack.kind && feature->aiming.range_feet >= LONG_SHOT_FEET;
    derived->has_range |= reaches_far(feature);
    derived->has_extras |= needs_no_action(feature);
    if ((feature->derived.usable && !feature->derived.plain) || derived->has_range || derived->has_grants)
        derived->only_brawls = false;
}

void finish_block(const Content *content, Block *block)
{
    const Feature *armor = content_feature(content, block->armor);
    block->derived = (BlockDerived){
        .modifier_kinds = armor->derived.modifier_kinds,
        .bonus_rolls = armor->derived.bonus_rolls,
        .reach_feet = FEET_PER_SQUARE,
        .only_brawls = !block->character,
    };
    derive_casting(block);
    FOR_FEATURES (ref, block)
        take_in_feature(&block->derived, content_feature(content, ref), ref);
}
