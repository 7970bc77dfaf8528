/* What a use of a feature is worth, from its mechanics alone, so that homebrew is played like the rest. */
#include "tactics/tactics.h"

enum { MOST_WORTH = 10000000, TOKEN_WORTH = 50, RESCUE_WORTH = 2000, DEEPEST = 8 };

typedef struct {
    const View *view;
    const Question *question;
    const Command *command;
    CreatureId target;
    Sighting sighting;
    const Forecast *attack;
    int extra_feet; /* of a move that comes first */
    int depth;
} Estimate;

static int worth_of_steps(Estimate *estimate, NodeRef steps);

static const Node *node_of(const Estimate *estimate, NodeRef ref)
{
    return &view_content(estimate->view)->nodes[ref];
}

static int percent(int share, int amount)
{
    int64_t part = (int64_t)share * amount / 100;
    return part > MOST_WORTH ? MOST_WORTH : part < -MOST_WORTH ? -MOST_WORTH : (int)part;
}

int mean_damage(const View *view, NodeRef parts, CreatureId target)
{
    int total = 0;
    FOR_NODES (node, view_content(view), parts)
        total = percent(100, total) + percent(target ? view_damage_share(view, target, node->part.type) : 100,
                                              max_of(TOKEN_WORTH, view_mean(view, node->part.amount)));
    return total;
}

/* Harm counts double when it would finish the target, which is what focuses fire. A beaten foe is left be. */
static int harm(const Estimate *estimate, int amount)
{
    const Sighting *sighting = &estimate->sighting;
    if (sighting->foe && !sighting->fighting)
        return 0;
    int worth = percent(100 + min_of(100, amount / max_of(1, sighting->hp)), amount);
    return sighting->foe ? worth : -worth;
}

static int help(const Estimate *estimate, int amount)
{
    return percent(estimate->sighting.foe ? -100 : 100, amount);
}

/* A rough price for one of the target's turns. */
static int turn_worth(const Estimate *estimate)
{
    return 100 * min_of(3 + estimate->sighting.hp / 3, 60);
}

static Estimate turned_to(const Estimate *estimate, CreatureId target)
{
    Estimate turned = *estimate;
    turned.target = target;
    turned.sighting = view_sighting(estimate->view, target);
    return turned;
}

static int worth_over_area(const Estimate *estimate, NodeRef area, NodeRef test, NodeRef steps)
{
    int total = 0;
    for (CreatureId id = view_next(estimate->view, NOBODY); id; id = view_next(estimate->view, id)) {
        if (view_area_takes(estimate->view, estimate->command, area, test, id)) {
            Estimate each = turned_to(estimate, id);
            total = percent(100, total + worth_of_steps(&each, steps));
        }
    }
    return total;
}

#define WORTH(name) static int worth_##name(Estimate *estimate, const Node *step)
#define FIXED_WORTH(name, value)                                                                             \
    WORTH(name)                                                                                              \
    {                                                                                                        \
        return value;                                                                                        \
    }

WORTH(if)
{
    bool taken = view_holds(estimate->view, estimate->command->with, estimate->target, estimate->attack,
                            step->branch.test);
    return worth_of_steps(estimate, taken ? step->branch.then : step->branch.otherwise);
}

WORTH(to)
{
    Estimate turned =
        turned_to(estimate, step->branch.value == ROLE_TARGET ? estimate->target : estimate->view->self);
    return worth_of_steps(&turned, step->branch.then);
}

WORTH(each)
{
    return worth_over_area(estimate, step->branch.value, step->branch.test, step->branch.then);
}

WORTH(run)
{
    return worth_of_steps(estimate, view_content(estimate->view)->features[step->value].steps);
}

static int worth_of_outcomes(Estimate *estimate, const Node *step, int failure_chance)
{
    int damage = mean_damage(estimate->view, step->test.damage, estimate->target);
    int on_failure = harm(estimate, damage) + worth_of_steps(estimate, step->test.fail);
    int on_success =
        harm(estimate, step->test.half ? damage / 2 : 0) + worth_of_steps(estimate, step->test.success);
    return percent(failure_chance, on_failure) + percent(100 - failure_chance, on_success);
}

WORTH(save)
{
    int dc = view_mean(estimate->view, step->test.dc) / 100;
    return worth_of_outcomes(estimate, step,
                             view_chance_to_fail(estimate->view, estimate->target, step->test.with, dc));
}

WORTH(check)
{
    return worth_of_outcomes(estimate, step, 50);
}

WORTH(attack_roll)
{
    int chance =
        5 * clamp(21 + view_mean(estimate->view, step->test.dc) / 100 - estimate->sighting.ac, 1, 19);
    return percent(chance, harm(estimate, mean_damage(estimate->view, step->test.damage, estimate->target)) +
                               worth_of_steps(estimate, step->test.success));
}

WORTH(heal)
{
    const Creature *ally = view_ally(estimate->view, estimate->target);
    int amount = view_mean(estimate->view, step->value);
    if (!ally)
        return help(estimate, amount);
    return min_of(amount, 100 * (ally->max_hp - ally->hp)) + (ally->hp ? 0 : RESCUE_WORTH);
}

WORTH(temp_hp)
{
    const Creature *ally = view_ally(estimate->view, estimate->target);
    return help(estimate,
                max_of(0, view_mean(estimate->view, step->value) - (ally ? 100 * ally->temp_hp : 0)));
}

/* Percentages of a turn, for each turn that it lasts. */
static int worth_of_conditions(const Estimate *estimate, int conditions)
{
    static const int shares[CONDITIONS] = {
        [BLINDED] = 45,    [CHARMED] = 30,    [FRIGHTENED] = 30,  [GRAPPLED] = 15, [INCAPACITATED] = 100,
        [INVISIBLE] = -45, [PARALYZED] = 150, [PETRIFIED] = 200,  [POISONED] = 30, [PRONE] = 15,
        [RESTRAINED] = 45, [STUNNED] = 125,   [UNCONSCIOUS] = 150};
    int share = 0;
    FOR_BITS (condition, conditions)
        share += shares[condition];
    return estimate->sighting.foe && !estimate->sighting.fighting
               ? 0
               : help(estimate, -percent(min_of(share, 200), turn_worth(estimate)));
}

static int worth_of_modifier(const Estimate *estimate, const Node *modifier)
{
    enum { SHARE = 20 };
    int turned = modifier->modifier.rolls == BIT(ROLL_ATTACKED) ? -1 : 1, sign = 1;
    if (modifier->kind == MODIFIER_bonus || modifier->kind == MODIFIER_ac || modifier->kind == MODIFIER_speed)
        sign = sign_of(view_mean(estimate->view, modifier->modifier.value));
    else if (modifier->kind == MODIFIER_rule)
        sign = modifier->modifier.value < RULE_NEVER_PROVOKES ? -1 : 0;
    else if (modifier->kind == MODIFIER_disadvantage || modifier->kind == MODIFIER_fails ||
             modifier->kind == MODIFIER_vulnerability)
        sign = -1;
    return help(estimate, percent(SHARE * sign * turned, turn_worth(estimate)));
}

static int worth_of_lasting(Estimate *estimate, const Node *step, int conditions)
{
    const Lasting *lasting = &step->lasting;
    const Content *content = view_content(estimate->view);
    if (view_is_under(estimate->view, estimate->target, step) ||
        (lasting->concentration && view_self(estimate->view)->concentrating))
        return 0;
    int worth = worth_of_conditions(estimate, (conditions | lasting->also) & ~estimate->sighting.conditions);
    FOR_NODES (modifier, content, lasting->modifiers)
        worth = percent(100, worth + worth_of_modifier(estimate, modifier));
    FOR_NODES (trigger, content, lasting->triggers)
        worth = percent(100, worth + worth_of_steps(estimate, trigger->trigger.steps));
    int turns = lasting->until || conditions == BIT(PRONE) ? 1
                : lasting->repeat_save || lasting->escape  ? 2
                                                           : 3;
    return turns * worth + worth_of_steps(estimate, lasting->repeat_fail) / 3;
}

WORTH(zone)
{
    int total = 0;
    for (CreatureId id = view_next(estimate->view, NOBODY); id; id = view_next(estimate->view, id)) {
        Estimate each = turned_to(estimate, id);
        if (view_area_takes(estimate->view, estimate->command, step->lasting.area, step->lasting.affects, id))
            total = percent(100, total + worth_of_lasting(&each, step, 0));
    }
    return total;
}

/* Moving is worth something only to one that has no foe in reach. */
static int worth_of_getting_near(const Estimate *estimate, int feet_anyway)
{
    CreatureId foe = nearest_foe(estimate->view);
    return foe && view_feet_to(estimate->view, foe) > view_own_block(estimate->view)->reach + feet_anyway
               ? TOKEN_WORTH
               : 0;
}

static int worth_of_a_bound(const Estimate *estimate)
{
    return worth_of_getting_near(estimate, view_feet_left(estimate->view, estimate->question));
}

WORTH(move)
{
    estimate->extra_feet +=
        best_speed(view_self(estimate->view)) ? view_mean(estimate->view, step->grant.value) / 100 : 0;
    return estimate->extra_feet ? worth_of_a_bound(estimate) : 0;
}

static int worth_of_feature(Estimate *estimate, const Command *command, bool from_here);

WORTH(use)
{
    const View *view = estimate->view;
    const Content *content = view_content(view);
    int best = 0;
    FOR_NODES (name, content, step->grant.value) {
        Command use = {.verb = VERB_USE,
                       .actor = view->self,
                       .with = find_feature(content, view_own_block(view), name->name.key)};
        const Feature *feature = &content->features[use.with];
        FOR_FOES (id, view) {
            Estimate each = turned_to(estimate, feature->aim == AIM_SELF ? view->self : id);
            use.point = (MaybePoint){corner_of(each.sighting.box), true};
            if (feature->usable && (feature->aim == AIM_SELF || feature->area ||
                                    (view_feet_to(view, id) <= best_feet(feature) + estimate->extra_feet &&
                                     view_could_target(view, use.with, id))))
                best = max_of(best, worth_of_feature(&each, &use, false));
        }
    }
    return best;
}

WORTH(raise_ac)
{
    return estimate->question->margin < view_mean(estimate->view, step->value) / 100 ? RESCUE_WORTH : 0;
}

/* clang-format off */
FIXED_WORTH(damage, harm(estimate, mean_damage(estimate->view, step->value, estimate->target)))
FIXED_WORTH(lose_hp, harm(estimate, view_mean(estimate->view, step->value)))
FIXED_WORTH(lower_max_hp, harm(estimate, TOKEN_WORTH))
FIXED_WORTH(drop, harm(estimate, percent(10000, estimate->sighting.hp)))
FIXED_WORTH(kill, harm(estimate, percent(10000, estimate->sighting.hp)) + help(estimate, -TOKEN_WORTH))
FIXED_WORTH(stabilize, estimate->sighting.status == STATUS_DYING ? help(estimate, TOKEN_WORTH) : 0)
FIXED_WORTH(exhaust, harm(estimate, step->value * turn_worth(estimate) / 2))
FIXED_WORTH(condition, worth_of_lasting(estimate, step, step->lasting.conditions))
FIXED_WORTH(effect, worth_of_lasting(estimate, step, step->lasting.conditions))
FIXED_WORTH(grapple, worth_of_lasting(estimate, step, BIT(GRAPPLED)))
FIXED_WORTH(remove, -worth_of_conditions(estimate, step->value & estimate->sighting.conditions))
FIXED_WORTH(succeed, RESCUE_WORTH)
FIXED_WORTH(survive, RESCUE_WORTH)
FIXED_WORTH(reduce_damage, max_of(TOKEN_WORTH, percent(100, view_mean(estimate->view, step->value))))
FIXED_WORTH(push, harm(estimate, TOKEN_WORTH))
FIXED_WORTH(pull, view_feet_to(estimate->view, estimate->target) > FEET_PER_SQUARE ? harm(estimate, TOKEN_WORTH) : 0)
FIXED_WORTH(teleport, worth_of_a_bound(estimate))
FIXED_WORTH(leap, worth_of_a_bound(estimate))
FIXED_WORTH(dash, worth_of_a_bound(estimate))

/* Bookkeeping, and the standard actions, which habits.c chooses by rule rather than by worth. */
FIXED_WORTH(end, 0)
FIXED_WORTH(end_effect, 0)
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

static int worth_of_steps(Estimate *estimate, NodeRef steps)
{
    if (!steps || estimate->depth == DEEPEST)
        return 0;
    int total = 0;
    estimate->depth++;
    for (const Node *step = node_of(estimate, steps); steps;
         steps = step->next, step = node_of(estimate, steps))
        total = percent(100, total + worths[step->kind](estimate, step));
    estimate->depth--;
    return total;
}

static int worth_of_feature(Estimate *estimate, const Command *command, bool from_here)
{
    const Feature *feature = &view_content(estimate->view)->features[command->with];
    estimate->command = command;
    if (feature->area)
        return worth_over_area(estimate, feature->area, feature->moments ? 0 : feature->test, feature->steps);
    if (!feature->attack)
        return worth_of_steps(estimate, feature->steps);
    Forecast forecast = view_forecast_attack(estimate->view, command->with, estimate->target, from_here);
    estimate->attack = &forecast;
    int damage = harm(estimate, mean_damage(estimate->view, feature->damage, estimate->target));
    int worth =
        percent(forecast.hit + forecast.critical / 2, damage + worth_of_steps(estimate, feature->on_hit)) +
        worth_of_steps(estimate, feature->steps);
    estimate->attack = NULL;
    return worth;
}

int worth_of_use(const View *view, const Question *question, const Command *command, bool from_here)
{
    CreatureId about = question->kind == ASK_FEATURE && question->other ? question->other : view->self;
    Estimate estimate = {
        .view = view, .question = question, .target = command->target ? command->target : about};
    estimate.sighting = view_sighting(view, estimate.target);
    return worth_of_feature(&estimate, command, from_here);
}
