/* Rolls damage, part by part, into one instance. damage.c deals it. */
#include "engine/rules/combat/damage.h"

#include "engine/rules/combat/abilities.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"

/* An amount that reads one of these differs by target, so an area does not share its roll. */
enum { OF_THE_TARGET = BIT(OF_HP) | BIT(OF_MAX_HP) | BIT(OF_MISSING_HP) | BIT(OF_DEALT) };

static DiceHandling handling_for(const Fight *fight, const Scope *scope, bool critical)
{
    const Creature *dealer = creature(fight, scope->source);
    if (!dealer->derived.modifier_kinds)
        return (DiceHandling){.twice = critical};
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = scope->source,
                            .other = scope->target,
                            .kinds = BIT64(MODIFIER_least_roll),
                            .rolls = BIT(ROLL_DAMAGE),
                            .now = scope->now},
           &found);
    bool highest = is_modified(fight, scope->source, MODIFIER_highest, ROLL_DAMAGE, scope->feature,
                               casting_level(scope));
    if (!scope->casting || scope->effect)
        return (DiceHandling){.twice = critical, .highest = highest, .least_face = found.least};
    return (DiceHandling){
        .twice = critical,
        .highest = highest,
        .least_face = found.least,
        .rerolls = spell_bonus(fight, scope->source, scope->feature, scope->casting->level, ROLL_REROLLS)};
}

/* The fixed bonuses are told as part of the roll, and those with dice after it. */
static Modifiers damage_bonuses(Fight *fight, const Scope *scope, int type, WhichBonuses which)
{
    MomentDetails now = *scope->now;
    now.feature = scope->feature;
    now.first = scope->first;
    now.damage = &(DamageByType){.types = BIT(type)};
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = scope->source,
                            .other = scope->target,
                            .kinds = BIT64(MODIFIER_bonus),
                            .rolls = BIT(ROLL_DAMAGE),
                            .now = &now,
                            .roller = fight,
                            .bonuses = which},
           &found);
    return found;
}

/* Lets creatures answer a damage roll, and returns what they take off it. */
static int let_creatures_answer(Fight *fight, const Scope *scope, int type, int sum, LowDice *low)
{
    DamageByType rolled = {.types = BIT(type), .first_type = type};
    rolled.amounts[type] = sum;
    MomentDetails now = {.feature = scope->feature,
                         .through = scope->now->through,
                         .level = casting_level(scope),
                         .low = low,
                         .damage = &rolled};
    bool only_fair_dice = !low->count && low->fair.sides;
    fire(fight, WHEN_ROLLS_DAMAGE, scope->source, scope->target, &now);
    if (only_fair_dice)
        fire(fight, WHEN_ROLLS_DICE, scope->source, scope->target, &now);
    return now.reduction;
}

/* Bonuses and Reactions bear only on the first part of one instance of damage. */
static NEVER_INLINE int roll_first_part(Fight *fight, const Scope *scope, NodeRef amount, int type,
                                        DiceHandling handling)
{
    Modifiers fixed = {0};
    /* A spell's damage is its caster's roll, even when another creature sets it off. */
    if ((scope->self == scope->source || scope->casting) && scope->source != scope->target)
        fixed = damage_bonuses(fight, scope, type, FIXED_BONUSES);
    handling.bonus += fixed.bonus;
    LowDice low = {.least_face = handling.least_face};
    bool is_answered = has_listeners(fight, WHEN_ROLLS_DAMAGE, scope->source) && has_dice(fight, amount);
    if (is_answered)
        handling.low = &low;
    int rolled = roll_handled(fight, scope, amount, handling, BIT(type)), added = 0;
    if (fixed.left_out_dice)
        added = damage_bonuses(fight, scope, type, ROLLED_BONUSES).bonus;
    if (is_answered)
        added -= let_creatures_answer(fight, scope, type, rolled + added, &low);
    scope->now->weapon_roll = rolled + low.gained;
    scope->now->weapon_bonus = handling.bonus;
    return rolled + low.gained + added;
}

static int roll_part(Fight *fight, const Scope *scope, NodeRef amount, int type, bool first, int bonus)
{
    int *shared = NULL;
    if (scope->shared && !(node_at(fight, amount)->amount.of & OF_THE_TARGET)) {
        bool fresh;
        shared = shared_roll(fight, scope, amount, &fresh);
        if (!fresh)
            return *shared;
    }
    DiceHandling handling = handling_for(fight, scope, scope->hit && scope->now->critical);
    handling.bonus = bonus;
    int sum;
    if (first && (has_modifiers(fight, scope->source, BIT64(MODIFIER_bonus)) ||
                  has_listeners(fight, WHEN_ROLLS_DAMAGE, scope->source))) {
        sum = roll_first_part(fight, scope, amount, type, handling);
    } else {
        sum = roll_handled(fight, scope, amount, handling, BIT(type));
        if (first) {
            scope->now->weapon_roll = sum;
            scope->now->weapon_bonus = bonus;
        }
    }
    if (shared)
        *shared = sum;
    return sum;
}

static void add_damage_of_type(DamageByType *damage, int type, int amount)
{
    if (!damage->types) {
        damage->first_type = type;
        damage->halved = 0;
    }
    if (damage->types & BIT(type))
        amount += damage->amounts[type];
    damage->amounts[type] = clamp(amount, -MAX_HP, MAX_AMOUNT);
    damage->types |= BIT(type);
}

/* The type "same" is that of the damage at hand, or else that of the weapon. */
static int type_of(const Fight *fight, const Scope *scope, const Node *part)
{
    if (part->part.type != DAMAGE_SAME)
        return part->part.type;
    if (scope->pending && scope->pending->types)
        return scope->pending->first_type;
    const DamageByType *damage = scope->now->damage;
    if (damage && (damage->types || scope->now->moment == WHEN_TAKING_DAMAGE))
        return damage->first_type;
    int weapons = node_at(fight, feature_at(fight, scope->now->feature)->attack.damage)->part.type;
    return weapons == DAMAGE_SAME ? DAMAGE_BLUDGEONING : weapons;
}

void halve(DamageByType *damage)
{
    FOR_BITS (type, damage->types) {
        damage->halved += damage->amounts[type] - damage->amounts[type] / 2;
        damage->amounts[type] /= 2;
    }
}

int spell_damage_type(const Fight *fight, CreatureId caster, CreatureId target, FeatureRef spell, int type)
{
    Modifiers found = {0};
    MomentDetails now = {.feature = spell, .damage = &(DamageByType){.types = BIT(type)}};
    gather(
        fight,
        &(ModifierQuery){.bearer = caster, .other = target, .kinds = BIT64(MODIFIER_damage_as), .now = &now},
        &found);
    return found.damage_as ? found.damage_as - 1 : type;
}

/* A caster may change a spell's damage type. What the spell does later stays as it was when it was cast. */
static int changed_type(const Fight *fight, const Scope *scope, int type)
{
    if (!scope->casting)
        return type;
    if (scope->effect)
        return scope->casting->changed_types & BIT(type) ? scope->casting->damage_as : type;
    if (!has_modifiers(fight, scope->source, BIT64(MODIFIER_damage_as)))
        return type;
    return spell_damage_type(fight, scope->source, scope->target, scope->feature, type);
}

void add_damage(Fight *fight, Scope *scope, NodeRef parts)
{
    FOR_NODES (part, fight->content, parts) {
        int type = changed_type(fight, scope, type_of(fight, scope, part));
        add_damage_of_type(scope->pending, type,
                           roll_part(fight, scope, part->part.amount, type, !scope->pending->types, 0));
    }
}

/* The first part is the weapon's own, which modifiers can change. */
void add_attack_damage(Fight *fight, Scope *scope, NodeRef parts)
{
    static const ModifierSet KINDS =
        BIT64(MODIFIER_weapon_dice) | BIT64(MODIFIER_damage_as) | BIT64(MODIFIER_least_total);
    if (!parts)
        return;
    const Node *first = node_at(fight, parts);
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = scope->self,
                            .other = scope->target,
                            .kinds = KINDS,
                            .rolls = BIT(ROLL_DAMAGE),
                            .now = scope->now},
           &found);
    int type =
        found.damage_as ? found.damage_as - 1 : changed_type(fight, scope, type_of(fight, scope, first));
    NodeRef amount = found.weapon_dice ? found.weapon_dice : first->part.amount;
    scope->now->weapon_dice = amount;
    int bonus = weapon_bonus(fight, scope->self, scope->feature, scope->target) +
                ability_correction(fight, scope->self, scope->now, amount);
    int total = roll_part(fight, scope, amount, type, true, bonus);
    if (found.least_total && total < found.least_total) {
        tell_addition(fight, scope, found.least_total - total, BIT(type));
        total = found.least_total;
    }
    add_damage_of_type(scope->pending, type, total);
    add_damage(fight, scope, first->next);
}

void run_extra_damage(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    if (!now->damage)
        return;
    FOR_NODES (part, fight->content, step->value) {
        int type = type_of(fight, scope, part);
        DiceHandling handling = handling_for(fight, scope, now->critical);
        handling.extra = true;
        add_damage_of_type(now->damage, type,
                           roll_handled(fight, scope, part->part.amount, handling, BIT(type)));
    }
}

void run_reroll_damage(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    if (!now->weapon_dice || !now->damage)
        return;
    int type = now->damage->first_type;
    DiceHandling handling = handling_for(fight, scope, now->critical);
    handling.bonus = now->weapon_bonus;
    handling.extra = true;
    int again = roll_handled(fight, scope, now->weapon_dice, handling, BIT(type));
    int lower = min_of(again, now->weapon_roll);
    if (lower)
        EMIT_NOTE(fight, dice, .who = scope->self, .with = scope->feature,
                  .dice = {.total = -lower, .types = BIT(type), .extra = true, .replaces = lower});
    add_damage_of_type(now->damage, type, again - lower);
    now->weapon_roll += again - lower;
}

void run_damage(Fight *fight, Scope *scope, const Node *step)
{
    add_damage(fight, scope, step->value);
}
