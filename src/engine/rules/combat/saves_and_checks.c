#include "engine/rules/combat/saves_and_checks.h"

#include "engine/board/lines.h"
#include "engine/rules/combat/abilities.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/senses/cover.h"
#include "engine/rules/turns/turns.h"

static const ModifierSet TEST_KINDS = BIT64(MODIFIER_advantage) | BIT64(MODIFIER_disadvantage) |
                                      BIT64(MODIFIER_fails) | BIT64(MODIFIER_succeeds) |
                                      BIT64(MODIFIER_no_advantage);

enum { NO_SKILL = -1 };

int cover_bonus(Cover cover)
{
    enum { HALF_COVER_BONUS = 2, THREE_QUARTERS_COVER_BONUS = 5 };
    if (cover == COVER_HALF)
        return HALF_COVER_BONUS;
    return cover == COVER_THREE_QUARTERS ? THREE_QUARTERS_COVER_BONUS : 0;
}

int roll_d20(Fight *fight, CreatureId who, fray_edge edge, uint16_t faces[2])
{
    faces[0] = (uint16_t)roll_die(fight, D20);
    faces[1] = 0;
    if (edge != FRAY_STRAIGHT)
        faces[1] = (uint16_t)roll_die(fight, D20);
    if (has_rule(creature(fight, who), RULE_REROLLS_ONES)) {
        if (faces[0] == 1)
            faces[0] = (uint16_t)roll_die(fight, D20);
        else if (faces[1] == 1)
            faces[1] = (uint16_t)roll_die(fight, D20);
    }
    return fray_d20_kept(edge, faces[0], faces[1]);
}

int total_of_d20(const D20Roll *roll)
{
    int face = fray_d20_kept(roll->edge, roll->faces[0], roll->faces[1]);
    int total = max_of(face, roll->least_face) + roll->bonus;
    return roll->least_total ? max_of(total, roll->least_total) : total;
}

bool is_potent_cantrip(const Fight *fight, const Scope *scope)
{
    return scope->casting && !feature_at(fight, scope->casting->spell)->spell.level &&
           has_rule(creature(fight, scope->source), RULE_POTENT_CANTRIPS);
}

static bool is_check(Roll roll)
{
    return roll == ROLL_CHECK || roll == ROLL_INITIATIVE;
}

static ModifierQuery query_for(const D20Test *test, MomentDetails *now, ModifierSet kinds)
{
    return (ModifierQuery){.bearer = test->who,
                           .other = test->other,
                           .kinds = kinds,
                           .rolls = BIT(test->roll) | BIT(is_check(test->roll) ? ROLL_CHECK : ROLL_SAVE),
                           .now = now};
}

static int modifier_for(const Fight *fight, const D20Test *test, int ability, int skill)
{
    if (test->roll == ROLL_INITIATIVE)
        return block_initiative(block_of(fight, test->who));
    if (skill != NO_SKILL)
        return skill_of(fight, test->who, skill);
    if (ability == NO_ABILITY)
        return 0;
    if (is_check(test->roll))
        return modifier_of(fight, test->who, ability);
    return save_of(fight, test->who, ability);
}

static TestOdds odds_with(const Fight *fight, const D20Test *test, int ability, int skill)
{
    MomentDetails now = {.feature = test->cause,
                         .abilities = ability == NO_ABILITY ? 0 : BIT(ability),
                         .skills = skill == NO_SKILL ? 0 : BIT(skill),
                         .conditions = test->conditions,
                         .first = test->first};
    Modifiers found = {0};
    ModifierQuery query = query_for(test, &now, TEST_KINDS);
    now.rolls = (uint16_t)query.rolls;
    gather(fight, &query, &found);
    if (test->roll == ROLL_SAVE && test->other)
        gather(fight,
               &(ModifierQuery){.bearer = test->other,
                                .other = test->who,
                                .kinds = TEST_KINDS,
                                .rolls = BIT(ROLL_SAVED_AGAINST),
                                .now = &now},
               &found);
    int modifier = modifier_for(fight, test, ability, skill);
    if (ability == DEX)
        modifier += cover_bonus(test->cover);
    bool hindered = was_found(&found, MODIFIER_disadvantage) || test->disadvantage;
    bool favoured = (was_found(&found, MODIFIER_advantage) || test->advantage) &&
                    !was_found(&found, MODIFIER_no_advantage);
    bool is_object = block_of(fight, test->who)->object; /* which has no scores to roll with */
    return (TestOdds){.edge = fray_edge_of(favoured, hindered),
                      .hindered = hindered,
                      .modifier = modifier,
                      .fails = was_found(&found, MODIFIER_fails) || test->fails || is_object,
                      .succeeds = was_found(&found, MODIFIER_succeeds) || test->succeeds,
                      .abilities = now.abilities,
                      .skills = now.skills};
}

/* Ranks the abilities or skills that a creature can choose among. */
static int worth_of_odds(TestOdds odds)
{
    enum { EDGE_WORTH = 4, SURE_SUCCESS = 2000, SURE_FAILURE = -1000 };
    int worth = odds.modifier + EDGE_WORTH * edge_sign(odds.edge);
    if (odds.succeeds)
        worth += SURE_SUCCESS;
    if (odds.fails)
        worth += SURE_FAILURE;
    return worth;
}

TestOdds assess_test(const Fight *fight, const D20Test *test)
{
    int choices = test->skills ? test->skills : test->abilities;
    if (!choices)
        return odds_with(fight, test, NO_ABILITY, NO_SKILL);
    TestOdds best = {0};
    FOR_BITS (choice, choices) {
        TestOdds odds;
        if (test->skills)
            odds = odds_with(fight, test, (int)ability_of_skill(choice), choice);
        else
            odds = odds_with(fight, test, choice, NO_SKILL);
        if (!best.abilities || worth_of_odds(odds) > worth_of_odds(best))
            best = odds;
    }
    return best;
}

/* Rolls the d20 and the dice of any bonus into `roll`. */
static void roll_with_bonuses(Fight *fight, const D20Test *test, MomentDetails *now, D20Roll *roll)
{
    static const ModifierSet KINDS =
        BIT64(MODIFIER_bonus) | BIT64(MODIFIER_least_roll) | BIT64(MODIFIER_least_total);
    now->face = (uint8_t)roll_d20(fight, test->who, roll->edge, roll->faces);
    ModifierQuery query = query_for(test, now, KINDS);
    now->rolls = (uint16_t)query.rolls;
    query.roller = fight;
    Modifiers found = {0};
    gather(fight, &query, &found);
    roll->bonus += found.bonus;
    roll->least_face = found.least;
    roll->least_total = found.least_total;
    now->d20 = roll;
}

/* Whatever answers these moments may still change the result. */
static void let_features_answer(Fight *fight, const D20Test *test, MomentDetails *now)
{
    /* A success gains nothing from a higher face, unless it is a death save. */
    bool could_gain =
        now->d20 && now->face < D20 && (!test->dc || (test->roll == ROLL_DEATH_SAVE && now->succeeded));
    if (now->d20 && test->dc && !now->succeeded)
        fire(fight, WHEN_FAILS_ROLL, test->who, test->other, now);
    if (has_listeners(fight, WHEN_ROLLS_DICE, test->who) && could_gain)
        fire_listeners(fight, WHEN_ROLLS_DICE, test->who, test->other, now);
    if (is_check(test->roll)) {
        fire(fight, WHEN_CHECKS, test->who, test->other, now);
        return;
    }
    if (!now->succeeded)
        fire(fight, WHEN_FAILS_SAVE, test->who, test->other, now);
    fire(fight, WHEN_SAVES, test->who, test->other, now);
}

TestResult roll_test(Fight *fight, const D20Test *test, int *kept_face)
{
    TestOdds odds = assess_test(fight, test);
    MomentDetails now = {.feature = test->cause,
                         .level = test->level,
                         .alone = test->alone,
                         .succeeded = odds.succeeds,
                         .abilities = odds.abilities,
                         .skills = odds.skills,
                         .conditions = test->conditions};
    D20Roll roll = {.who = test->who,
                    .edge = odds.edge,
                    .bonus = odds.modifier,
                    .dc = test->dc,
                    .hindered = odds.hindered};
    int total = 0;
    if (!odds.fails && !odds.succeeds) {
        roll_with_bonuses(fight, test, &now, &roll);
        total = total_of_d20(&roll);
        now.succeeded = total >= test->dc;
    }
    now.margin = total - test->dc;
    Outcome outcome = now.succeeded ? OUTCOME_SUCCESS : OUTCOME_FAILURE;
    EMIT_NOTE(fight, test, .who = test->who, .with = test->cause,
              .faces = {roll.faces, now.d20 ? d20_count(odds.edge) : 0},
              .d20 = {.roll = (int32_t)test->roll,
                      .abilities = odds.abilities,
                      .skills = odds.skills,
                      .edge = (int32_t)odds.edge,
                      .bonus = roll.bonus,
                      .total = total,
                      .against = test->dc,
                      .cover = odds.abilities == BIT(DEX) ? (int32_t)test->cover : COVER_NONE,
                      .outcome = test->dc ? (int32_t)outcome : OUTCOME_NONE});
    let_features_answer(fight, test, &now);
    bool is_telling = test->roll == ROLL_SAVE && now.d20 && odds.abilities;
    if (is_telling && test->other && are_enemies(fight, test->who, test->other))
        EMIT(fight, withstands, .who = test->who,
             .d20 = {.abilities = odds.abilities,
                     .outcome = now.succeeded ? OUTCOME_SUCCESS : OUTCOME_FAILURE});
    if (kept_face)
        *kept_face = now.face;
    return (TestResult){.success = now.succeeded,
                        .shrugged_off = now.absorbed,
                        .margin = now.margin,
                        .abilities = odds.abilities};
}

static int dc_of_save(const Fight *fight, const Scope *scope, const Node *save)
{
    const Creature *source = creature(fight, scope->source);
    if (has_rule(source, RULE_USES_MASTERS_DC) && source->master)
        return block_spell_dc(true_block_of(fight, source->master));
    return max_of(1, fixed_amount(fight, scope, save->test.dc));
}

D20Test test_of_save(const Fight *fight, const Scope *scope, const Node *save)
{
    D20Test test = {.who = scope->target,
                    .other = scope->source,
                    .cause = scope->feature,
                    .roll = ROLL_SAVE,
                    .abilities = save->test.with,
                    .dc = dc_of_save(fight, scope, save),
                    .conditions = save->test.conditions,
                    .first = scope->first,
                    .alone = scope->casting && is_aimed_at_one(fight, scope),
                    .level = casting_level(scope),
                    .advantage = save->test.advantage && holds(fight, scope, save->test.advantage),
                    .disadvantage = save->test.disadvantage && holds(fight, scope, save->test.disadvantage),
                    .fails = save->test.fails && holds(fight, scope, save->test.fails),
                    .succeeds = is_spared_by_zone(fight, scope->effect, scope->target) ||
                                (save->test.succeeds && holds(fight, scope, save->test.succeeds))};
    if ((test.abilities & BIT(DEX)) && !save->test.no_cover)
        test.cover = cover_from(fight, scope->origin, scope->target);
    return test;
}

TestResult roll_step_save(Fight *fight, const Scope *scope, const Node *save)
{
    D20Test test = test_of_save(fight, scope, save);
    return roll_test(fight, &test, NULL);
}

typedef enum { TAKES_NONE, TAKES_HALF, TAKES_ALL } DamageTaken;

static DamageTaken damage_taken(const Fight *fight, const Scope *scope, const Node *step, TestResult result)
{
    bool evades = step->test.half && result.abilities == BIT(DEX) &&
                  has_rule(creature(fight, scope->target), RULE_EVASION);
    if (result.success && is_spared_by_zone(fight, scope->effect, scope->target))
        return TAKES_NONE;
    if (evades)
        return result.success ? TAKES_NONE : TAKES_HALF;
    if (!result.success)
        return TAKES_ALL;
    return step->test.half || is_potent_cantrip(fight, scope) ? TAKES_HALF : TAKES_NONE;
}

static void run_outcome(Fight *fight, Scope *scope, const Node *step, TestResult result)
{
    MomentDetails now = *scope->now, *outer = scope->now;
    DamageTaken taken = damage_taken(fight, scope, step, result);
    if (taken != TAKES_NONE)
        add_damage(fight, scope, step->test.damage);
    if (taken == TAKES_HALF)
        halve(scope->pending);

    /* The steps see this roll's margin, and all else that they change carries back out. */
    now.margin = result.margin;
    scope->now = &now;
    run_rest_of_outcome(fight, scope, result.success ? step->test.success : step->test.fail);
    deal_pending(fight, scope);
    now.margin = outer->margin;
    *outer = now;
    scope->now = outer;
}

void run_save(Fight *fight, Scope *scope, const Node *step)
{
    /* Once the fight is decided, the fallen make no more saves. */
    bool moot = creature(fight, scope->target)->status != STATUS_UP &&
                is_present(creature(fight, scope->source)) && is_decided(fight);
    if (moot && !scope->rolled_save)
        return;
    TestResult result = scope->rolled_save ? *scope->rolled_save : roll_step_save(fight, scope, step);
    scope->rolled_save = NULL;
    scope->save_abilities = step->test.with;
    scope->dc = dc_of_save(fight, scope, step);
    if (!result.shrugged_off)
        run_outcome(fight, scope, step, result);
}

/* A check is made by the one who acts, where a save is made by the target. */
void run_check(Fight *fight, Scope *scope, const Node *step)
{
    D20Test test = {.who = scope->self,
                    .other = scope->target,
                    .cause = scope->feature,
                    .roll = ROLL_CHECK,
                    .skills = step->test.with,
                    .dc = max_of(1, fixed_amount(fight, scope, step->test.dc))};
    run_outcome(fight, scope, step, roll_test(fight, &test, NULL));
}

void run_chosen_check(Fight *fight, Scope *scope, const Node *step)
{
    if (scope->command && scope->command->skills)
        roll_test(fight,
                  &(D20Test){.who = scope->self,
                             .cause = scope->feature,
                             .roll = ROLL_CHECK,
                             .skills = scope->command->skills,
                             .dc = scope->command->dc},
                  NULL);
}
