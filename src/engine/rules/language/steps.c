#include "engine/rules/language/steps.h"

#include "engine/rules/combat/damage.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"

static bool adds_to_damage(const Fight *fight, const Node *step)
{
    if (step->kind != STEP_if)
        return step->kind == STEP_damage;
    return step->branch.then && adds_to_damage(fight, node_at(fight, step->branch.then));
}

static bool needs_living_target(StepKind kind)
{
    switch (kind) {
    case STEP_if:
    case STEP_to:
    case STEP_each:
    case STEP_each_inside:
    case STEP_each_under:
    case STEP_each_named:
    case STEP_expend:
    case STEP_slots:
    case STEP_spend_pact_slot:
    case STEP_extra_damage:
    case STEP_reduce_damage:
    case STEP_halve_damage:
    case STEP_add_to_roll:
    case STEP_reroll:
    case STEP_reroll_die:
    case STEP_gamble:
    case STEP_send_weapon:
    case STEP_recall_weapon:
    case STEP_reroll_dice:
    case STEP_succeed:
    case STEP_table:
    case STEP_run:
    case STEP_end:
    case STEP_end_spell:
    case STEP_count:
    case STEP_zone:
    case STEP_open_wall:
    case STEP_close_wall:
    case STEP_move_zone:
    case STEP_drift:
    case STEP_end_zones:
    case STEP_dispel:
    case STEP_move:
    case STEP_use:
    case STEP_summon:
    case STEP_revive:
    case STEP_destroy:
    case STEP_teleport:
        return false;
    default:
        return true;
    }
}

void deal_pending(Fight *fight, Scope *scope)
{
    DamageByType *pending = scope->pending, *dealt = scope->dealt;
    if (pending->types) {
        deal_damage(fight, scope, pending);
        FOR_BITS (type, pending->types)
            dealt->amounts[type] =
                min_of(damage_total(dealt, BIT(type)) + pending->amounts[type], MAX_AMOUNT);
        if (!dealt->types)
            dealt->first_type = pending->first_type;
        dealt->types |= pending->types;
        pending->types = 0;
    }
    scope->hit = false;
}

static void run_each_step(Fight *fight, Scope *scope, NodeRef steps)
{
    static void (*const runners[])(Fight *, Scope *, const Node *) = {
#define STEP(name, ...) run_##name,
#include "engine/content/steps.def"
    };
    FOR_NODES (step, fight->content, steps) {
        if (!adds_to_damage(fight, step))
            deal_pending(fight, scope);
        if (is_present(creature(fight, scope->target)) || !needs_living_target((StepKind)step->kind))
            runners[step->kind](fight, scope, step);
    }
}

void run_steps(Fight *fight, Scope *scope, NodeRef steps)
{
    if (!steps)
        return;
    go_deeper(fight);
    run_each_step(fight, scope, steps);
    fight->depth--;
}

/* The damage that is dealt at its end may set off more, so it counts toward the depth too. */
void run_in_scope(Fight *fight, Scope scope, NodeRef steps)
{
    DamageByType pending, dealt;
    pending.types = dealt.types = 0;
    scope.pending = &pending;
    if (!scope.dealt)
        scope.dealt = &dealt;
    scope.hit = false;
    go_deeper(fight);
    run_each_step(fight, &scope, steps);
    deal_pending(fight, &scope);
    resolve_consequences(fight);
    fight->depth--;
}

void run_if(Fight *fight, Scope *scope, const Node *step)
{
    run_steps(fight, scope,
              holds(fight, scope, step->branch.test) ? step->branch.then : step->branch.otherwise);
}

void run_to(Fight *fight, Scope *scope, const Node *step)
{
    const CreatureId roles[] = {[ROLE_TARGET] = scope->target,
                                [ROLE_SELF] = scope->self,
                                [ROLE_SOURCE] = scope->source,
                                [ROLE_OTHER] = scope->now->other};
    Scope turned = *scope;
    turned.target = roles[step->branch.value];
    turned.shared = NULL;
    turned.placed_later = false;
    run_in_scope(fight, turned, step->branch.then);
}

void run_table(Fight *fight, Scope *scope, const Node *step)
{
    int number = roll_amount(fight, scope, step->branch.value, false, 0);
    run_steps(fight, scope, row_for(fight, step->branch.then, number));
}

/* Shared steps are their own feature, and no part of a spell that runs them. */
void run_run(Fight *fight, Scope *scope, const Node *step)
{
    Scope caller = *scope;
    scope->feature = step->value;
    scope->casting = NULL;
    run_steps(fight, scope, feature_at(fight, step->value)->steps);
    deal_pending(fight, scope);
    scope->feature = caller.feature;
    scope->casting = caller.casting;
}
