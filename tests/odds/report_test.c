#include <jansson.h>
#include <math.h>

#include "odds/sim/report_json.h"
#include "support.h"

/* The imp takes 4 of the post's 10 Hit Points each round. Nothing is left to chance. */
static const char *const FIXED_FIGHT =
    "order: [imp, post]\n"
    "creatures:\n"
    "- {id: post, ac: 1, hp: 10, speed: 0, actions: {id: fall, attack: melee, to_hit: always, damage: 1 "
    "cold}}\n"
    "- {id: imp, ac: 1, hp: 25, actions: {id: poke, attack: melee, to_hit: always, damage: 4 fire}}\n"
    "sides:\n"
    "- {name: posts, tactics: simple, members: {creature: post, at: [3, 5]}}\n"
    "- {name: imps, tactics: simple, members: {creature: imp, at: [4, 5]}}\n";

static char *text_with(const char *scenario_text, fray_sim_options options)
{
    fray_scenario *scenario = scenario_of(scenario_text);
    fray_report *report = fray_simulate(scenario, &options, NULL);
    assert_non_null(report);
    char *text = fray_report_json(report);
    fray_report_free(report);
    fray_scenario_free(scenario);
    return text;
}

static fray_sim_options trials_of(uint64_t trials)
{
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = trials;
    return options;
}

static json_t *parsed(char *text)
{
    json_t *json = json_loads(text, 0, NULL);
    fray_free(text);
    return json;
}

TEST(harm_losses_and_falls_are_counted_exactly)
{
    char *text = text_with(FIXED_FIGHT, trials_of(100));
    assert_contains(text, "\"harm\":[{\"side\":\"imps\",\"creature\":\"imp\",\"with\":\"poke\","
                          "\"creature_name\":\"Imp\",\"with_name\":\"Poke\",\"mean\":10.0,"
                          "\"share\":1.0}],\"falls\":[{\"at\":[3,5],\"count\":100}]");
    assert_contains(text, "{\"from\":10,\"to\":10,\"fights\":100}]");
    assert_contains(text, "{\"mean\":2.0,\"of\":25,\"histogram\":[{\"from\":0,\"to\":0,\"fights\":0},"
                          "{\"from\":1,\"to\":3,\"fights\":100}");
    assert_contains(text, "{\"from\":25,\"to\":25,\"fights\":0}]");
    assert_contains(text, "A very likely defeat for posts, winning 0% of the fights with simple play.");
    assert_contains(text, "lasts 3.0 rounds and costs them 10 of their 10 Hit Points.");
    assert_contains(text, "the Imp's Poke (100% of the damage).");
    fray_free(text);
}

TEST(a_creature_that_outlasts_0_hit_points_is_not_said_to_die_there)
{
    static const char *const fates[] = {"lingers", "may_survive", "death_saves", "dies"};
    json_t *report =
        parsed(text_with("sides: [[{creature: troll}, {creature: zombie}], [{class: fighter, level: "
                         "1}, {creature: ogre}]]",
                         trials_of(1)));
    for (size_t i = 0; i < 4; i++)
        assert_string_equal(text_at(json_array_get(json_object_get(report, "creatures"), i), "at_zero"),
                            fates[i]);
    json_decref(report);
}

static const char *const GUARDS = "sides: [[{creature: guard, count: 2}], [{creature: guard, count: 2}]]";

static bool stop_after_300(void *context, uint64_t finished, uint64_t total)
{
    return finished < 300;
}

TEST(a_cancelled_run_reports_the_first_trials)
{
    fray_sim_options options = trials_of(1000000000);
    options.progress = stop_after_300;
    options.threads = 3;
    json_t *cut = parsed(text_with(GUARDS, options));
    assert_true(real_at(cut, "trials") >= 300);
    assert_int_equal(json_object_del(cut, "cancelled"), 0);
    json_t *whole = parsed(text_with(GUARDS, trials_of((uint64_t)real_at(cut, "trials"))));
    assert_true(json_equal(cut, whole));
    json_decref(cut);
    json_decref(whole);
}

TEST(a_run_to_a_precision_stops_soon_after_it_is_met)
{
    fray_sim_options options = trials_of(1000000000);
    options.precision = 0.02;
    json_t *report = parsed(text_with(GUARDS, options));
    const json_t *win = json_object_get(json_array_get(json_object_get(report, "sides"), 0), "win");
    assert_true(real_at(win, "high") - real_at(win, "low") <= 0.04);
    assert_in_range(real_at(report, "trials"), 2300, 2600); /* 2,398 at even odds */
    assert_same_text(text_with(GUARDS, options),
                     text_with(GUARDS, trials_of((uint64_t)real_at(report, "trials"))));
    json_decref(report);
}

TEST(other_play_is_what_the_scenario_gives_with_those_tactics)
{
    fray_sim_options options = trials_of(60);
    options.play = FRAY_PLAY_FULL;
    json_t *report =
               parsed(text_with("sides: [{tactics: simple, members: {creature: mage}}, {tactics: simple, "
                                "members: {creature: ogre, count: 6}}]",
                                options)),
           *smart = parsed(text_with("sides: [{tactics: smart, members: {creature: mage}}, {tactics: simple, "
                                     "members: {creature: ogre, count: 6}}]",
                                     trials_of(60)));
    const json_t *shifts = json_object_get(report, "play"), *better = json_array_get(shifts, 0);
    double before = chance_in(json_array_get(json_object_get(report, "sides"), 0), "win"),
           after = chance_in(json_array_get(json_object_get(smart, "sides"), 0), "win");
    assert_int_equal(json_array_size(shifts), 1);
    assert_string_equal(text_at(better, "play"), "better");
    assert_true(before != after);
    assert_true(chance_in(better, "win") == after);
    assert_true(fabs(chance_in(better, "change") - (after - before)) < 1e-9);
    json_decref(report);
    json_decref(smart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harm_losses_and_falls_are_counted_exactly),
        cmocka_unit_test(a_creature_that_outlasts_0_hit_points_is_not_said_to_die_there),
        cmocka_unit_test(a_cancelled_run_reports_the_first_trials),
        cmocka_unit_test(a_run_to_a_precision_stops_soon_after_it_is_met),
        cmocka_unit_test(other_play_is_what_the_scenario_gives_with_those_tactics),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
