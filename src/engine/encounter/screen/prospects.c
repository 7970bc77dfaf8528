/* It walks the steps that run at once, and weighs each branch by its chance. */
#include "engine/encounter/screen/prospects.h"

#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/combat/abilities.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/senses/senses.h"
#include "engine/view/forecast.h"
#include "engine/view/knowledge.h"

typedef struct {
    const Fight *fight;
    View view;
    CreatureId target;
    int supposed_ac;
    bool has_rolled;
    Prospect prospect;
} Reckoning;

/* One way that things may go. */
typedef struct {
    double chance;
    bool critical, halved;
    bool has_bonus; /* an earlier part of this damage has had the dealer's bonuses */
    int type;       /* that "same" stands for */
    int depth;      /* shared steps may run each other */
} Branch;

static Branch with_chance(Branch branch, double chance)
{
    branch.chance *= chance;
    return branch;
}

static double mean_of_dice(const Fight *fight, const Scope *scope, NodeRef ref)
{
    const Amount *amount = &node_at(fight, ref)->amount;
    double mean = (double)amount->mean / HUNDREDTHS - amount->flat;
    if (amount->varies && amount->each)
        mean += times_each(fight, scope, amount) * mean_of_dice(fight, scope, amount->each);
    if (amount->varies && amount->by)
        mean += mean_of_dice(fight, scope, chosen_row(fight, scope, amount));
    return mean;
}

/* A roll is odd half of the time, and is then rounded down. */
static double half_of(double mean, bool is_rolled)
{
    return is_rolled ? (mean - 0.5) / 2 : (int)(mean / 2);
}

static Modifiers damage_modifiers(const Fight *fight, const Scope *scope, ModifierSet kinds, int type)
{
    MomentDetails now = *scope->now;
    now.first = scope->first;
    now.damage = &(DamageByType){.types = BIT(type)};
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = scope->self,
                            .other = scope->target,
                            .knower = scope->knower,
                            .kinds = kinds,
                            .rolls = BIT(ROLL_DAMAGE),
                            .now = &now},
           &found);
    return found;
}

static void count_part(Reckoning *sum, const Scope *scope, NodeRef amount, int type, int bonus,
                       Branch *branch)
{
    const Fight *fight = sum->fight;
    if (!branch->has_bonus && scope->self == scope->source && scope->self != scope->target)
        bonus += damage_modifiers(fight, scope, BIT64(MODIFIER_bonus), type).bonus;
    branch->has_bonus = true;
    double mean = (double)mean_amount(fight, scope, amount) / HUNDREDTHS + bonus;
    if (branch->critical)
        mean += mean_of_dice(fight, scope, amount);
    if (branch->halved)
        mean = half_of(mean, has_dice(fight, amount));
    double share = view_damage_share(&sum->view, sum->target, type);
    mean = share > 0 && share < 1 ? half_of(mean, has_dice(fight, amount)) : mean * share;
    if (mean > 0 && scope->target == sum->target)
        sum->prospect.told.damage += branch->chance * mean;
}

static void count_damage(Reckoning *sum, const Scope *scope, NodeRef parts, Branch *branch)
{
    FOR_NODES (part, sum->fight->content, parts) {
        int type = part->part.type == DAMAGE_SAME ? branch->type : part->part.type;
        if (scope->casting && !scope->effect)
            type = spell_damage_type(sum->fight, scope->source, scope->target, scope->feature, type);
        count_part(sum, scope, part->part.amount, type, 0, branch);
    }
}

/* The first part is the weapon's own, which modifiers can change. */
static void count_hit(Reckoning *sum, const Scope *scope, NodeRef parts, Branch *branch)
{
    const Fight *fight = sum->fight;
    if (!parts)
        return;
    const Node *first = node_at(fight, parts);
    Modifiers found =
        damage_modifiers(fight, scope, BIT64(MODIFIER_weapon_dice) | BIT64(MODIFIER_damage_as), branch->type);
    NodeRef amount = found.weapon_dice ? found.weapon_dice : first->part.amount;
    if (found.damage_as)
        branch->type = found.damage_as - 1;
    int bonus = weapon_bonus(fight, scope->self, scope->feature, scope->target) +
                ability_correction(fight, scope->self, scope->now, amount);
    count_part(sum, scope, amount, branch->type, bonus, branch);
    count_damage(sum, scope, first->next, branch);
}

static void count_steps(Reckoning *sum, const Scope *scope, NodeRef steps, Branch branch);

static void count_triggers(Reckoning *sum, const Scope *scope, NodeRef triggers, Branch branch)
{
    FOR_NODES (node, sum->fight->content, triggers) {
        if (has_moment(node->trigger.moments, scope->now->moment) && hears(node->trigger.others, false) &&
            holds(sum->fight, scope, node->trigger.test))
            count_steps(sum, scope, node->trigger.steps, branch);
    }
}

/* No one turns down what costs nothing, such as Sneak Attack. */
static bool is_a_free_rider(const Feature *feature, Moment moment)
{
    return has_moment(feature->timing.moments, moment) && hears((int)feature->timing.whose, false) &&
           feature->cost == COST_FREE && feature->kind != KIND_SPELL && !feature->limits.uses &&
           !feature->limits.pool && !feature->options.index;
}

/* What the attacker's traits, and the effects on it, add at a moment of its attack. */
static void count_riders(Reckoning *sum, const Scope *attack, Moment moment, Branch branch)
{
    const Fight *fight = sum->fight;
    attack->now->moment = (uint8_t)moment;
    branch.has_bonus = true;
    FOR_OWN_IN (ref, fight, attack->self, FEATURES_WITH_TRIGGERS) {
        const Feature *feature = feature_at(fight, ref);
        Scope scope = *attack;
        scope.feature = ref;
        scope.casting = NULL;
        if (check_available(fight, scope.self, ref) != ACCEPTED)
            continue;
        count_triggers(sum, &scope, feature->triggers, branch);
        if (is_a_free_rider(feature, moment) && holds(fight, &scope, feature->aiming.test))
            count_steps(sum, &scope, feature->steps, branch);
    }
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer != attack->self || is_zone(effect) || is_dormant(fight, effect, effect->bearer))
            continue;
        Scope scope = effect_scope(effect, attack->self, attack->target, attack->now);
        scope.knower = attack->knower;
        count_triggers(sum, &scope, lasting_of(fight, effect)->triggers, branch);
    }
}

/* Only the first roll is told of. Returns whether this is it. */
static bool note_roll(Reckoning *sum, const char *roll, double chance)
{
    if (sum->has_rolled)
        return false;
    sum->has_rolled = true;
    sum->prospect.told.roll = roll;
    sum->prospect.told.chance = chance;
    return true;
}

typedef struct {
    double hit, critical;
} HitChances;

static HitChances chances_to_hit(const AttackOdds *odds, int ac)
{
    int hits = 0, criticals = 0;
    for (int first = 1; first <= D20 && !odds->misses; first++) {
        for (int second = 1; second <= D20; second++) {
            fray_attack_result result =
                fray_attack_roll(fray_d20_kept(odds->edge, first, second), odds->modifier,
                                 ac + cover_bonus(odds->cover), odds->critical_from);
            hits += result.hit;
            criticals += result.hit && (result.critical || odds->always_critical);
        }
    }
    return (HitChances){.hit = (double)hits / (D20 * D20), .critical = (double)criticals / (D20 * D20)};
}

typedef struct {
    NodeRef to_hit, damage, on_hit, on_miss;
    bool melee_spell, half;
} Strike;

static HitChances roll_to_hit(Reckoning *sum, const Scope *scope, Strike strike, const AttackOdds *odds)
{
    if (strike.to_hit == ALWAYS_HITS)
        return (HitChances){.hit = !odds->misses};
    bool is_guessed = !view_known_block(&sum->view, sum->target);
    int ac = is_guessed && sum->supposed_ac ? sum->supposed_ac : view_guess_ac(&sum->view, sum->target);
    HitChances chances = chances_to_hit(odds, ac);
    sum->prospect.told.guessed |= is_guessed;
    if (note_roll(sum, "attack", chances.hit)) {
        sum->prospect.attack = *odds;
        sum->prospect.ac = ac;
    }
    return chances;
}

static void count_attack(Reckoning *sum, Scope scope, Strike strike, Branch branch)
{
    const Fight *fight = sum->fight;
    AttackOdds odds = assess_attack(fight, scope, strike.to_hit, strike.melee_spell);
    HitChances chances = roll_to_hit(sum, &scope, strike, &odds);
    int type = node_at(fight, strike.damage)->part.type;
    branch.type = type == DAMAGE_SAME ? DAMAGE_BLUDGEONING : type;
    MomentDetails now = {.feature = scope.feature,
                         .attacker = scope.self,
                         .level = casting_level(&scope),
                         .rolls = BIT(ROLL_ATTACK),
                         .melee = odds.melee,
                         .ranged = !odds.melee,
                         .advantage = odds.edge == FRAY_ADVANTAGE,
                         .disadvantage = odds.edge == FRAY_DISADVANTAGE,
                         .damage = &(DamageByType){.types = BIT(branch.type), .first_type = branch.type}};
    scope.now = &now;
    for (int critical = 0; critical <= 1; critical++) {
        Branch hit = with_chance(branch, critical ? chances.critical : chances.hit - chances.critical);
        now.critical = hit.critical = critical;
        count_hit(sum, &scope, strike.damage, &hit);
        count_riders(sum, &scope, WHEN_HITTING, hit);
        count_steps(sum, &scope, strike.on_hit, hit);
        hit.critical = false;
        count_riders(sum, &scope, WHEN_HITS, hit);
        count_riders(sum, &scope, WHEN_ATTACKS, hit);
    }
    Branch miss = with_chance(branch, 1 - chances.hit), glancing = miss;
    now.critical = false;
    now.missed = glancing.halved = true;
    if (strike.half || is_potent_cantrip(fight, &scope))
        count_damage(sum, &scope, strike.damage, &glancing);
    count_steps(sum, &scope, strike.on_miss, miss);
    count_riders(sum, &scope, WHEN_ATTACKS, miss);
}

static double chance_to_fail(Reckoning *sum, const Scope *scope, const D20Test *test)
{
    if (test->fails || test->succeeds)
        return test->fails;
    sum->prospect.told.guessed |= !view_known_block(&sum->view, sum->target);
    Supposition use = {.feature = scope->feature, .target = sum->target, .source = scope->source};
    double chance = view_chance_to_fail(&sum->view, &use, test->abilities,
                                        test->dc - cover_bonus(test->cover), test->conditions);
    if (test->advantage == test->disadvantage)
        return chance;
    return test->advantage ? chance * chance : chance * (2 - chance);
}

static void count_save(Reckoning *sum, const Scope *scope, const Node *save, Branch branch)
{
    const Fight *fight = sum->fight;
    D20Test test = test_of_save(fight, scope, save);
    double chance = chance_to_fail(sum, scope, &test);
    if (note_roll(sum, "save", chance))
        sum->prospect.told.dc = test.dc;
    bool evades = save->test.half && test.abilities == BIT(DEX) &&
                  view_known_block(&sum->view, sum->target) &&
                  has_rule(creature(fight, sum->target), RULE_EVASION);
    branch.critical = false;
    Branch failure = with_chance(branch, chance), success = with_chance(branch, 1 - chance);
    failure.halved = evades;
    count_damage(sum, scope, save->test.damage, &failure);
    count_steps(sum, scope, save->test.fail, failure);
    count_steps(sum, scope, save->test.success, success);
    success.halved = true;
    if (!evades && (save->test.half || is_potent_cantrip(fight, scope)))
        count_damage(sum, scope, save->test.damage, &success);
}

/* An ally's wounds are known, so no more is promised than it lacks on average. */
static void count_healing(Reckoning *sum, const Scope *scope, const Node *step, Branch branch)
{
    const Fight *fight = sum->fight;
    double mean = (double)mean_amount(fight, scope, step->plain.value) / HUNDREDTHS +
                  spell_bonus(fight, scope->source, scope->feature, casting_level(scope), ROLL_HEALING);
    int most = scope->command && scope->command->amount ? scope->command->amount : MAX_AMOUNT;
    if (step->plain.detail)
        most = min_of(
            most, uses_left(fight, scope->source, pool_named(fight, scope->source, step->plain.detail, 0)));
    const Creature *ally = view_ally(&sum->view, sum->target);
    if (ally)
        most = min_of(most, has_rule(ally, RULE_NO_HEALING) ? 0 : ally->max_hp - ally->hp);
    sum->prospect.told.healing += branch.chance * (mean < most ? mean : most);
}

static void count_shared(Reckoning *sum, Scope scope, FeatureRef feature, Branch branch)
{
    scope.feature = feature;
    scope.casting = NULL;
    count_steps(sum, &scope, feature_at(sum->fight, feature)->steps, branch);
}

static Strike strike_of_step(const Node *step)
{
    return (Strike){.to_hit = step->test.dc,
                    .damage = step->test.damage,
                    .on_hit = step->test.success,
                    .on_miss = step->test.fail,
                    .melee_spell = step->kind == STEP_spell_attack && step->test.with == ATTACK_MELEE,
                    .half = step->test.half};
}

static void count_steps(Reckoning *sum, const Scope *scope, NodeRef steps, Branch branch)
{
    enum { DEEPEST = 8 };
    const Fight *fight = sum->fight;
    if (++branch.depth > DEEPEST || branch.chance <= 0)
        return;
    FOR_NODES (step, fight->content, steps) {
        if (step->kind == STEP_damage || step->kind == STEP_extra_damage)
            count_damage(sum, scope, step->value, &branch);
        else if (step->kind == STEP_heal)
            count_healing(sum, scope, step, branch);
        else if (step->kind == STEP_save)
            count_save(sum, scope, step, branch);
        else if ((step->kind == STEP_attack_roll || step->kind == STEP_spell_attack) && !scope->now->attacker)
            count_attack(sum, *scope, strike_of_step(step), branch);
        else if (step->kind == STEP_if)
            count_steps(sum, scope,
                        holds(fight, scope, step->branch.test) ? step->branch.then : step->branch.otherwise,
                        branch);
        else if (step->kind == STEP_run)
            count_shared(sum, *scope, step->value, branch);
    }
}

/* The odds against an unseen foe would tell how it stands now. A charmed creature's view has its captors as
 * allies, but its player is not told their numbers. */
static bool can_judge(const View *view, CreatureId target)
{
    const Fight *fight = view->fight;
    if (knowledge_of(fight, viewer_at_table(fight->world, view->self), target).how == KNOWN_FULLY)
        return true;
    return can_see(fight, view->self, target) && !view_ally(view, target);
}

Prospect foresee(const Fight *fight, Scope scope, int supposed_ac)
{
    Reckoning sum = {.fight = fight,
                     .view = {fight, scope.knower},
                     .target = scope.target,
                     .supposed_ac = supposed_ac,
                     .prospect.told.roll = "none"};
    if (!can_judge(&sum.view, scope.target))
        return sum.prospect;
    sum.prospect.told.seen = true;
    sum.prospect.told.chance = 1;
    const Feature *feature = feature_at(fight, scope.feature);
    const FeatureAttack *attack = &feature->attack;
    Branch certain = {.chance = 1, .type = DAMAGE_BLUDGEONING};
    if (attack->kind)
        count_attack(&sum, scope,
                     (Strike){.to_hit = attack->to_hit,
                              .damage = attack->damage,
                              .on_hit = attack->on_hit,
                              .on_miss = attack->on_miss},
                     certain);
    count_steps(&sum, &scope, feature->steps, certain);
    return sum.prospect;
}
