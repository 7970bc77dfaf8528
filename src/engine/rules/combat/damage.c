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

void run_reduce_damage(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    int amount = max_of(0, roll_amount(fight, scope, step->plain.value, false, 0));
    now->reducer = scope->feature;
    if (now->moment == WHEN_ROLLS_DAMAGE)
        tell_addition(fight, scope, -amount, now->damage->types);
    if (!step->plain.flag || !now->reductions) {
        now->reduction += amount;
        return;
    }
    FOR_BITS (type, step->plain.flag & now->damage->types) {
        int taken = clamp(now->damage->amounts[type] - now->reductions->amounts[type], 0, amount);
        now->reductions->amounts[type] += taken;
        amount -= taken;
    }
}

void run_halve_damage(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->halves = true;
    scope->now->reducer = scope->feature;
}

/* Halving comes first, which leaves the least. */
static int left_of_type(const MomentDetails *now, int type)
{
    int amount = now->damage->amounts[type];
    if (now->halves)
        amount /= 2;
    return max_of(0, amount - (now->reductions ? now->reductions->amounts[type] : 0));
}

int damage_past_reductions(const MomentDetails *now)
{
    int left = 0;
    if (now->damage) {
        FOR_BITS (type, now->damage->types)
            left += left_of_type(now, type);
    }
    return max_of(0, left - now->reduction);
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

/* A reduction of any type goes where it spares the most: first to what would be doubled, and last to what
 * would do nothing. */
static NEVER_INLINE void apply_reductions(MomentDetails *now, Defenses defenses)
{
    DamageByType *damage = now->damage;
    FOR_BITS (type, damage->types)
        damage->amounts[type] = left_of_type(now, type);
    int felt = ~defenses.immune;
    const int in_order[] = {felt & defenses.vulnerable & ~defenses.resistant,
                            felt & (defenses.vulnerable | ~defenses.resistant), felt, ALL_DAMAGE};
    for (int i = 0; i < COUNT_OF(in_order); i++) {
        FOR_BITS (type, damage->types & in_order[i]) {
            int reduced = min_of(now->reduction, damage->amounts[type]);
            now->reduction -= reduced;
            damage->amounts[type] -= reduced;
        }
    }
}

/* Returns the total that is left. */
static int apply_defenses(DamageByType *damage, Defenses defenses)
{
    int total = 0;
    FOR_BITS (type, damage->types) {
        damage->amounts[type] =
            fray_damage_after_defenses(damage->amounts[type], defense_bits(defenses, type));
        total += damage->amounts[type];
        if (!damage->amounts[type])
            damage->types &= ~BIT(type);
    }
    return total;
}

static void fire_damaged(Fight *fight, const Scope *scope, MomentDetails *now)
{
    Unanswered *unanswered = scope->unanswered;
    if (RARELY(fight->backlash) && fight->backlash->who == scope->target)
        unanswered = fight->backlash;
    bool waits = unanswered && unanswered->who == scope->target && !unanswered->is_taken;
    now->choices_wait = waits;
    fire_listeners(fight, WHEN_DAMAGED, scope->target, scope->source, now);
    if (!waits)
        return;
    now->choices_wait = false;
    unanswered->is_taken = true;
    unanswered->damage = *now->damage;
    unanswered->now = *now;
    unanswered->now.damage = &unanswered->damage;
    unanswered->now.reductions = NULL;
}

/* A hit that paralyzes leaves no time for a Reaction to its damage. */
void run_rest_of_outcome(Fight *fight, Scope *scope, NodeRef steps)
{
    if (!steps || !scope->pending->types || !has_listeners(fight, WHEN_DAMAGED, scope->target)) {
        run_steps(fight, scope, steps);
        return;
    }
    Unanswered unanswered = {.who = scope->target}, *outer = scope->unanswered;
    scope->unanswered = &unanswered;
    run_steps(fight, scope, steps);
    scope->unanswered = outer;
    if (unanswered.is_taken)
        offer_choices(fight, WHEN_DAMAGED, unanswered.who, &unanswered.now);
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
    DamageByType reductions;
    if (has_listeners(fight, WHEN_TAKING_DAMAGE, id)) {
        reductions = (DamageByType){.types = ALL_DAMAGE};
        now.reductions = &reductions;
        fire_listeners(fight, WHEN_TAKING_DAMAGE, id, scope->source, &now);
        spread_penalty(damage);
    }
    if (!is_present(who) || now.cancelled) {
        damage->types = 0;
        return;
    }

    int types = damage->types, rolled = damage_total(damage, 0);
    Defenses defenses = defenses_of(fight, id, scope->source, &now);
    int reduced = 0, share = 0;
    if (RARELY(now.reducer)) {
        apply_reductions(&now, defenses);
        reduced = rolled - damage_total(damage, 0);
    }
    int taken = apply_defenses(damage, defenses);
    if (now.redirected && taken) { /* Another creature takes the larger half. */
        share = (taken + 1) / 2;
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
                    .hit = scope->hit,
                    .halved = damage->halved,
                    .reduced = reduced,
                    .passed_on = share,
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
    if (has_listeners(fight, WHEN_DAMAGED, id))
        fire_damaged(fight, scope, &now);
    fire(fight, WHEN_DEALS_DAMAGE, scope->source, id, &now);
}
