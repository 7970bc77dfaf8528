#include "engine/rules/effects/grapples.h"

#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"

static bool is_grapple_by(const Effect *effect, CreatureId holder)
{
    return (effect->conditions & BIT(GRAPPLED)) && effect->source == holder;
}

bool is_holding(const Fight *fight, CreatureId holder, CreatureId held)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == held && is_grapple_by(effect, holder))
            return true;
    }
    return false;
}

int count_held_by_hand(const Fight *fight, CreatureId holder)
{
    int count = 0;
    if (!has_had(fight->world, EFFECT_GRAPPLE))
        return count;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind == EFFECT_GRAPPLE && effect->source == holder &&
            !feature_at(fight, effect->feature)->magical)
            count++;
    }
    return count;
}

static bool may_try_escape(const Lasting *lasting, bool as_helper)
{
    if (is_flagged(lasting, LASTING_HELPERS_ONLY))
        return as_helper;
    return !as_helper || is_flagged(lasting, LASTING_HELPERS);
}

const Effect *escapable_effect(const Fight *fight, CreatureId actor, CreatureId bearer)
{
    FOR_EFFECTS (effect, fight->world) {
        const Lasting *lasting = lasting_of(fight, effect);
        if (effect->bearer == bearer && (lasting->escape || effect->kind == EFFECT_GRAPPLE) &&
            may_try_escape(lasting, actor != bearer))
            return effect;
    }
    return NULL;
}

void run_escape(Fight *fight, Scope *scope, const Node *step)
{
    const Effect *found = escapable_effect(fight, scope->self, scope->target);
    if (!found)
        return;
    Effect effect = *found;
    const Lasting *lasting = &node_at(fight, effect.node)->lasting;
    Scope held = effect_scope(&effect, scope->self, scope->target, scope->now);
    held.origin = scope->origin;
    D20Test test = {.who = scope->self,
                    .other = effect.source,
                    .cause = effect.feature,
                    .roll = ROLL_CHECK,
                    .skills = lasting->escape_with ? lasting->escape_with : BIT(ATHLETICS) | BIT(ACROBATICS),
                    .conditions = effect.conditions,
                    .dc = lasting->escape ? fixed_amount(fight, &held, lasting->escape) : effect.dc};
    if (test.dc > 0 && !roll_test(fight, &test, NULL).success)
        return;
    end_effect(fight, effect.serial);
    effect.casting.concentration = 0;
    run_in_scope(fight, held, lasting->on_escape);
}

void run_release(Fight *fight, Scope *scope, const Node *step)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        if (effect->bearer == scope->target && is_grapple_by(effect, scope->self))
            end_effect(fight, effect->serial);
    }
}

/* A limb holds one creature, so turning it on another lets the longest-held go. */
void free_a_limb(Fight *fight, CreatureId holder, FeatureRef limb, CreatureId next_target)
{
    if (block_of(fight, holder)->character) /* Its hands have been counted. */
        return;
    int busy = 0, oldest = 0;
    FOR_EFFECTS (effect, fight->world) {
        if (!is_grapple_by(effect, holder) || effect->feature != limb)
            continue;
        if (effect->bearer == next_target)
            return;
        if (!busy)
            oldest = effect->serial;
        busy++;
    }
    if (busy >= feature_at(fight, limb)->attack.limbs)
        end_effect(fight, oldest);
}
