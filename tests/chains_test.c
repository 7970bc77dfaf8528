/* Whatever a trigger does at whatever moment, a fight of two who both have it ends, or stops with an error.
 */
#include <stdio.h>

#include "support.h"

static const char *const deeds[] = {
    "{damage: 1 fire}",
    "[{to: self, do: {damage: 1 fire}}, {heal: 1}]",
    "{to: self, do: [{lose_hp: 1}, {heal: 1}]}",
    "{save: dex, dc: 30, damage: 1 fire}",
    "{check: athletics, dc: 30}",
    "[{push: 5}, {pull: 5}]",
    "{use: poke}",
    "{move: 5}",
    "attack_again",
    "{each: {emanation: 30}, do: {damage: 1 fire}}",
    "[{to: self, do: drop}, {to: self, do: {heal: 9}}]",
    "[{effect: mark, on_end: {damage: 1 fire}}, {end_effect: mark}]",
    "{effect: mark, triggers: {when: start, do: {damage: 1 fire}}}",
    "{zone: {emanation: 10}, triggers: {when: [start, enters, damaged], do: {damage: 1 fire}}}",
    "{summon: odd}",
};

static bool is_stopped(const char *moment, const char *deed, const char *whose)
{
    char text[1024];
    snprintf(text, sizeof text,
             "{creatures: [{id: odd, ac: 10, hp: 100000, actions: [{id: poke, attack: melee, to_hit: 5, "
             "damage: 1d2 fire}], "
             "traits: [{id: echo, triggers: {when: %s, whose: %s, do: %s}}]}], round_limit: 2, distance: 10, "
             "sides: [[{creature: odd}], [{creature: odd}]]}",
             moment, whose, deed);
    fray_scenario *scenario = scenario_of(text);
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    fray_error error;
    options.trials = 1;
    options.threads = 1;
    fray_report *report = fray_simulate(scenario, &options, &error);
    if (!report && strcmp(error.code, "too_deep") != 0 && strcmp(error.code, "too_many_creatures") != 0)
        fail_msg("%s\n%s", error.message, text);
    fray_report_free(report);
    fray_scenario_free(scenario);
    return !report;
}

TEST(triggers_never_run_away)
{
    int stopped = 0;
    for (int moment = 0; moment < moment_words.count; moment++) {
        for (int i = 0; i < COUNT_OF(deeds); i++)
            stopped += is_stopped(moment_words.words[moment], deeds[i], "own") +
                       is_stopped(moment_words.words[moment], deeds[i], "others");
    }
    assert_in_range(stopped, 20, moment_words.count * COUNT_OF(deeds));
    assert_true(is_stopped("damaged", deeds[0], "own"));
    assert_false(is_stopped("turn_start", deeds[0], "own"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(triggers_never_run_away)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
