#include "engine/rules/combat/healing.h"

#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"

void gain_hp(Fight *fight, CreatureId id, int amount)
{
    const Creature *who = creature(fight, id);
    bool was_down = !who->hp;
    EMIT(fight, heals, .who = id, .heals = {.amount = amount, .hp = who->hp + amount});
    if (who->status != STATUS_UP)
        EMIT(fight, status, .who = id, .value = STATUS_UP);
    if (was_down)
        update_derived(fight, id);
}

void heal(Fight *fight, CreatureId id, int amount, const Scope *cause)
{
    const Creature *who = creature(fight, id);
    amount = min_of(amount, who->max_hp - who->hp);
    if (amount <= 0 || !is_present(who) || has_rule(who, RULE_NO_HEALING))
        return;
    gain_hp(fight, id, amount);
    MomentDetails now = {.margin = amount};
    if (cause) {
        now.feature = cause->feature;
        now.level = casting_level(cause);
    }
    fire(fight, WHEN_HEALED, id, cause ? cause->source : NOBODY, &now);
}

static int roll_healing(Fight *fight, const Scope *scope, NodeRef amount)
{
    int level = casting_level(scope);
    if (is_modified(fight, scope->target, MODIFIER_highest, ROLL_HEALED, scope->feature, level) ||
        is_modified(fight, scope->source, MODIFIER_highest, ROLL_HEALING, scope->feature, level))
        return highest_amount(fight, scope, amount);
    return roll_shared(fight, scope, amount);
}

void run_heal(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    if (block_of(fight, scope->target)->object)
        return;
    bool shared = (step->plain.flag & BIT(HEALS_SHARED)) && scope->shared;
    int amount = roll_healing(fight, scope, step->plain.value);
    /* A bonus is for the turn of the casting, so a zone has it only as it appears. */
    if (!scope->effect || (scope->casting && scope->now->moment == WHEN_START)) {
        int bonus = spell_bonus(fight, scope->source, scope->feature, casting_level(scope), ROLL_HEALING);
        tell_addition(fight, scope, bonus, 0);
        amount += bonus;
    }
    if (shared)
        amount -= scope->shared->healed;
    if (step->plain.flag & BIT(HEALS_TO_HALF))
        amount = min_of(amount, who->max_hp / 2 - who->hp);
    FeatureRef pool = 0;
    if (step->plain.detail) {
        pool = pool_named(fight, scope->source, step->plain.detail, 0);
        amount = min_of(amount, uses_left(fight, scope->source, pool));
    }
    if ((pool || shared) && scope->command && scope->command->amount)
        amount = min_of(amount, scope->command->amount);

    int before = who->hp;
    heal(fight, scope->target, amount, scope);
    int gained = max_of(0, who->hp - before);
    if (shared)
        scope->shared->healed += gained;
    if (pool)
        expend(fight, scope->source, pool, gained);
}

/* Temporary Hit Points do not add up, so it keeps the larger number. */
void gain_temp_hp(Fight *fight, CreatureId id, int amount, int from)
{
    const Creature *who = creature(fight, id);
    if (amount > who->temp_hp && !has_rule(who, RULE_NO_TEMP_HP))
        EMIT(fight, temp_hp, .who = id, .temp_hp = {.amount = amount, .from = from});
    else if (from != FROM_NO_EFFECT && who->temp_hp && !who->temp_hp_from)
        EMIT(fight, temp_hp, .who = id, .temp_hp = {.amount = who->temp_hp, .from = FROM_NO_EFFECT});
}

/* A save from before their source was kept does not know it, and they are then taken to be the effect's. */
void take_back_temp_hp(Fight *fight, CreatureId id, int from)
{
    const Creature *who = creature(fight, id);
    if (who->temp_hp && (who->temp_hp_from == from || !who->temp_hp_from))
        EMIT(fight, temp_hp, .who = id);
}

void run_temp_hp(Fight *fight, Scope *scope, const Node *step)
{
    gain_temp_hp(fight, scope->target, roll_shared(fight, scope, step->value), FROM_NO_EFFECT);
}

void run_lower_max_hp(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    int amount = min_of(roll_amount(fight, scope, step->value, false, 0), who->max_hp);
    if (amount > 0 && !has_rule(who, RULE_STEADY_MAX_HP))
        EMIT(fight, max_hp, .who = scope->target,
             .max_hp = {.max_hp = who->max_hp - amount, .drained = amount});
    if (!who->max_hp)
        kill_creature(fight, scope->target, scope->source);
}

void run_restore_max_hp(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    if (who->drained)
        EMIT(fight, max_hp, .who = scope->target,
             .max_hp = {.max_hp = min_of(who->max_hp + who->drained, MAX_AMOUNT), .drained = -who->drained});
}
