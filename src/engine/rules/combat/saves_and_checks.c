#include "engine/rules/combat/saves_and_checks.h"

#include "engine/board/lines.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/senses/senses.h"
#include "engine/rules/turns/turns.h"

static const ModifierSet TEST_KINDS = BIT64(MODIFIER_advantage) | BIT64(MODIFIER_disadvantage) |
                                      BIT64(MODIFIER_fails) | BIT64(MODIFIER_succeeds);

int cover_bonus(Cover cover)
{
    return cover == COVER_HALF ? 2 : cover == COVER_THREE_QUARTERS ? 5 : 0;
}

int roll_d20(Fight *fight, CreatureId who, fray_edge edge, uint16_t faces[2])
{
    faces[0] = (uint16_t)roll_die(fight, 20);
    faces[1] = edge == FRAY_STRAIGHT ? 0 : (uint16_t)roll_die(fight, 20);
    if ((faces[0] == 1 || faces[1] == 1) && has_rule(creature(fight, who), RULE_REROLLS_ONES))
        faces[faces[0] != 1] = (uint16_t)roll_die(fight, 20);
    return fray_d20_kept(edge, faces[0], faces[1]);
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

static TestOdds odds_with(const Fight *fight, const D20Test *test, int ability, int skill)
{
    const Block *block = block_of(fight, test->who);
    MomentDetails now = {.feature = test->cause,
                         .abilities = ability < 0 ? 0 : BIT(ability),
                         .skills = skill < 0 ? 0 : BIT(skill),
                         .conditions = test->conditions};
    Modifiers found = {0};
    ModifierQuery query = query_for(test, &now, TEST_KINDS);
    now.rolls = (uint16_t)query.rolls;
    now.first = test->first;
    gather(fight, &query, &found);
    if (test->roll == ROLL_SAVE && test->other)
        gather(fight,
               &(ModifierQuery){.bearer = test->other,
                                .other = test->who,
                                .kinds = TEST_KINDS,
                                .rolls = BIT(ROLL_SAVED_AGAINST),
                                .now = &now},
               &found);
    int modifier = test->roll == ROLL_INITIATIVE ? block_initiative(block)
                   : skill >= 0                  ? skill_of(fight, test->who, skill)
                   : ability < 0                 ? 0
                   : is_check(test->roll)        ? modifier_of(fight, test->who, ability)
                                                 : save_of(fight, test->who, ability);
    return (TestOdds){fray_edge_of((found.kinds & BIT64(MODIFIER_advantage)) || test->advantage,
                                   (found.kinds & BIT64(MODIFIER_disadvantage)) || test->disadvantage),
                      modifier + (ability == DEX ? cover_bonus(test->cover) : 0),
                      (found.kinds & BIT64(MODIFIER_fails)) || test->fails,
                      (found.kinds & BIT64(MODIFIER_succeeds)) || test->succeeds,
                      now.abilities,
                      now.skills};
}

static int promise_of(TestOdds odds)
{
    enum { EDGE_WORTH = 4, CERTAIN = 1000 };
    return odds.modifier + EDGE_WORTH * ((odds.edge == FRAY_ADVANTAGE) - (odds.edge == FRAY_DISADVANTAGE)) +
           CERTAIN * (2 * odds.succeeds - odds.fails);
}

TestOdds assess_test(const Fight *fight, const D20Test *test)
{
    if (!test->skills && !test->abilities)
        return odds_with(fight, test, -1, -1);
    TestOdds best = {0};
    FOR_BITS (choice, test->skills ? test->skills : test->abilities) {
        TestOdds odds = test->skills ? odds_with(fight, test, (int)ability_of_skill(choice), choice)
                                     : odds_with(fight, test, choice, -1);
        if (!best.abilities || promise_of(odds) > promise_of(best))
            best = odds;
    }
    return best;
}

TestResult roll_test(Fight *fight, const D20Test *test, int *kept_face)
{
    TestOdds odds = assess_test(fight, test);
    MomentDetails now = {.feature = test->cause,
                         .abilities = odds.abilities,
                         .skills = odds.skills,
                         .conditions = test->conditions};
    uint16_t faces[2] = {0};
    Modifiers found = {.bonus = odds.modifier};
    fray_test_result result = {0, odds.succeeds};
    bool rolled = !odds.fails && !odds.succeeds;
    int face = rolled ? roll_d20(fight, test->who, odds.edge, faces) : 0;
    if (rolled) {
        ModifierQuery query = query_for(
            test, &now, BIT64(MODIFIER_bonus) | BIT64(MODIFIER_least_roll) | BIT64(MODIFIER_least_total));
        now.rolls = (uint16_t)query.rolls;
        now.face = (uint8_t)face;
        query.roller = fight;
        gather(fight, &query, &found);
        face = max_of(face, found.least);
        result = fray_d20_test(
            face, found.least_total ? max_of(found.bonus, found.least_total - face) : found.bonus, test->dc);
    }

    EMIT_NOTE(fight, test, .who = test->who, .with = test->cause,
              .faces = {faces, rolled * (odds.edge == FRAY_STRAIGHT ? 1 : 2)},
              .d20 = {(int32_t)test->roll, odds.abilities, odds.skills, (int32_t)odds.edge, found.bonus,
                      result.total, test->dc, odds.abilities == BIT(DEX) ? (int32_t)test->cover : COVER_NONE,
                      test->dc ? result.success : OUTCOME_NONE});
    now.succeeded = result.success;
    now.margin = result.total - test->dc;
    if (rolled && test->dc && !now.succeeded)
        fire(fight, WHEN_FAILS_ROLL, test->who, test->other, &now);
    if (is_check(test->roll))
        fire(fight, WHEN_CHECKS, test->who, test->other, &now);
    else if (!now.succeeded)
        fire(fight, WHEN_FAILS_SAVE, test->who, test->other, &now);
    if (!is_check(test->roll))
        fire(fight, WHEN_SAVES, test->who, test->other, &now);
    if (kept_face)
        *kept_face = now.face;
    return (TestResult){now.succeeded, now.margin, odds.abilities};
}

static int dc_of_save(const Fight *fight, const Scope *scope, const Node *save)
{
    const Creature *source = creature(fight, scope->source);
    return has_rule(source, RULE_USES_MASTERS_DC) && source->master
               ? block_spell_dc(true_block_of(fight, source->master))
               : max_of(1, fixed_amount(fight, scope, save->test.dc));
}

TestResult roll_step_save(Fight *fight, const Scope *scope, const Node *save)
{
    D20Test test = {.who = scope->target,
                    .other = scope->source,
                    .cause = scope->feature,
                    .roll = ROLL_SAVE,
                    .abilities = save->test.with,
                    .dc = dc_of_save(fight, scope, save),
                    .conditions = save->test.conditions,
                    .first = scope->first,
                    .advantage = save->test.advantage && holds(fight, scope, save->test.advantage),
                    .disadvantage = save->test.disadvantage && holds(fight, scope, save->test.disadvantage),
                    .fails = save->test.fails && holds(fight, scope, save->test.fails),
                    .succeeds = save->test.succeeds && holds(fight, scope, save->test.succeeds)};
    if ((test.abilities & BIT(DEX)) && !save->test.no_cover)
        test.cover = cover_from(fight, scope->origin, scope->target);
    return roll_test(fight, &test, NULL);
}

static void run_outcome(Fight *fight, Scope *scope, const Node *step, TestResult result)
{
    MomentDetails now = *scope->now, *outer = scope->now;
    bool evades = step->test.half && result.abilities == BIT(DEX) &&
                  has_rule(creature(fight, scope->target), RULE_EVASION);
    int halves = (result.success ? step->test.half || is_potent_cantrip(fight, scope) : 2) - evades;
    if (halves > 0)
        add_damage(fight, scope, step->test.damage);
    if (halves == 1)
        halve(scope->pending);

    now.margin = result.margin;
    scope->now = &now;
    run_steps(fight, scope, result.success ? step->test.success : step->test.fail);
    deal_pending(fight, scope);
    now.margin = outer->margin;
    *outer = now;
    scope->now = outer;
}

void run_save(Fight *fight, Scope *scope, const Node *step)
{
    bool moot = creature(fight, scope->target)->status != STATUS_UP &&
                is_present(creature(fight, scope->source)) && is_decided(fight);
    if (moot && !scope->rolled_save)
        return;
    TestResult result = scope->rolled_save ? *scope->rolled_save : roll_step_save(fight, scope, step);
    scope->rolled_save = NULL;
    scope->save_abilities = step->test.with;
    scope->dc = dc_of_save(fight, scope, step);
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
