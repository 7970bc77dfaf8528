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

static Outcome judge_attack(MomentDetails *now)
{
    const D20Roll *roll = now->d20;
    fray_attack_result result = fray_attack_roll(now->face, roll->bonus, now->ac, roll->critical_from);
    now->succeeded = result.hit;
    now->critical = result.critical || (result.hit && roll->always_critical);
    now->margin = result.critical ? SURE_MARGIN : result.total - now->ac;
    if (!result.hit)
        return OUTCOME_MISS;
    return now->critical ? OUTCOME_CRITICAL : OUTCOME_HIT;
}

static Outcome judge_test(MomentDetails *now)
{
    now->margin = total_of_d20(now->d20) - now->d20->dc;
    now->succeeded = now->margin >= 0;
    if (!now->d20->dc)
        return OUTCOME_NONE;
    return now->succeeded ? OUTCOME_SUCCESS : OUTCOME_FAILURE;
}

/* Works the roll at hand out again, now that a die or its bonus has changed, and tells how it stands. */
static void judge_again(Fight *fight, const Scope *scope)
{
    MomentDetails *now = scope->now;
    const D20Roll *roll = now->d20;
    now->face = (uint8_t)fray_d20_kept(roll->edge, roll->faces[0], roll->faces[1]);
    Outcome outcome = now->attacker ? judge_attack(now) : judge_test(now);
    EMIT_NOTE(fight, revised, .who = roll->who, .with = scope->feature,
              .faces = {roll->faces, d20_count(roll->edge)},
              .d20 = {.edge = (int32_t)roll->edge,
                      .bonus = roll->bonus,
                      .total = total_of_d20(roll),
                      .outcome = (int32_t)outcome});
}

void run_add_to_roll(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    if (!now->d20)
        return;
    now->d20->bonus += roll_amount(fight, scope, step->value, false, 0);
    judge_again(fight, scope);
    if (now->moment == WHEN_HIT && !now->succeeded)
        turn_to_miss(now);
}

void run_succeed(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    if (!now->succeeded)
        EMIT_NOTE(fight, revised, .who = now->d20 ? now->d20->who : scope->self, .with = scope->feature,
                  .d20.outcome = now->attacker ? OUTCOME_HIT : OUTCOME_SUCCESS);
    now->succeeded = true;
    if (now->attacker) /* It hits whatever the AC. */
        now->margin = SURE_MARGIN;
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

/* Of two dice only one is rolled again, and the lower is never the worse choice. */
static void reroll_one_d20(Fight *fight, D20Roll *roll)
{
    uint16_t fresh[2];
    int lower = roll->edge != FRAY_STRAIGHT && roll->faces[1] < roll->faces[0];
    roll->faces[lower] = (uint16_t)roll_d20(fight, roll->who, FRAY_STRAIGHT, fresh);
}

/* With `shows` the roll as a whole becomes that number, and with `advantage` it is made afresh. */
void run_reroll(Fight *fight, Scope *scope, const Node *step)
{
    D20Roll *roll = scope->now->d20;
    if (!roll)
        return;
    if (step->plain.detail) {
        roll->edge = FRAY_STRAIGHT;
        roll->faces[0] = (uint16_t)step->plain.detail;
    } else if (step->plain.flag) {
        roll->edge = fray_edge_of(true, roll->hindered);
        roll_d20(fight, roll->who, roll->edge, roll->faces);
    } else {
        reroll_one_d20(fight, roll);
    }
    roll->bonus += roll_amount(fight, scope, step->plain.value, false, 0);
    judge_again(fight, scope);
}

void run_reroll_die(Fight *fight, Scope *scope, const Node *step)
{
    if (scope->now->low) {
        reroll_low_dice(fight, scope, 1);
    } else if (scope->now->d20) {
        reroll_one_d20(fight, scope->now->d20);
        judge_again(fight, scope);
    }
}

void run_gamble(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    if (now->low && !now->low->count && now->low->fair.sides) {
        now->low->dice[now->low->count++] = now->low->fair;
        now->low->fair.sides = 0;
    }
    run_reroll_die(fight, scope, step);
    if (now->attacker && now->d20) {
        now->missed = !now->succeeded;
        now->succeeded = false; /* In an attack it only says that a miss has been mended. */
    }
}

void run_reroll_dice(Fight *fight, Scope *scope, const Node *step)
{
    int most = fixed_amount(fight, scope, step->value);
    if (scope->command && scope->command->amount)
        most = min_of(most, scope->command->amount);
    if (scope->now->low)
        reroll_low_dice(fight, scope, most);
}

void run_reflect(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->redirected = scope->now->other;
}

void run_take_half(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->redirected = scope->self;
}

void run_shrug_off(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->absorbed = true;
}

void run_hold_ground(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->reduction += step->value;
}
