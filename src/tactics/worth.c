/* What a use of a feature is worth, from its mechanics alone, so that homebrew is played like the rest. */
#include "tactics/estimate.h"

enum { DEEPEST = 8, PREY_SHARE = 400 };

int mean_damage(const View *view, const Supposition *use, NodeRef parts)
{
    int total = 0;
    FOR_NODES (node, view_content(view), parts) {
        int share = use->target && node->part.type != DAMAGE_SAME
                        ? view_damage_share(view, use->target, node->part.type)
                        : 100;
        total = sum(total, percent(share, max_of(TOKEN_WORTH, view_mean(view, use, node->part.amount))));
    }
    return total;
}

static int damage_of(const Estimate *estimate, NodeRef parts)
{
    return mean_damage(estimate->view, &estimate->use, parts);
}

static int with_bonus(const Estimate *estimate, NodeRef parts)
{
    int damage = damage_of(estimate, parts);
    return damage && (view_self(estimate->view)->wiring.modifier_kinds & BIT(MODIFIER_bonus))
               ? max_of(TOKEN_WORTH, damage + 100 * view_damage_bonus(estimate->view, &estimate->use))
               : damage;
}

/* An object is worth breaking if it holds one of us. */
int harm(const Estimate *estimate, int amount)
{
    const Sighting *sighting = &estimate->sighting;
    if (sighting->binds)
        return view_ally(estimate->view, sighting->binds) ? amount : 0;
    if (estimate->use.target == estimate->view->intent->prey)
        amount = percent(PREY_SHARE, amount);
    return -help(estimate, harm_against(sighting->hp, amount));
}

Estimate turned_to(const Estimate *estimate, CreatureId target)
{
    Estimate turned = *estimate;
    turned.use.target = target;
    turned.sighting = view_sighting(estimate->view, target);
    return turned;
}

/* What steps would do to one creature is much the same wherever their area is put, so within a decision it is
 * worked out once. */
int recalled(Estimate *estimate, NodeRef steps, int (*work_out)(Estimate *, NodeRef))
{
    Memo *memo = estimate->view->intent->memo;
    const Supposition *use = &estimate->use;
    uint64_t key = (uint64_t)steps << 42 | (uint64_t)use->command->with << 20 | (uint64_t)use->target << 10 |
                   (uint64_t)(use->command->slot << 4 | estimate->depth);
    struct Recollection *entry = &memo->entries[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MEMO_BITS)];
    if (entry->key != key || entry->decision != memo->decision) {
        int worth = work_out(estimate, steps);
        *entry = (struct Recollection){key, memo->decision, worth};
    }
    return entry->worth;
}

static int worth_over_area(const Estimate *estimate, NodeRef area, NodeRef test, NodeRef steps, int most)
{
    int total = 0;
    Estimate each = *estimate;
    Crew crew;
    view_list_area(estimate->view, &estimate->use, area, test, &crew);
    for (int i = 0; i < min_of(most, crew.count); i++) {
        each.use.target = crew.ids[i];
        each.sighting = view_sighting(estimate->view, crew.ids[i]);
        total = sum(total, recalled(&each, steps, worth_of_steps));
    }
    return total;
}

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
    int feet = view_own_block(view)->reach + view_feet_left(view, estimate->use.question);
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

static int worth_of_feature(Estimate *estimate);

int worth_of_best_use(const Estimate *estimate, FeatureRef with, int extra_feet)
{
    const View *view = estimate->view;
    const Feature *feature = &view_content(view)->features[with];
    int best = 0, range = best_feet(feature) + feature->remote + extra_feet;
    bool nearest_will_do =
        feature->aim == AIM_SELF || feature->aim == AIM_POINT || feature->kind == KIND_SPELL;
    if (!feature->usable || is_passed_over(feature) || estimate->depth >= DEEPEST / 2)
        return 0;
    for (CreatureId id = nearest_will_do ? nearest_foe(view) : view_next_foe(view, NOBODY); id;
         id = nearest_will_do ? NOBODY : view_next_foe(view, id)) {
        Command use = {.verb = VERB_USE, .actor = view->self, .with = with};
        Estimate each = turned_to(estimate, feature->aim == AIM_SELF ? view->self : id);
        use.point = (MaybePoint){corner_of(view_box(view, id)), true};
        each.use.command = &use;
        each.use.self = view->self;
        each.from_here = false;
        each.depth++;
        if (feature->kind == KIND_SPELL) {
            view_suppose(view, estimate->use.question, &use, &each.use);
            each.use.target =
                feature->aim == AIM_SELF || (feature->aim == AIM_ANY && !feature->hostile) ? view->self : id;
            each.sighting = view_sighting(view, each.use.target);
        }
        bool aimed = feature->aim == AIM_OTHER || (feature->aim == AIM_ANY && each.use.target == id);
        if (!aimed || (view_feet_to(view, id) <= range && view_could_target(view, with, id)))
            best = max_of(best, worth_of_feature(&each) *
                                    (feature->repeat ? view_most_targets(view, &each.use) : 1));
    }
    return best;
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
    bool trifle =
        question->moment == WHEN_CASTING && !view_content(estimate->view)->features[question->cause].level;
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
FIXED_WORTH(run, worth_of_steps(estimate, view_content(estimate->view)->features[step->value].steps))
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
#include "content/steps.def"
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

static bool is_casting(const View *view, FeatureRef spell)
{
    for (const Effect *effect = NULL; (effect = view_next_effect(view, view->self, effect));) {
        if (effect->kind == EFFECT_CASTING && effect->feature == spell)
            return true;
    }
    return false;
}

/* What it could add to a hit at no cost, which is how a rogue comes to pick a flanked foe. */
static int worth_of_riders(const Estimate *estimate)
{
    const View *view = estimate->view;
    Estimate hit = *estimate;
    int best = 0;
    hit.use.moment = WHEN_HITTING;
    FOR_OWN_SORT (ref, view, SORT_HEARS) {
        const Feature *rider = &view_content(view)->features[ref];
        if ((rider->moments & BIT(WHEN_HITTING)) && rider->cost == COST_FREE && !rider->variant &&
            !rider->spends && !rider->uses && view_has_a_use_of(view, ref) &&
            view_holds(view, &hit.use, rider->test))
            best = max_of(best, worth_of_steps(&hit, rider->steps));
    }
    return best;
}

static int worth_of_area(Estimate *estimate, const Feature *feature)
{
    int total = 0;
    FOR_NODES (step, view_content(estimate->view), feature->steps) /* a zone is laid once, whoever is there */
        total = sum(total, step->kind == STEP_zone && !is_flagged(&step->lasting, LASTING_ON_TARGET)
                               ? worth_zone(estimate, step)
                               : 0);
    return sum(total, worth_over_area(estimate, feature->area,
                                      feature->moments ? feature->target_test : feature->test, feature->steps,
                                      view_most_targets(estimate->view, &estimate->use)));
}

static int worth_of_feature(Estimate *estimate)
{
    const View *view = estimate->view;
    const Feature *feature = &view_content(view)->features[estimate->use.command->with];
    if ((feature->concentration || feature->casting_rounds) && view_self(view)->concentrating)
        return is_casting(view, estimate->use.command->with) ? RESCUE_WORTH : 0;
    if (!feature->attack)
        return (feature->area && (estimate->from_here || !estimate->use.command->target)
                    ? worth_of_area(estimate, feature)
                    : worth_of_steps(estimate, feature->steps)) /
               max_of(1, feature->casting_rounds);
    Forecast forecast =
        view_forecast_attack(view, &estimate->use, &estimate->sighting, NULL, estimate->from_here);
    estimate->use.attack = &forecast;
    int damage = harm(estimate, with_bonus(estimate, feature->damage));
    damage += view_self(view)->wiring.hooks & BIT(WHEN_HITTING) ? worth_of_riders(estimate) : 0;
    int worth =
        percent(forecast.hit + forecast.critical / 2, damage + worth_of_steps(estimate, feature->on_hit)) +
        worth_of_steps(estimate, feature->steps);
    estimate->use.attack = NULL;
    return worth;
}

void start_estimate(Estimate *estimate, const View *view, const Question *question, const Command *command)
{
    estimate->view = view;
    estimate->depth = 0;
    view_suppose(view, question, command, &estimate->use);
}

int worth_of_use(Estimate *estimate, bool from_here)
{
    const View *view = estimate->view;
    const Command *command = estimate->use.command;
    const Feature *feature = &view_content(view)->features[command->with];
    Swing swing;
    Blow blow;
    if (feature->plain && command->target != view->intent->prey && view_is_open_foe(view, command->target) &&
        view_suppose_plain(view, feature, from_here, &swing) &&
        view_forecast_plain(view, &swing, command->target, &blow))
        return worth_of_blow(&blow);
    if (command->target)
        estimate->use.target = command->target;
    estimate->sighting = view_sighting(estimate->view, estimate->use.target);
    estimate->zone = NULL;
    estimate->from_here = from_here;
    estimate->extra_feet = estimate->spent_rolls = 0;
    return worth_of_feature(estimate);
}
