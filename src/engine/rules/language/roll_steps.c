/* Steps that change the roll, the attack or the casting at hand. */
#include "engine/rules/combat/abilities.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"

static void turn_to_miss(MomentDetails *now)
{
    now->missed = true;
    now->critical = false;
}

void run_raise_ac(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    int bonus = roll_amount(fight, scope, step->value, false, 0);
    now->ac += bonus;
    now->margin -= bonus;
    if (now->moment == WHEN_HIT && !now->missed && now->margin < 0) {
        turn_to_miss(now);
        EMIT_NOTE(fight, deflects, .who = scope->self, .with = scope->feature, .value = now->ac);
    }
}

void run_add_to_roll(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    now->margin += roll_amount(fight, scope, step->value, false, 0);
    now->succeeded = now->margin >= 0 && !(now->attacker && now->face == 1);
    if (now->moment == WHEN_HIT && !now->missed && now->margin < 0) {
        turn_to_miss(now);
        EMIT_NOTE(fight, foiled, .who = now->attacker, .with = now->feature);
    }
}

void run_succeed(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->succeeded = true;
}

void run_cancel(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    now->cancelled = true;
    if (now->moment == WHEN_HIT) {
        turn_to_miss(now);
        EMIT_NOTE(fight, foiled, .who = now->attacker, .with = now->feature);
    }
}

void run_counter(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->cancelled = scope->now->countered = true;
}

void run_redirect(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *self = creature(fight, scope->self), *ally = creature(fight, scope->target);
    if (self == ally || self->mount || ally->mount)
        return;
    Stride there = {.to = corner_of(ally->box), .mode = (Mode)ally->mode},
           here = {.to = corner_of(self->box), .mode = (Mode)self->mode};
    relocate(fight, scope->self, there, MOTION_FORCED);
    relocate(fight, scope->target, here, MOTION_FORCED);
    make_room(fight, scope->self);
    make_room(fight, scope->target);
    scope->now->redirected = scope->target;
}

void run_intercept(Fight *fight, Scope *scope, const Node *step)
{
    if (scope->self != scope->now->attacker)
        scope->now->redirected = scope->self;
}

void run_casting_check(Fight *fight, Scope *scope, const Node *step)
{
    D20Test test = {.who = scope->self,
                    .cause = scope->now->feature,
                    .roll = ROLL_CHECK,
                    .abilities = BIT(casting_ability(fight, scope->self, scope->now->feature)),
                    .dc = fixed_amount(fight, scope, step->value)};
    if (!roll_test(fight, &test, NULL).success)
        scope->now->cancelled = true;
}

void run_absorb(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->absorbed = true;
    run_cancel(fight, scope, step);
}

void run_retarget(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->cancelled = scope->now->retargets = true;
}

/* The step may state the new face, or roll it with Advantage. */
void run_reroll(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    if (!now->face)
        return;
    fray_edge edge = step->plain.flag ? FRAY_ADVANTAGE : FRAY_STRAIGHT;
    uint16_t faces[2] = {(uint16_t)step->plain.detail};
    int face = faces[0];
    if (!face)
        face = roll_d20(fight, NOBODY, edge, faces);
    int bonus = roll_amount(fight, scope, step->plain.value, false, 0);
    Term term = {.sign = 1, .count = d20_count(edge), .sides = D20, .keep = edge == FRAY_ADVANTAGE};
    EMIT_NOTE(fight, dice, .who = scope->self, .with = scope->feature, .faces = {faces, term.count},
              .dice = {.term = term, .bonus = bonus, .total = face + bonus});
    now->margin += face - now->face + bonus;
    now->face = (uint8_t)face;
    now->critical = now->attacker && face >= now->critical_from;
    if (now->critical)
        now->margin = SURE_MARGIN;
    now->succeeded = now->margin >= 0 && !(now->attacker && face == 1);
}

void run_reflect(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->redirected = scope->now->other;
}

void run_take_half(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->redirected = scope->self;
}
