/* Predicates about the roll, the damage or the spell at hand. */
#include "rules/actions.h"
#include "rules/predicates.h"

static const Feature *at_hand(const Fight *fight, const Scene *scene)
{
    return feature_at(fight, scene->now->feature);
}

HOLDS(ability)
{
    const Occasion *now = scene->now;
    int ability = now->attacker ? attack_ability(fight, now->attacker, now->feature) : -1;
    return (ability < 0 ? now->abilities : BIT(ability)) & value;
}

HOLDS(chosen_skill)
{
    const Effect *effect = running_effect(fight, scene);
    return effect && (scene->now->skills & effect->choice);
}

HOLDS(same_weapon)
{
    const Effect *effect = running_effect(fight, scene);
    return effect && effect->about && feature_at(fight, effect->about)->key == at_hand(fight, scene)->key;
}

HOLDS(spell_level_at_least)
{
    return at_hand(fight, scene)->kind == KIND_SPELL &&
           max_of(scene->now->level, at_hand(fight, scene)->level) >= value;
}

HOLDS(in_both_hands)
{
    CreatureId who = scene->now->attacker ? scene->now->attacker : scene->self;
    return (at_hand(fight, scene)->properties & (BIT(GEAR_TWO_HANDED) | BIT(GEAR_VERSATILE))) &&
           !block_of(fight, who)->shield && !creature(fight, who)->hands[1];
}

HOLDS(other_light_weapon)
{
    const Flurry *flurry = &fight->world->flurry;
    for (int i = 0; i < flurry->kinds; i++) {
        const Feature *made = feature_at(fight, flurry->made[i].feature);
        if ((made->properties & BIT(GEAR_LIGHT)) && (made != at_hand(fight, scene) || made->paired))
            return at_hand(fight, scene)->properties & BIT(GEAR_LIGHT);
    }
    return false;
}

HOLDS(proficient)
{
    return scene->now->skills &&
           true_block_of(fight, scene->self)->skills[__builtin_ctz((unsigned)scene->now->skills)] != UNSET;
}

HOLDS(more_attacks)
{
    FOR_OWN (ref, fight, scene->self) {
        if (fight->world->flurry.total && attacks_left_after(fight, scene->self, ref) >= 0)
            return true;
    }
    return false;
}

/* clang-format off */
HOLDS_IF(needs_concentration, at_hand(fight, scene)->concentration)
HOLDS_IF(bonded, at_hand(fight, scene)->bonded)
HOLDS_IF(succeeded, scene->now->succeeded)
HOLDS_IF(outright, scene->now->outright)
HOLDS_IF(paid_with, BIT(scene->now->cost) & value)
HOLDS_IF(spell_of, at_hand(fight, scene)->classes & value)
HOLDS_IF(range_at_least, at_hand(fight, scene)->range >= value)
HOLDS_IF(low_die, scene->now->moment == WHEN_ROLLS_DAMAGE && scene->now->low_face)
HOLDS_IF(of_item, at_hand(fight, scene)->of_item)
HOLDS_IF(roll, (scene->now->attacker ? BIT(ROLL_ATTACK) : scene->now->rolls) & value)
HOLDS_IF(natural, scene->now->face == value)
HOLDS_IF(first_foe, scene->now->first)
HOLDS_IF(rolled_initiative, scene->now->moment == WHEN_START && scene->now->succeeded)
HOLDS_IF(hostile, at_hand(fight, scene)->hostile)
HOLDS_IF(slotted, at_hand(fight, scene)->kind == KIND_SPELL && at_hand(fight, scene)->level && !at_hand(fight, scene)->slotless)
HOLDS_IF(grows_targets, !at_hand(fight, scene)->repeat && (node_at(fight, at_hand(fight, scene)->targets)->amount.of & BIT(OF_UPCAST)))
HOLDS_IF(opportunity, scene->now->opportunity)
HOLDS_IF(through, scene->now->through && names_include(fight->content, value, feature_at(fight, scene->now->through)->key))
HOLDS_IF(mastery, at_hand(fight, scene)->mastered && names_include(fight->content, value, node_at(fight, at_hand(fight, scene)->mastery)->name.key))
HOLDS_IF(melee, scene->now->melee)
HOLDS_IF(ranged, scene->now->ranged)
HOLDS_IF(had_advantage, scene->now->advantage)
HOLDS_IF(had_disadvantage, scene->now->disadvantage)
HOLDS_IF(critical, scene->now->critical)
HOLDS_IF(missed, scene->now->missed)
HOLDS_IF(magical, at_hand(fight, scene)->magical)
HOLDS_IF(using, names_include(fight->content, value, at_hand(fight, scene)->key))
HOLDS_IF(skill, scene->now->skills & value)
HOLDS_IF(damage_type, (scene->now->harm ? scene->now->harm->types : at_hand(fight, scene)->damage_types) & value)
HOLDS_IF(failed_by, -scene->now->margin >= value)
HOLDS_IF(at, BIT(scene->now->moment) & value)
HOLDS_IF(spell, at_hand(fight, scene)->kind == KIND_SPELL || at_hand(fight, scene)->of_spell)
HOLDS_IF(school, at_hand(fight, scene)->kind == KIND_SPELL && (BIT(at_hand(fight, scene)->school) & value))
HOLDS_IF(component, (at_hand(fight, scene)->components & value) && !has_rule(it, RULE_NO_COMPONENTS))
HOLDS_IF(harmful, at_hand(fight, scene)->harmful)
HOLDS_IF(weapon, is_weapon_attack(at_hand(fight, scene)))
HOLDS_IF(unarmed, at_hand(fight, scene)->unarmed)
HOLDS_IF(weapon_is, at_hand(fight, scene)->properties & value)
HOLDS_IF(against, scene->now->conditions & value)
HOLDS_IF(was_bloodied, scene->now->was_bloodied)
HOLDS_IF(dropped, scene->now->dropped)
HOLDS_IF(expired, scene->now->expired)
/* clang-format on */
