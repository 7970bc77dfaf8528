/* Predicates about the roll, the damage or the spell at hand. */
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/multiattack.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/combat/abilities.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicate_definitions.h"
#include "engine/rules/language/scope.h"

static const Feature *at_hand(const Fight *fight, const Scope *scope)
{
    return feature_at(fight, scope->now->feature);
}

HOLDS(ability)
{
    const MomentDetails *now = scope->now;
    int ability = now->attacker ? attack_ability(fight, now->attacker, now) : NO_ABILITY;
    if (ability == NO_ABILITY)
        return now->abilities & value;
    return BIT(ability) & value;
}

HOLDS(chosen_skill)
{
    const Effect *effect = running_effect(fight, scope);
    return effect && (scope->now->skills & effect->choice);
}

/* A spell enchants weapons alone, and only one if its effect began with that weapon's attack. */
static bool is_made_magical(const Fight *fight, CreatureId wielder, const Feature *attack)
{
    if (!has_rule(creature(fight, wielder), RULE_MAGIC_WEAPONS))
        return false;
    const Effect *giver = rule_giver(fight, wielder, RULE_MAGIC_WEAPONS);
    if (!giver || !giver->casting.spell)
        return is_weapon_attack(attack) || attack->attack.unarmed;
    const Feature *enchanted = feature_at(fight, giver->about);
    if (giver->about && is_weapon_attack(enchanted))
        return attack->key == enchanted->key;
    return is_weapon_attack(attack);
}

/* It is asked of the defenses of whoever is harmed, so the target is the one who deals the harm. */
HOLDS(nonmagical)
{
    const Feature *feature = at_hand(fight, scope);
    if (has_rule(it, RULE_ANTIMAGIC) || has_rule(creature(fight, scope->self), RULE_ANTIMAGIC))
        return true;
    return !feature->magical && !feature->of_spell && !(feature->gear.properties & BIT(GEAR_MAGIC)) &&
           !is_made_magical(fight, scope->target, feature);
}

/* The spell at hand, or the one that lent the action at hand; or else that feature itself. */
static const Feature *spell_behind(const Fight *fight, const Scope *scope)
{
    FeatureRef ref = scope->now->feature;
    if (!feature_at(fight, ref)->of_spell || feature_at(fight, ref)->kind == KIND_SPELL)
        return feature_at(fight, ref);
    FOR_EFFECTS (effect, fight->world) {
        const Lasting *lasting = lasting_of(fight, effect);
        if (effect->casting.spell && ref >= lasting->first_action &&
            ref < lasting->first_action + lasting->action_count)
            return feature_at(fight, effect->casting.spell);
    }
    return feature_at(fight, ref);
}

HOLDS(cantrip)
{
    const Feature *spell = spell_behind(fight, scope);
    return spell->kind == KIND_SPELL && !spell->spell.level;
}

HOLDS(same_spell)
{
    const Effect *effect = running_effect(fight, scope);
    return effect && effect->about &&
           feature_at(fight, effect->about)->key == spell_behind(fight, scope)->key;
}

HOLDS(spell_lasts)
{
    const Effect *own = running_effect(fight, scope);
    FOR_EFFECTS (effect, fight->world) {
        if (own && own->about && effect->casting.spell == own->about && effect->casting.caster == own->bearer)
            return true;
    }
    return false;
}

HOLDS(spell_level_at_least)
{
    return at_hand(fight, scope)->kind == KIND_SPELL &&
           max_of(scope->now->level, at_hand(fight, scope)->spell.level) >= value;
}

HOLDS(other_light_weapon)
{
    const AttacksMade *attacks_made = &fight->world->attacks_made;
    for (int i = 0; i < attacks_made->kinds; i++) {
        const Feature *made = feature_at(fight, attacks_made->made[i].feature);
        if ((made->gear.properties & BIT(GEAR_LIGHT)) && (made != at_hand(fight, scope) || made->gear.paired))
            return at_hand(fight, scope)->gear.properties & BIT(GEAR_LIGHT);
    }
    return false;
}

HOLDS(proficient)
{
    return scope->now->skills &&
           true_block_of(fight, scope->self)->skills[lowest_bit(scope->now->skills)] != UNSET;
}

HOLDS(low_die)
{
    const MomentDetails *now = scope->now;
    return now->low ? now->low->count > 0
                    : now->moment == WHEN_ROLLS_DICE && now->d20 && !now->attacker && !now->d20->dc &&
                          now->face <= D20 / 2;
}

HOLDS(stopped_by)
{
    const MomentDetails *now = scope->now;
    return now->reducer && names_include(fight->content, value, feature_at(fight, now->reducer)->key) &&
           damage_past_reductions(now) == 0;
}

HOLDS(more_attacks)
{
    FOR_OWN (ref, fight, scope->self) {
        if (fight->world->attacks_made.total && attacks_left_after(fight, scope->self, ref) >= 0)
            return true;
    }
    return false;
}

/* clang-format off */
HOLDS_IF(needs_concentration, at_hand(fight, scope)->spell.concentration)
HOLDS_IF(bonded, at_hand(fight, scope)->gear.bonded)
HOLDS_IF(succeeded, scope->now->succeeded)
HOLDS_IF(outright, scope->now->outright)
HOLDS_IF(paid_with, BIT(scope->now->cost) & value)
HOLDS_IF(spell_of, spell_behind(fight, scope)->spell.classes & value)
HOLDS_IF(from_spell, names_include(fight->content, value, spell_behind(fight, scope)->key))
HOLDS_IF(sole_target, scope->now->alone)
HOLDS_IF(of_an_area, at_hand(fight, scope)->aiming.area || at_hand(fight, scope)->derived.lays_zone)
HOLDS_IF(range_at_least, at_hand(fight, scope)->aiming.range_feet >= value)
HOLDS_IF(of_item, at_hand(fight, scope)->of_item)
HOLDS_IF(works_by_itself, at_hand(fight, scope)->works_by_itself)
HOLDS_IF(roll, (scope->now->attacker ? BIT(ROLL_ATTACK) : scope->now->rolls) & value)
HOLDS_IF(natural, scope->now->face == value)
HOLDS_IF(first_foe, scope->now->first)
HOLDS_IF(rolled_initiative, scope->now->moment == WHEN_START && scope->now->succeeded)
HOLDS_IF(hostile, at_hand(fight, scope)->derived.hostile)
HOLDS_IF(slotted, at_hand(fight, scope)->kind == KIND_SPELL && at_hand(fight, scope)->spell.level && !at_hand(fight, scope)->spell.slotless)
HOLDS_IF(grows_targets, !at_hand(fight, scope)->aiming.may_repeat && (node_at(fight, at_hand(fight, scope)->aiming.most_targets)->amount.of & BIT(OF_UPCAST)))
HOLDS_IF(opportunity, scope->now->opportunity)
HOLDS_IF(through, scope->now->through && names_include(fight->content, value, feature_at(fight, scope->now->through)->key))
HOLDS_IF(mastery, at_hand(fight, scope)->gear.mastered && names_include(fight->content, value, node_at(fight, at_hand(fight, scope)->gear.mastery)->name.key))
HOLDS_IF(melee, scope->now->melee)
HOLDS_IF(ranged, scope->now->ranged)
HOLDS_IF(had_advantage, scope->now->advantage)
HOLDS_IF(had_disadvantage, scope->now->disadvantage)
HOLDS_IF(critical, scope->now->critical)
HOLDS_IF(missed, scope->now->missed)
HOLDS_IF(magical, at_hand(fight, scope)->magical)
HOLDS_IF(using, names_include(fight->content, value, at_hand(fight, scope)->key))
HOLDS_IF(skill, scope->now->skills & value)
HOLDS_IF(damage_type, (scope->now->damage ? scope->now->damage->types : at_hand(fight, scope)->derived.damage_types) & value)
HOLDS_IF(failed_by, -scope->now->margin >= value)
HOLDS_IF(at, BIT64(scope->now->moment) & node_at(fight, value)->at.moments) /* Its value is its own node. */
HOLDS_IF(spell, at_hand(fight, scope)->kind == KIND_SPELL || at_hand(fight, scope)->of_spell)
HOLDS_IF(school, at_hand(fight, scope)->kind == KIND_SPELL && (BIT(at_hand(fight, scope)->spell.school) & value))
HOLDS_IF(component, components_needed(fight, scope->target, scope->now->feature) & value)
HOLDS_IF(costly, at_hand(fight, scope)->spell.costly && (at_hand(fight, scope)->spell.components & MATERIAL))
HOLDS_IF(harmful, at_hand(fight, scope)->derived.harmful)
HOLDS_IF(weapon, is_weapon_attack(at_hand(fight, scope)))
HOLDS_IF(unarmed, at_hand(fight, scope)->attack.unarmed)
HOLDS_IF(against, scope->now->conditions & value)
HOLDS_IF(was_bloodied, scope->now->was_bloodied)
HOLDS_IF(dropped, scope->now->dropped)
HOLDS_IF(expired, scope->now->expired)
/* clang-format on */
