/* What each step that acts at once is worth. */
#include "engine/rules/combat/dying.h"
#include "engine/rules/effects/free_space.h"
#include "engine/tactics/estimate.h"

WORTH(if)
{
    return worth_of_steps(estimate, view_holds(estimate->view, &estimate->use, step->branch.test)
                                        ? step->branch.then
                                        : step->branch.otherwise);
}

WORTH(to)
{
    const Supposition *use = &estimate->use;
    const CreatureId roles[] = {[ROLE_TARGET] = use->target,
                                [ROLE_SELF] = use->self,
                                [ROLE_SOURCE] = estimate->view->self,
                                [ROLE_OTHER] = use->question->third};
    Estimate turned = turned_to(estimate, roles[step->branch.value]);
    return turned.use.target ? worth_of_steps(&turned, step->branch.then) : 0;
}

WORTH(each)
{
    Command there = *estimate->use.command;
    Estimate around = *estimate;
    if (step->branch.around == AROUND_TARGET)
        there.point = (MaybePoint){corner_of(estimate->sighting.box), true};
    around.use.command = &there;
    around.use.self = step->branch.around == AROUND_TARGET ? estimate->use.target : estimate->use.self;
    return worth_over_area(&around, step->branch.value, step->branch.test, step->branch.then, MAX_CREATURES);
}

WORTH(table)
{
    int total = 0, rows = 0;
    FOR_NODES (row, view_content(estimate->view), step->branch.then) {
        total = sum(total, worth_of_steps(estimate, row->row.value));
        rows++;
    }
    return total / max_of(1, rows);
}

static int worth_of_outcomes(Estimate *estimate, const Node *step, int chance, NodeRef worse, NodeRef better)
{
    int damage = with_bonus(estimate, step->test.damage);
    int at_worst = harm(estimate, damage) + worth_of_steps(estimate, worse);
    int at_best = harm(estimate, step->test.half ? damage / 2 : 0) + worth_of_steps(estimate, better);
    return percent(chance, at_worst) + percent(100 - chance, at_best);
}

WORTH(save)
{
    const View *view = estimate->view;
    int chance = view_chance_to_fail(view, estimate->use.target, step->test.with,
                                     mean_of(estimate, step->test.dc) / 100);
    if (step->test.succeeds && view_holds(view, &estimate->use, step->test.succeeds))
        chance = 0;
    else if (step->test.fails && view_holds(view, &estimate->use, step->test.fails))
        chance = 100;
    else if (step->test.advantage && view_holds(view, &estimate->use, step->test.advantage))
        chance = percent(chance, chance);
    return worth_of_outcomes(estimate, step, chance, step->test.fail, step->test.success);
}

WORTH(attack_roll)
{
    Forecast forecast =
        view_forecast_attack(estimate->view, &estimate->use, &estimate->sighting, step, estimate->from_here);
    return worth_of_outcomes(estimate, step, min_of(100, forecast.hit + forecast.critical / 2),
                             step->test.success, step->test.fail);
}

/* Healing one who is up does not shorten the fight, so it counts for half. */
WORTH(heal)
{
    const Creature *ally = view_ally(estimate->view, estimate->use.target);
    int amount = mean_of(estimate, step->plain.value);
    if (!ally)
        return help(estimate, amount);
    if (has_rule(ally, RULE_NO_HEALING))
        return 0;
    return percent(is_bloodied(ally) ? 75 : 40, min_of(amount, 100 * (ally->max_hp - ally->hp))) +
           (ally->hp ? 0 : RESCUE_WORTH);
}

WORTH(temp_hp)
{
    const Creature *ally = view_ally(estimate->view, estimate->use.target);
    return help(estimate, max_of(0, mean_of(estimate, step->value) - (ally ? 100 * ally->temp_hp : 0)) / 4);
}

/* Moving is worth something only to one that has no foe in reach. */
static int worth_of_a_bound(const Estimate *estimate)
{
    const View *view = estimate->view;
    CreatureId foe = nearest_foe(view);
    int feet = view_own_block(view)->derived.reach_feet + view_feet_left(view, estimate->use.question);
    return foe && view_feet_to(view, foe) > feet && view_feet_to(view, foe) > fighting_distance(view, foe)
               ? TOKEN_WORTH
               : 0;
}

WORTH(teleport)
{
    const Creature *self = view_self(estimate->view);
    return has_condition(self, GRAPPLED)
               ? turns_worth(estimate,
                             -share_of_conditions(self->conditions & (BIT(GRAPPLED) | BIT(RESTRAINED))))
               : worth_of_a_bound(estimate);
}

WORTH(move)
{
    estimate->extra_feet +=
        best_speed(view_self(estimate->view)) ? mean_of(estimate, step->grant.value) / 100 : 0;
    return estimate->extra_feet ? worth_of_a_bound(estimate) : 0;
}

WORTH(use)
{
    int best = 0;
    Question granted = {.kind = ASK_USE,
                        .actor = estimate->view->self,
                        .names = step->grant.value,
                        .feature = estimate->use.command->with};
    FOR_USABLE (ref, estimate->view) {
        if (view_can_use(estimate->view, &granted,
                         &(Command){.verb = VERB_USE, .actor = granted.actor, .with = ref}))
            best = max_of(best, worth_of_best_use(estimate, ref, estimate->extra_feet));
    }
    return best;
}

/* A bonus that cannot change the roll is not worth its price, whatever comes with it. */
static int worth_of_a_nudge(const Estimate *estimate, int needed, int amount)
{
    if (estimate->use.question->kind != ASK_FEATURE)
        return TOKEN_WORTH;
    return 100 * needed <= amount ? RESCUE_WORTH : -MOST_WORTH;
}

WORTH(add_to_roll)
{
    int margin = estimate->use.question->margin;
    return worth_of_a_nudge(estimate, margin < 0 ? -margin : margin + 1,
                            percent(150, abs(mean_of(estimate, step->value))));
}

/* At `hitting` the target suffers it, and at other moments the one who hears of them. */
WORTH(extra_damage)
{
    Estimate victim =
        turned_to(estimate, estimate->use.moment == WHEN_HITTING ? estimate->use.target : estimate->use.self);
    return harm(&victim, damage_of(&victim, step->value) * (1 + estimate->use.question->critical));
}

/* To stop what a foe is doing, unless it is a mere cantrip. */
WORTH(cancel)
{
    const Question *question = estimate->use.question;
    if (question->kind != ASK_FEATURE) {
        Estimate bearer = turned_to(estimate, estimate->use.self);
        return turns_worth(&bearer, estimate->use.moment == WHEN_CASTING ? -30 : 30);
    }
    bool trifle = question->moment == WHEN_CASTING &&
                  !content_feature(view_content(estimate->view), question->cause)->spell.level;
    return trifle ? 0 : RESCUE_WORTH;
}

WORTH(regain)
{
    const Creature *ally = view_ally(estimate->view, estimate->use.target);
    return ally && (ally->paid & BIT(COST_ACTION))
               ? turns_worth(estimate, step->value & BIT(RESOURCE_ACTION) ? 80 : 5)
               : 0;
}

/* clang-format off */
FIXED_WORTH(run, worth_of_steps(estimate, content_feature(view_content(estimate->view), step->value)->steps))
FIXED_WORTH(check, worth_of_outcomes(estimate, step, 50, step->test.fail, step->test.success))
FIXED_WORTH(spell_attack, worth_attack_roll(estimate, step))
FIXED_WORTH(damage, harm(estimate, damage_of(estimate, step->value)))
FIXED_WORTH(lose_hp, harm(estimate, mean_of(estimate, step->value)))
FIXED_WORTH(lower_max_hp, harm(estimate, TOKEN_WORTH))
FIXED_WORTH(drop, harm(estimate, percent(10000, estimate->sighting.hp)))
FIXED_WORTH(kill, worth_drop(estimate, step) + help(estimate, -TOKEN_WORTH))
FIXED_WORTH(leave, worth_kill(estimate, step))
FIXED_WORTH(revive, estimate->sighting.foe ? -RESCUE_WORTH : RESCUE_WORTH)
FIXED_WORTH(stabilize, estimate->sighting.status == STATUS_DYING ? help(estimate, TOKEN_WORTH) : 0)
FIXED_WORTH(exhaust, turns_worth(estimate, -max_of(0, mean_of(estimate, step->value)) / 2))
FIXED_WORTH(split, RESCUE_WORTH)
FIXED_WORTH(succeed, estimate->use.question->kind == ASK_FEATURE ? RESCUE_WORTH : TOKEN_WORTH)
FIXED_WORTH(survive, RESCUE_WORTH)
FIXED_WORTH(absorb, worth_cancel(estimate, step))
FIXED_WORTH(retarget, worth_cancel(estimate, step) / 2)
FIXED_WORTH(reroll, estimate->use.question->margin > -15 - mean_of(estimate, step->plain.value) / 100 ? RESCUE_WORTH : 0)
FIXED_WORTH(reroll_damage, harm(estimate, 2 * TOKEN_WORTH))
FIXED_WORTH(attack_again, harm(estimate, 6 * TOKEN_WORTH))
FIXED_WORTH(each_named, worth_of_steps(estimate, step->branch.then))
FIXED_WORTH(reflect, worth_cancel(estimate, step))
FIXED_WORTH(counter, worth_cancel(estimate, step))
FIXED_WORTH(redirect, estimate->sighting.hp < view_self(estimate->view)->max_hp ? TOKEN_WORTH : 0)
FIXED_WORTH(raise_ac, worth_of_a_nudge(estimate, estimate->use.question->margin + 1, mean_of(estimate, step->value)))
FIXED_WORTH(reduce_damage, max_of(TOKEN_WORTH, mean_of(estimate, step->value)))
FIXED_WORTH(push, harm(estimate, TOKEN_WORTH))
FIXED_WORTH(pull, view_feet_to(estimate->view, estimate->use.target) > FEET_PER_SQUARE ? harm(estimate, TOKEN_WORTH) : 0)
FIXED_WORTH(rise, estimate->sighting.foe ? turns_worth(estimate, -30) : 0)
FIXED_WORTH(compel, turns_worth(estimate, step->value == COMPEL_RECOIL ? -10 : -50))
FIXED_WORTH(spend, turns_worth(estimate, step->value & BIT(RESOURCE_ACTION) ? -80 : -5))
FIXED_WORTH(leap, worth_of_a_bound(estimate))
FIXED_WORTH(dash, worth_of_a_bound(estimate))

/* Bookkeeping, and the standard actions, which habits.c chooses by rule rather than by worth. */
FIXED_WORTH(expend, 0)
FIXED_WORTH(slots, 0)
FIXED_WORTH(recover_slots, 0)
FIXED_WORTH(rest, 0)
FIXED_WORTH(as_if_rested, 0)
FIXED_WORTH(reroll_die, 0)
FIXED_WORTH(swap_initiative, 0)
FIXED_WORTH(revert, 0)
FIXED_WORTH(spend_feet, 0)
FIXED_WORTH(make_room, 0)
FIXED_WORTH(breach, 0)
FIXED_WORTH(take_half, 0)
FIXED_WORTH(save_again, 0)
FIXED_WORTH(ward_named, 0)
FIXED_WORTH(recover_pact_slots, 0)
FIXED_WORTH(destroy, 0)
FIXED_WORTH(restore_max_hp, 0)
FIXED_WORTH(drift, 0)
FIXED_WORTH(send, 0)
FIXED_WORTH(count, 0)
FIXED_WORTH(end, 0)
FIXED_WORTH(end_spell, 0)
FIXED_WORTH(end_zones, 0)
FIXED_WORTH(grow_immune, 0)
FIXED_WORTH(break_concentration, 0)
FIXED_WORTH(stand, 0)
FIXED_WORTH(jump, 0)
FIXED_WORTH(hide, 0)
FIXED_WORTH(search, 0)
FIXED_WORTH(escape, 0)
FIXED_WORTH(release, 0)
FIXED_WORTH(work_door, 0)
FIXED_WORTH(mount, 0)
FIXED_WORTH(dismount, 0)
FIXED_WORTH(ready, 0)
FIXED_WORTH(chosen_check, 0)
FIXED_WORTH(stop_concentrating, 0)

static int (*const worths[])(Estimate *, const Node *) = {
#define STEP(name, ...) worth_##name,
#include "engine/content/steps.def"
};
/* clang-format on */

int worth_of_steps(Estimate *estimate, NodeRef steps)
{
    if (!steps || estimate->depth >= DEEPEST)
        return 0;
    int total = 0;
    estimate->depth++;
    FOR_NODES (step, view_content(estimate->view), steps)
        total = sum(total, worths[step->kind](estimate, step));
    estimate->depth--;
    return total;
}
