/* Fights that cannot end are found out early, and no fight that could end is. */
#include <stdio.h>

#include "odds/sim/trial.h"
#include "support.h"

enum { TRIALS = 6 };

#define WALL "['...#...', '...#...', '...#...']"
#define GUARD "creature: guard"

typedef struct {
    int stalemates[STALEMATE_DEADLOCKED + 1];
    int most_rounds_played;
} Outcomes;

/* A trial that is cut short must be one that the rules would play to a draw. */
static void assert_is_a_draw_in_full(const fray_scenario *scenario, uint64_t trial)
{
    fray_encounter *encounter = fray_encounter_new(scenario, 1, trial, NULL);
    assert_true(fray_encounter_run(encounter, NULL, NULL, NULL));
    assert_null(fray_encounter_winner(encounter));
    fray_encounter_free(encounter);
}

/* One creature stands at the west end of the map, and one at the east. */
static Outcomes outcomes_of(const char *rows, const char *west, const char *east, const char *more)
{
    char text[2048];
    snprintf(text, sizeof text,
             "{map: {rows: %s}, sides: [[{%s, id: west, at: [0, 0]}], [{%s, id: east, at: [5, 0]}]], %s}",
             rows, west, east, more);
    fray_scenario *scenario = scenario_of(text);
    Outcomes outcomes = {0};
    Runner runner;
    assert_true(runner_init(&runner, scenario, NULL));
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        assert_true(play_trial(&runner, 1, trial, NULL));
        outcomes.stalemates[runner.stalemate]++;
        outcomes.most_rounds_played = max_of(outcomes.most_rounds_played, runner.world->round);
        if (runner.stalemate && trial < 2)
            assert_is_a_draw_in_full(scenario, trial);
    }
    runner_free(&runner);
    fray_scenario_free(scenario);
    return outcomes;
}

static void assert_proved(Outcomes outcomes)
{
    assert_int_equal(outcomes.stalemates[STALEMATE_WALLED_OFF], TRIALS);
    assert_int_equal(outcomes.most_rounds_played, 1);
}

static void assert_not_proved(Outcomes outcomes)
{
    assert_int_equal(outcomes.stalemates[STALEMATE_WALLED_OFF], 0);
}

static void assert_deadlocked(Outcomes outcomes)
{
    assert_int_equal(outcomes.stalemates[STALEMATE_DEADLOCKED], TRIALS);
    assert_in_range(outcomes.most_rounds_played, 1, 30);
}

static void assert_played_out(Outcomes outcomes)
{
    assert_int_equal(outcomes.stalemates[STALEMATE_NONE], TRIALS);
}

TEST(sides_that_walls_part_play_no_round)
{
    assert_proved(outcomes_of(WALL, "class: fighter, level: 3", "creature: ogre", ""));
    assert_proved(outcomes_of(WALL, "class: wizard, level: 5", "creature: scout", ""));
    assert_proved(outcomes_of(WALL, "class: cleric, level: 5", "creature: giant-eagle", ""));
}

TEST(any_way_through_spoils_the_proof)
{
    assert_not_proved(outcomes_of("['...#...', '...+...', '...#...']", GUARD, GUARD, ""));
    assert_played_out(outcomes_of("['...#...', '...#...', '.......']", GUARD, GUARD, ""));
    assert_not_proved(outcomes_of(WALL, "creature: ghost", GUARD, ""));
    assert_played_out(outcomes_of(WALL, "class: wizard, level: 7, spells: [dimension-door]", GUARD, ""));
    assert_not_proved(
        outcomes_of(WALL, GUARD ", actions: [{id: call, uses: 1, do: {summon: ghost}}]", GUARD, ""));
}

TEST(one_who_wastes_away_behind_a_wall_loses)
{
    assert_played_out(outcomes_of(
        WALL, GUARD ", hp: 40, traits: [{id: rot, triggers: {when: turn_start, do: {lose_hp: 1}}}]", GUARD,
        ""));
}

TEST(a_trigger_that_waits_for_a_late_round_is_waited_for)
{
    Outcomes outcomes = outcomes_of(WALL, GUARD, GUARD,
                                    "triggers: [{when: {round: 40}, then: [{damage: [west, 99, fire]}]}]");
    assert_played_out(outcomes);
    assert_int_equal(outcomes.most_rounds_played, 40);
}

TEST(reinforcements_are_waited_for)
{
    fray_scenario *scenario = scenario_of(
        "{map: {rows: " WALL "}, triggers: [{when: {round: 30}, then: [{arrive: late}]}], sides: [[{" GUARD
        ", at: [0, 0]}], [{" GUARD
        ", at: [5, 0]}, {creature: knight, id: late, reserve: true, at: [2, 2]}]]}");
    fray_report *report = simulated(scenario, TRIALS, 1);
    assert_true(fray_report_win(report, 1).p == 1);
    fray_report_free(report);
    fray_scenario_free(scenario);
}

#define OPEN "['.......', '.......', '.......']"
#define STATUE "creature: guard, speed: 0, actions: [{id: poke, attack: melee, to_hit: 3, damage: 1 cold}]"
#define PROOF ", damage_immunities: [bludgeoning, piercing], tactics: simple"

TEST(sides_that_cannot_reach_or_hurt_each_other_are_cut_short)
{
    assert_deadlocked(outcomes_of(OPEN, STATUE, STATUE, ""));
    assert_deadlocked(outcomes_of(OPEN, GUARD PROOF, GUARD PROOF, ""));
    assert_deadlocked(
        outcomes_of(WALL, GUARD, GUARD, "triggers: [{when: {dies: west}, then: [{add_fact: grief}]}]"));
}

TEST(a_long_run_of_misses_is_no_stalemate)
{
    assert_played_out(outcomes_of(OPEN, "creature: scout, speed: 0", STATUE ", ac: 90, hp: 900", ""));
}

TEST(nor_is_a_hit_that_harms_only_on_a_failed_save)
{
    assert_played_out(outcomes_of(
        OPEN,
        GUARD ", tactics: simple, actions: [{id: sting, attack: melee, to_hit: 0, damage: 1 "
              "piercing, on_hit: {save: con, dc: 3, damage: 1 poison}}]",
        GUARD PROOF ", ac: 19, actions: [{id: pat, attack: melee, to_hit: 0, damage: 0 cold}]", ""));
}

TEST(nor_is_an_effect_that_will_run_out)
{
    assert_played_out(outcomes_of(
        OPEN,
        GUARD ", traits: [{id: slumber, triggers: {when: start, do: {condition: stunned, rounds: 40}}}]",
        STATUE, ""));
}

TEST(nor_is_a_feature_that_waits_for_its_round)
{
    assert_played_out(
        outcomes_of(OPEN,
                    GUARD ", speed: 0, actions: [{id: doom, range: 60, requires: {at_least: [round, 40]}, "
                          "do: {damage: 99 force}}]",
                    STATUE, ""));
}

static void assert_report_says(const char *text, const char *json, const char *verdict)
{
    fray_scenario *scenario = scenario_of(text);
    fray_report *report = simulated(scenario, TRIALS, 1);
    char *line = fray_report_json(report);
    assert_contains(line, json);
    assert_contains(line, verdict);
    fray_free(line);
    fray_report_free(report);
    fray_scenario_free(scenario);
}

TEST(the_report_says_why_fights_do_not_end)
{
    assert_report_says("{map: {rows: " WALL "}, sides: [[{" GUARD ", at: [0, 0]}], [{" GUARD
                       ", at: [5, 0]}]]}",
                       "\"stalemate\":{\"cause\":\"walled_off\",\"fights\":{\"p\":1.0",
                       "\"verdict\":[\"The sides cannot reach each other");
    assert_report_says("sides: [[{" STATUE "}], [{" STATUE "}]]", "\"stalemate\":{\"cause\":\"deadlocked\"",
                       "In 100% of the fights the sides cannot reach or hurt each other");
    assert_report_says("sides: [[{" GUARD "}], [{" GUARD "}]]", "\"stalemate\":null", "Too few fights");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_that_walls_part_play_no_round),
        cmocka_unit_test(any_way_through_spoils_the_proof),
        cmocka_unit_test(one_who_wastes_away_behind_a_wall_loses),
        cmocka_unit_test(a_trigger_that_waits_for_a_late_round_is_waited_for),
        cmocka_unit_test(reinforcements_are_waited_for),
        cmocka_unit_test(sides_that_cannot_reach_or_hurt_each_other_are_cut_short),
        cmocka_unit_test(a_long_run_of_misses_is_no_stalemate),
        cmocka_unit_test(nor_is_a_hit_that_harms_only_on_a_failed_save),
        cmocka_unit_test(nor_is_an_effect_that_will_run_out),
        cmocka_unit_test(nor_is_a_feature_that_waits_for_its_round),
        cmocka_unit_test(the_report_says_why_fights_do_not_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
