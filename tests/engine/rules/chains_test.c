/* Whatever a trigger does at whatever moment, a fight of two who both have it ends, or stops with an error,
 * on a small stack.
 */
#include <pthread.h>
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
    "{compel: approach}",
};

/* A sanitizer pads every frame, so the promise is not about such a build. */
#ifdef __SANITIZE_ADDRESS__
enum { STACK_BYTES = 8 << 20 };
#else
enum { STACK_BYTES = 512 << 10 };
#endif

typedef struct {
    const fray_scenario *scenario;
    bool finished;
    fray_error error;
} Bout;

static void *play_out(void *context)
{
    Bout *bout = context;
    fray_encounter *fight = fray_encounter_new(bout->scenario, 1, 0, &bout->error);
    bout->finished = fray_encounter_automate(fight, NULL, true, &bout->error) &&
                     fray_encounter_run(fight, NULL, NULL, &bout->error);
    fray_encounter_free(fight);
    return NULL;
}

static void *simulate_once(void *context)
{
    Bout *bout = context;
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = 1;
    options.threads = 1;
    fray_report *report = fray_simulate(bout->scenario, &options, &bout->error);
    bout->finished = report != NULL;
    fray_report_free(report);
    return NULL;
}

static bool stops_on_a_small_stack(const char *text, void *(*play)(void *bout))
{
    fray_scenario *scenario = scenario_of(text);
    Bout bout = {.scenario = scenario};
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, STACK_BYTES), 0);
    assert_int_equal(pthread_create(&thread, &attributes, play, &bout), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    fray_scenario_free(scenario);
    if (!bout.finished && strcmp(bout.error.code, "too_deep") != 0 &&
        strcmp(bout.error.code, "too_many_creatures") != 0)
        fail_msg("%s\n%s", bout.error.message, text);
    return !bout.finished;
}

static bool is_stopped(const char *moment, const char *deed, const char *whose)
{
    char text[1024];
    snprintf(text, sizeof text,
             "{creatures: [{id: odd, ac: 10, hp: 100000, actions: [{id: poke, attack: melee, to_hit: 5, "
             "damage: 1d2 fire}], "
             "traits: [{id: echo, triggers: {when: %s, whose: %s, do: %s}}]}], round_limit: 2, distance: 10, "
             "sides: [[{creature: odd}], [{creature: odd}]]}",
             moment, whose, deed);
    return stops_on_a_small_stack(text, simulate_once);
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

static bool answers_run_away(const char *feature, const char *tactics)
{
    char text[512];
    snprintf(text, sizeof text,
             "{features: [{id: answer, %s}], round_limit: 2, distance: 5, sides: ["
             "{tactics: %s, members: [{creature: wolf, hp: 5000, gains: [answer]}]},"
             "[{creature: ogre, hp: 5000, gains: [answer]}]]}",
             feature, tactics);
    return stops_on_a_small_stack(text, play_out);
}

TEST(features_that_answer_each_other_stop_with_an_error)
{
    assert_true(answers_run_away("when: damaged, do: {damage: 1 piercing}", "smart"));
    assert_true(answers_run_away("when: damaged, do: {damage: 1 piercing}", "search"));
    assert_true(answers_run_away(
        "when: damaged, area: {emanation: 30}, do: {save: dex, dc: 99, damage: 1 fire}", "smart"));
    assert_true(
        answers_run_away("when: damaged, do: {each: {emanation: 30}, do: {damage: 1 fire}}", "smart"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(triggers_never_run_away),
                                       cmocka_unit_test(features_that_answer_each_other_stop_with_an_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
