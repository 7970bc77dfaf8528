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
    EMIT(fight, heals, .who = id, .heals = {amount, who->hp + amount});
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
    fire(fight, WHEN_HEALED, id, cause ? cause->source : NOBODY,
         &(MomentDetails){.feature = cause ? cause->feature : 0,
                          .margin = amount,
                          .level = cause && cause->casting ? (uint8_t)cause->casting->level : 0});
}

void run_heal(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    const Feature *cause = feature_at(fight, scope->feature);
    bool magical = cause->kind == KIND_SPELL || (cause->magical && !cause->of_item),
         shared = (step->plain.flag & BIT(HEALS_SHARED)) && scope->shared;
    bool highest = has_rule(who, RULE_MAX_HEALING) ||
                   (magical && has_rule(creature(fight, scope->source), RULE_HIGHEST_HEALING));
    int amount = highest ? highest_amount(fight, scope, step->plain.value)
                         : roll_shared(fight, scope, step->plain.value),
        before = who->hp;
    FeatureRef pool = step->plain.detail ? pool_named(fight, scope->source, step->plain.detail, 0) : 0;
    amount += scope->effect ? 0
                            : spell_bonus(fight, scope->source, scope->feature,
                                          scope->casting ? scope->casting->level : 0, ROLL_HEALING);
    amount -= shared ? scope->shared->healed : 0;
    amount = step->plain.flag & BIT(HEALS_TO_HALF) ? min_of(amount, who->max_hp / 2 - who->hp) : amount;
    amount =
        pool && scope->command && scope->command->amount ? min_of(amount, scope->command->amount) : amount;
    heal(fight, scope->target,
         step->plain.detail ? min_of(amount, uses_left(fight, scope->source, pool)) : amount, scope);
    if (shared)
        scope->shared->healed += max_of(0, who->hp - before);
    if (pool)
        expend(fight, scope->source, pool, max_of(0, who->hp - before));
}

void run_temp_hp(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    int amount = roll_shared(fight, scope, step->value);
    if (amount > who->temp_hp && !has_rule(who, RULE_NO_TEMP_HP))
        EMIT(fight, temp_hp, .who = scope->target, .value = amount);
}

void run_lower_max_hp(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    int amount = min_of(roll_amount(fight, scope, step->value, false, 0), who->max_hp);
    if (amount > 0 && !has_rule(who, RULE_STEADY_MAX_HP))
        EMIT(fight, max_hp, .who = scope->target, .max_hp = {who->max_hp - amount, amount});
    if (!who->max_hp)
        kill_creature(fight, scope->target, scope->source);
}

void run_restore_max_hp(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    if (who->drained)
        EMIT(fight, max_hp, .who = scope->target,
             .max_hp = {min_of(who->max_hp + who->drained, 2 * MAX_HP), -who->drained});
}
