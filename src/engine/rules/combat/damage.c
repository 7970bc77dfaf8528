#include "engine/rules/combat/damage.h"

#include "engine/rules/combat/abilities.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/concentration.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/senses/senses.h"
#include "engine/rules/turns/turns.h"

enum { CONCENTRATION_DC = 10, HIGHEST_CONCENTRATION_DC = 30 };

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
    if (!scope->casting || scope->effect)
        return (DiceHandling){.twice = critical, .least_face = found.least};
    return (DiceHandling){
        .twice = critical,
        .highest = scope->casting->level && has_rule(dealer, RULE_HIGHEST_SPELL_DAMAGE),
        .least_face = found.least,
        .rerolls = spell_bonus(fight, scope->source, scope->feature, scope->casting->level, ROLL_REROLLS)};
}

static int roll_damage_bonus(Fight *fight, const Scope *scope, int type)
{
    MomentDetails now = *scope->now;
    now.feature = scope->feature;
    now.first = scope->first;
    now.damage = &(DamageByType){.types = BIT(type)};
    return rolled_bonus(fight, scope->self, scope->target, ROLL_DAMAGE, &now);
}

/* Lets creatures answer a damage roll, and returns what they leave of it. */
static int after_reactions_to_roll(Fight *fight, const Scope *scope, int type, int sum)
{
    DamageByType rolled = {.types = BIT(type), .first_type = type};
    rolled.amounts[type] = sum;
    MomentDetails now = {.feature = scope->feature,
                         .low_face = scope->now->low_face,
                         .low_sides = scope->now->low_sides,
                         .damage = &rolled};
    fire(fight, WHEN_ROLLS_DAMAGE, scope->source, scope->target, &now);
    return sum - now.reduction;
}

/* Bonuses and reactions bear only on the `first` part of one instance of damage. */
static int roll_part(Fight *fight, const Scope *scope, NodeRef amount, int type, bool first)
{
    int *shared = NULL;
    if (scope->shared && !(node_at(fight, amount)->amount.of & OF_THE_TARGET)) {
        bool fresh;
        shared = shared_roll(fight, scope, amount, &fresh);
        if (!fresh)
            return *shared;
    }
    scope->now->low_face = 0;
    DiceHandling handling = handling_for(fight, scope, scope->hit && scope->now->critical);
    int sum = roll_handled(fight, scope, amount, handling, BIT(type));
    if (first) {
        scope->now->weapon_roll = sum;
        if (scope->self == scope->source && scope->self != scope->target &&
            has_modifiers(fight, scope->self, BIT64(MODIFIER_bonus)))
            sum += roll_damage_bonus(fight, scope, type);
        MomentSet listening = fight->world->watches | creature(fight, scope->source)->derived.hooks;
        if ((listening & BIT64(WHEN_ROLLS_DAMAGE)) && node_at(fight, amount)->amount.dice)
            sum = after_reactions_to_roll(fight, scope, type, sum);
    }
    if (shared)
        *shared = sum;
    return sum;
}

static void add_damage_of_type(DamageByType *damage, int type, int amount)
{
    if (!damage->types)
        damage->first_type = type;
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
    FOR_BITS (type, damage->types)
        damage->amounts[type] /= 2;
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
                           roll_part(fight, scope, part->part.amount, type, !scope->pending->types));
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
    int total = roll_part(fight, scope, amount, type, true) +
                weapon_bonus(fight, scope->self, scope->feature, scope->target) +
                ability_correction(fight, scope->self, scope->now, amount);
    if (found.least_total)
        total = max_of(total, found.least_total);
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
        add_damage_of_type(now->damage, type,
                           roll_handled(fight, scope, part->part.amount, handling, BIT(type)));
    }
}

void run_reroll_damage(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    if (!now->weapon_dice || !now->damage)
        return;
    int again = roll_handled(fight, scope, now->weapon_dice, handling_for(fight, scope, now->critical),
                             BIT(now->damage->first_type));
    add_damage_of_type(now->damage, now->damage->first_type, max_of(0, again - now->weapon_roll));
}

void run_reroll_die(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    if (now->moment != WHEN_ROLLS_DAMAGE || !now->low_face)
        return;
    int face = roll_one_die(fight, scope->self, scope->feature, now->low_sides, 0);
    now->reduction += now->low_face - face;
    now->low_face = 0;
}

void run_damage(Fight *fight, Scope *scope, const Node *step)
{
    add_damage(fight, scope, step->value);
}

void run_reduce_damage(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->reduction += max_of(0, roll_amount(fight, scope, step->value, false, 0));
}

Defenses defenses_of(const Fight *fight, CreatureId who, CreatureId against, MomentDetails *now)
{
    static const ModifierSet KINDS =
        BIT64(MODIFIER_resistance) | BIT64(MODIFIER_vulnerability) | BIT64(MODIFIER_immunity);
    const Block *block = block_of(fight, who);
    Defenses defenses = {.resistant = resistances_of(fight, who),
                         .vulnerable = block->vulnerabilities,
                         .immune = block->damage_immunities};
    if (has_modifiers(fight, who, KINDS)) {
        Modifiers found = {0};
        gather(fight, &(ModifierQuery){.bearer = who, .other = against, .kinds = KINDS, .now = now}, &found);
        defenses.resistant |= found.resistant;
        defenses.vulnerable |= found.vulnerable;
        defenses.immune |= found.immune;
    }
    if (is_underwater(fight, who) && !feature_at(fight, now->feature)->attack.burns_underwater)
        defenses.resistant |= BIT(DAMAGE_FIRE);
    if (has_modifiers(fight, against, BIT64(MODIFIER_ignores_resistance))) {
        Modifiers ignored = {0};
        gather(fight,
               &(ModifierQuery){
                   .bearer = against, .other = who, .kinds = BIT64(MODIFIER_ignores_resistance), .now = now},
               &ignored);
        defenses.resistant &= ~ignored.resistant;
    }
    return defenses;
}

int defense_bits(Defenses defenses, int type)
{
    int bits = 0;
    if (defenses.resistant & BIT(type))
        bits |= FRAY_RESISTANT;
    if (defenses.vulnerable & BIT(type))
        bits |= FRAY_VULNERABLE;
    if (defenses.immune & BIT(type))
        bits |= FRAY_IMMUNE;
    return bits;
}

static void test_concentration(Fight *fight, CreatureId who, int damage)
{
    if (!creature(fight, who)->concentrating || is_decided(fight))
        return;
    D20Test test = {.who = who,
                    .roll = ROLL_CONCENTRATION,
                    .abilities = BIT(CON),
                    .dc = clamp(damage / 2, CONCENTRATION_DC, HIGHEST_CONCENTRATION_DC)};
    if (!roll_test(fight, &test, NULL).success)
        end_concentration(fight, who);
}

/* A penalty that outweighs one type's damage comes off the others. */
static void spread_penalty(DamageByType *damage)
{
    int owed = 0;
    FOR_BITS (type, damage->types)
        owed += max_of(0, -damage->amounts[type]);
    if (!owed)
        return;
    FOR_BITS (type, damage->types) {
        int paid = clamp(damage->amounts[type], 0, owed);
        damage->amounts[type] = max_of(0, damage->amounts[type] - paid);
        owed -= paid;
    }
}

static void take_share(Fight *fight, const Scope *scope, CreatureId sharer, int amount)
{
    Scope shared = *scope;
    shared.target = sharer;
    lose_hp(fight, &shared, amount);
}

/* Takes off a reduction and then the defenses, and returns the total that is left. */
static int apply_defenses(DamageByType *damage, Defenses defenses, MomentDetails *now)
{
    int total = 0;
    FOR_BITS (type, damage->types) {
        int reduced = min_of(now->reduction, damage->amounts[type]);
        now->reduction -= reduced;
        damage->amounts[type] =
            fray_damage_after_defenses(damage->amounts[type] - reduced, defense_bits(defenses, type));
        total += damage->amounts[type];
        if (!damage->amounts[type])
            damage->types &= ~BIT(type);
    }
    return total;
}

/* Leaves in `damage` what was taken after defenses. */
void deal_damage(Fight *fight, const Scope *scope, DamageByType *damage)
{
    CreatureId id = scope->target;
    const Creature *who = creature(fight, id);
    MomentDetails now = {.feature = scope->feature,
                         .damage = damage,
                         .was_bloodied = is_bloodied(who),
                         .level = casting_level(scope)};
    if (scope->hit) {
        now.attacker = scope->self;
        now.melee = scope->now->melee;
        now.ranged = scope->now->ranged;
        now.critical = scope->now->critical;
        now.through = scope->now->through;
    }
    spread_penalty(damage);
    if (has_listeners(fight, WHEN_TAKING_DAMAGE, id)) {
        fire_listeners(fight, WHEN_TAKING_DAMAGE, id, scope->source, &now);
        spread_penalty(damage);
    }
    if (!is_present(who) || now.cancelled) {
        damage->types = 0;
        return;
    }

    int types = damage->types, rolled = damage_total(damage, 0);
    Defenses defenses = defenses_of(fight, id, scope->source, &now);
    int taken = apply_defenses(damage, defenses, &now);
    if (now.redirected && taken) { /* Another creature takes the larger half. */
        int share = (taken + 1) / 2;
        taken -= share;
        take_share(fight, scope, now.redirected, share);
    }
    int hp_before = who->hp, past_temp_hp = max_of(0, taken - who->temp_hp);
    EMIT(fight, damage, .who = id, .other = scope->source, .with = scope->feature,
         .damage = {.amount = taken,
                    .rolled = rolled,
                    .types = types,
                    .resistant = defenses.resistant & types,
                    .vulnerable = defenses.vulnerable & types,
                    .immune = defenses.immune & types,
                    .hp = max_of(0, hp_before - past_temp_hp),
                    .temp_hp = max_of(0, who->temp_hp - taken)});
    if (!taken)
        return;

    now.dropped = hp_before && !who->hp;
    if (who->status != STATUS_UP)
        suffer_at_zero(fight, id, taken, now.critical);
    else if (now.dropped)
        drop_to_zero(fight, scope, &now, past_temp_hp - hp_before);
    TELL_STORY(fight, FRAY_AT_DAMAGE, .who = id, .by = scope->source, .amount = taken);
    test_concentration(fight, id, taken);
    fire(fight, WHEN_DAMAGED, id, scope->source, &now);
    fire(fight, WHEN_DEALS_DAMAGE, scope->source, id, &now);
}
