/* What balancing may change, what it says of that, and how many fights it spends. */
#include <math.h>

#include "formats/json/helpers.h"
#include "odds/balance/bands.h"
#include "support.h"

#define AGAINST(party, foes)                                                                                 \
    "sides: [{tactics: simple, members: [" party "]}, {tactics: simple, members: [" foes "]}]"

enum { TRIALS = 300 };

typedef char *Study(const fray_scenario *, const fray_goal *, const fray_sim_options *, fray_error *);

static fray_goal to_win(double chance)
{
    fray_goal goal = FRAY_GOAL_INIT;
    goal.win = chance;
    return goal;
}

static json_t *answer_of(Study *study, const char *text, fray_goal goal, uint64_t trials)
{
    fray_scenario *scenario = scenario_of(text);
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = trials;
    options.threads = 1;
    fray_error error;
    char *line = study(scenario, &goal, &options, &error);
    if (!line)
        fail_msg("%s", error.message);
    json_t *answer = json_loads(line, 0, NULL);
    fray_free(line);
    fray_scenario_free(scenario);
    return answer;
}

static json_t *balanced(const char *text, fray_goal goal)
{
    return answer_of(fray_balance_json, text, goal, TRIALS);
}

static json_t *rows_of(const json_t *result)
{
    json_t *sides = json_object_get(json_object_get(result, "scenario"), "sides");
    return json_object_get(json_array_get(sides, 1), "members");
}

static int count_in(const json_t *row)
{
    return json_object_get(row, "count") ? (int)real_at(row, "count") : 1;
}

static const Block *block_in(const json_t *row)
{
    return content_block(&builtin_content, find_block(&builtin_content, text_at(row, "creature")));
}

static bool is_met(const json_t *result)
{
    return json_is_true(json_object_get(result, "met"));
}

static void assert_says(const json_t *result, const char *words)
{
    char *summary = json_dumps(json_object_get(result, "summary"), 0);
    assert_contains(summary, words);
    free(summary);
}

static void assert_are_of_one_band(const json_t *rows)
{
    Bands bands;
    assert_true(bands_read(&bands, &builtin_content, NULL));
    size_t most_held = 0;
    for (int i = 0; i < bands.list.count; i++) {
        size_t held = 0;
        for (size_t row = 0; row < json_array_size(rows); row++)
            held += is_in_band(&bands.list.items[i],
                               find_block(&builtin_content, text_at(json_array_get(rows, row), "creature")));
        if (held > most_held)
            most_held = held;
    }
    assert_int_equal(most_held, json_array_size(rows));
    bands_free(&bands);
}

TEST(a_lone_foe_gets_minions_and_is_not_multiplied)
{
    static const char fight[] = AGAINST("{creature: guard, count: 8}", "{creature: ogre}");
    json_t *result = balanced(fight, to_win(0.3));
    json_t *rows = rows_of(result);
    assert_int_equal(json_array_size(rows), 2);
    assert_int_equal(count_in(json_array_get(rows, 0)), 1);
    assert_true(block_xp(block_in(json_array_get(rows, 1))) < block_xp(block_in(json_array_get(rows, 0))));
    assert_are_of_one_band(rows);
    assert_says(result, "minion");
    json_decref(result);

    fray_goal goal = to_win(0.3);
    goal.multiply = true;
    result = balanced(fight, goal);
    assert_true(count_in(json_array_get(rows_of(result), 0)) > 1);
    assert_says(result, " x Ogre, making ");
    json_decref(result);
}

TEST(a_legendary_foe_is_never_multiplied)
{
    fray_goal goal = to_win(0.3);
    goal.multiply = true;
    json_t *result =
        balanced(AGAINST("{creature: guard, count: 8}", "{creature: ogre, legendary_uses: 1}"), goal);
    assert_int_equal(count_in(json_array_get(rows_of(result), 0)), 1);
    json_decref(result);
}

TEST(a_kept_foe_keeps_its_count)
{
    static const char fight[] =
        AGAINST("{creature: guard, count: 8}", "{creature: bandit, count: 2}, {creature: mastiff, count: 2}");
    fray_goal goal = to_win(0.5);
    goal.keep = (const char *[]){"Bandit", NULL};
    json_t *result = balanced(fight, goal);
    assert_int_equal(count_in(json_array_get(rows_of(result), 0)), 2);
    assert_true(count_in(json_array_get(rows_of(result), 1)) > 2);
    json_decref(result);

    fray_scenario *scenario = scenario_of(fight);
    fray_error error;
    goal.keep = (const char *[]){"guard", NULL};
    assert_null(fray_balance_json(scenario, &goal, NULL, &error));
    assert_contains(error.message, "no foe named \"guard\"");
    fray_scenario_free(scenario);
}

static int hp_gained_by_the_first_foe(const char *fight, double chance)
{
    enum { FEW_TRIALS = 100 };
    json_t *result = answer_of(fray_balance_json, fight, to_win(chance), FEW_TRIALS);
    const json_t *hp = json_object_get(json_array_get(json_object_get(result, "changes"), 0), "hp");
    assert_int_equal(json_array_size(hp), 2);
    json_int_t gained = json_integer_value(json_array_get(hp, 1)) - json_integer_value(json_array_get(hp, 0));
    json_decref(result);
    return (int)gained;
}

TEST(the_hit_points_of_a_boss_never_move_against_the_fight)
{
    static const char walkover[] = AGAINST("{creature: guard, count: 8}", "{creature: ogre}");
    static const char hopeless[] =
        AGAINST("{creature: guard, count: 8}", "{creature: ogre, name: Grum}, {creature: worg, count: 8}");
    for (int percent = 20; percent <= 80; percent += 15) {
        assert_true(hp_gained_by_the_first_foe(walkover, percent / 100.0) >= 0);
        assert_true(hp_gained_by_the_first_foe(hopeless, percent / 100.0) <= 0);
    }
}

TEST(hit_points_stay_believable_when_the_target_is_out_of_reach)
{
    json_t *result = balanced(AGAINST("{creature: rat}", "{creature: ogre}"), to_win(0.9));
    assert_false(is_met(result));
    assert_says(result, "Give Ogre 34 Hit Points in place of 68."); /* half */
    json_decref(result);
    result = balanced(AGAINST("{creature: rat}", "{creature: troll}"), to_win(0.9));
    assert_says(result, "Give Troll 54 Hit Points in place of 94."); /* the least of 9d10+45 */
    json_decref(result);
}

TEST(all_of_a_group_have_the_same_hit_points)
{
    for (int percent = 35; percent < 100; percent += 20) {
        json_t *result = balanced(AGAINST("{creature: guard, count: 4}", "{creature: bandit, count: 3}"),
                                  to_win(percent / 100.0));
        json_t *rows = rows_of(result);
        for (size_t i = 1; i < json_array_size(rows); i++)
            assert_string_not_equal(text_at(json_array_get(rows, i), "creature"), "bandit");
        json_decref(result);
    }
}

TEST(trials_go_only_to_what_is_near_the_target)
{
    enum { MOST_FOR_ONE_ESTIMATE = 100000 };
    json_t *result = answer_of(fray_balance_json, AGAINST("{creature: knight}", "{creature: ogre}"),
                               to_win(0.5), MOST_FOR_ONE_ESTIMATE);
    assert_true(is_met(result));
    assert_in_range(real_at(result, "fights_played"), 1000, MOST_FOR_ONE_ESTIMATE / 20);

    char *source = json_dumps(json_object_get(result, "scenario"), 0);
    fray_scenario *scenario = scenario_of(source);
    fray_report *report = simulated(scenario, 10000, 1);
    assert_true(fabs(fray_report_win(report, 0).p - 0.5) < 0.035);
    fray_report_free(report);
    fray_scenario_free(scenario);
    free(source);
    json_decref(result);

    /* Four adjustments of 32 fights each, and the shortest confirming run. */
    result = answer_of(fray_balance_json, AGAINST("{creature: rat}", "{creature: ogre}"), to_win(0.9),
                       MOST_FOR_ONE_ESTIMATE);
    assert_in_range(real_at(result, "fights_played"), 1, 4 * 32 + 250);
    json_decref(result);
}

TEST(proposals_are_a_leader_and_followers_of_one_band)
{
    fray_goal goal = to_win(0.7);
    goal.type = "undead";
    goal.proposals = 2;
    json_t *answer =
        answer_of(fray_propose_json, AGAINST("{creature: knight, count: 2}", "{creature: rat}"), goal, 32);
    json_t *proposals = json_object_get(answer, "proposals");
    assert_int_equal(json_array_size(proposals), 2);
    assert_false(json_equal(rows_of(json_array_get(proposals, 0)), rows_of(json_array_get(proposals, 1))));
    for (size_t i = 0; i < json_array_size(proposals); i++) {
        json_t *rows = rows_of(json_array_get(proposals, i));
        assert_in_range(json_array_size(rows), 2, 3);
        assert_int_equal(count_in(json_array_get(rows, 0)), 1);
        assert_are_of_one_band(rows);
        for (size_t row = 0; row < json_array_size(rows); row++)
            assert_int_equal(block_in(json_array_get(rows, row))->type, find_word(&type_words, "undead"));
    }
    json_decref(answer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_foe_gets_minions_and_is_not_multiplied),
        cmocka_unit_test(a_legendary_foe_is_never_multiplied),
        cmocka_unit_test(a_kept_foe_keeps_its_count),
        cmocka_unit_test(the_hit_points_of_a_boss_never_move_against_the_fight),
        cmocka_unit_test(hit_points_stay_believable_when_the_target_is_out_of_reach),
        cmocka_unit_test(all_of_a_group_have_the_same_hit_points),
        cmocka_unit_test(trials_go_only_to_what_is_near_the_target),
        cmocka_unit_test(proposals_are_a_leader_and_followers_of_one_band),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
