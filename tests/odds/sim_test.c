#include <math.h>

#include "support.h"

enum { DUEL_HP = 30 };

/* The chance of each amount of damage from one attack at +5 against AC 12, added to `before`. */
static void add_attack(const double before[DUEL_HP + 1], int sides, int bonus, double after[DUEL_HP + 1])
{
    memset(after, 0, (DUEL_HP + 1) * sizeof *after);
    for (int dealt = 0; dealt <= DUEL_HP; dealt++) {
        after[dealt] += before[dealt] * 6 / 20;
        for (int a = 1; a <= sides; a++) {
            after[min_of(DUEL_HP, dealt + a + bonus)] += before[dealt] * 13 / 20 / sides;
            for (int b = 1; b <= sides; b++)
                after[min_of(DUEL_HP, dealt + a + b + bonus)] += before[dealt] / 20 / sides / sides;
        }
    }
}

/* The two deal damage independently, so A wins in the round that it finishes B, if B has not finished it. */
static double solve_duel(void)
{
    double by_a[DUEL_HP + 1] = {1}, by_b[DUEL_HP + 1] = {1}, between[DUEL_HP + 1], wins = 0;
    for (int round = 0; round < 100; round++) {
        double finished = by_a[DUEL_HP];
        add_attack(by_a, 6, 4, between);
        add_attack(between, 6, 4, by_a);
        wins += (by_a[DUEL_HP] - finished) * (1 - by_b[DUEL_HP]);
        add_attack(by_b, 8, 5, between);
        memcpy(by_b, between, sizeof by_b);
    }
    return wins;
}

TEST(a_duel_matches_its_exact_solution)
{
    fray_scenario *scenario = scenario_of(
        "order: [a, b]\n"
        "creatures:\n"
        "- {id: a, ac: 12, hp: 30, multiattack: 2, actions: {id: x, attack: melee, to_hit: 5, damage: 1d6+4 "
        "fire}}\n"
        "- {id: b, ac: 12, hp: 30, actions: {id: x, attack: melee, to_hit: 5, damage: 1d8+5 fire}}\n"
        "sides:\n"
        "- {tactics: simple, members: {creature: a, at: [0, 0]}}\n"
        "- {tactics: simple, members: {creature: b, at: [1, 0]}}\n");
    fray_report *report = simulated(scenario, 200000, 0);
    double exact = solve_duel(), found = fray_report_win(report, 0).p;
    print_message("exact %.4f, simulated %.4f\n", exact, found);
    assert_true(fabs(exact - 0.899) < 0.0005);
    assert_true(fabs(found - exact) < 0.0025);
    fray_report_free(report);
    fray_scenario_free(scenario);
}

static char *report_text(const fray_scenario *scenario, uint64_t trials, int threads)
{
    fray_report *report = simulated(scenario, trials, threads);
    char *text = fray_report_json(report);
    fray_report_free(report);
    return text;
}

TEST(the_report_is_the_same_at_any_thread_count)
{
    fray_scenario *scenario = scenario_at("../examples/ambush.yaml");
    assert_same_text(report_text(scenario, 201, 1), report_text(scenario, 201, 2));
    assert_same_text(report_text(scenario, 201, 1), report_text(scenario, 201, 7));
    fray_scenario_free(scenario);
}

TEST(equal_sides_win_equally_often)
{
    fray_scenario *scenario =
        scenario_of("sides: [[{creature: guard, count: 3}], [{creature: guard, count: 3}]]");
    fray_report *report = simulated(scenario, 20000, 0);
    assert_true(fabs(fray_report_win(report, 0).p - 0.5) < 0.015);
    fray_report_free(report);
    fray_scenario_free(scenario);
}

TEST(a_fight_that_cannot_end_is_a_draw)
{
    fray_scenario *scenario = scenario_of(
        "{map: {rows: ['.#.']}, sides: [[{creature: guard, at: [0, 0]}], [{creature: wolf, at: [2, 0]}]]}");
    fray_report *report = simulated(scenario, 100, 1);
    fray_chance win = fray_report_win(report, 0);
    assert_true(win.p == 0 && fray_report_win(report, 1).p == 0);
    assert_true(fabs(win.high - 0.037) < 0.0005); /* Wilson, for 0 in 100 */
    fray_report_free(report);
    fray_scenario_free(scenario);
}

TEST(the_report_names_what_is_not_run)
{
    fray_scenario *scenario = scenario_of(
        "sides: [[{creature: guard, gains: {name: Luck, missing: all of it}}], [{creature: guard}]]");
    char *text = report_text(scenario, 1, 1);
    assert_contains(text, "Guard: Luck is not run (missing: all of it)");
    fray_free(text);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_duel_matches_its_exact_solution),
        cmocka_unit_test(the_report_is_the_same_at_any_thread_count),
        cmocka_unit_test(equal_sides_win_equally_often),
        cmocka_unit_test(a_fight_that_cannot_end_is_a_draw),
        cmocka_unit_test(the_report_names_what_is_not_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
