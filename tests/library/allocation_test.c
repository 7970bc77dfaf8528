/* Each allocation in turn fails. The call must then fail with an error, or give just what it gives with none
 * failing. The sanitized build checks that nothing leaks. */
#include <stdlib.h>

#include "support.h"

static long until_failure = -1;

static bool fails_now(void)
{
    return until_failure >= 0 && until_failure-- == 0;
}

#define WRAP(type, name, parameters, arguments)                                                              \
    type __real_##name parameters;                                                                           \
    type __wrap_##name parameters                                                                            \
    {                                                                                                        \
        return fails_now() ? NULL : __real_##name arguments;                                                 \
    }

WRAP(void *, malloc, (size_t size), (size))
WRAP(void *, calloc, (size_t count, size_t size), (count, size))
WRAP(void *, realloc, (void *old, size_t size), (old, size))
WRAP(char *, strdup, (const char *text), (text))

static const char text[] = "{facts: [[gate]], triggers: [{when: {round: 1}, then: {add_fact: bell}}], "
                           "sides: [[{creature: priest}], [{creature: wolf, hp: 20}]]}";

static char *report(fray_error *error)
{
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = 3;
    options.threads = 1;
    fray_scenario *scenario = fray_scenario_parse("text", text, strlen(text), error);
    fray_report *made = scenario ? fray_simulate(scenario, &options, error) : NULL;
    char *json = made ? fray_report_json(made) : NULL;
    fray_report_free(made);
    fray_scenario_free(scenario);
    return json;
}

static char *save_after_resuming(fray_error *error)
{
    fray_scenario *scenario = fray_scenario_parse("text", text, strlen(text), error);
    fray_encounter *fight = scenario ? fray_encounter_start(scenario, 1, error) : NULL;
    char *save = fight && fray_encounter_step(fight, error) ? fray_encounter_save(fight, error) : NULL;
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
    scenario = save ? fray_scenario_parse("save", save, strlen(save), error) : NULL;
    fray_free(save);
    fight = scenario ? fray_encounter_start(scenario, 1, error) : NULL;
    save = fight && fray_encounter_list_options(fight, error) >= 0 && fray_encounter_step(fight, error)
               ? fray_encounter_save(fight, error)
               : NULL;
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
    return save;
}

static char *character(fray_error *error)
{
    static const char choices[] = "{class: cleric, level: 3}";
    return fray_character_json("text", choices, strlen(choices), error);
}

static void fail_allocations(char *work(fray_error *), int stride)
{
    char *whole = work(NULL);
    assert_non_null(whole);
    long tried = 0;
    for (bool failed = true; failed; tried += stride) {
        until_failure = tried;
        char *result = work(NULL);
        failed = until_failure < 0;
        until_failure = -1;
        if (result)
            assert_same_text(result, strdup(whole));
    }
    assert_true(tried > 20);
    fray_free(whole);
}

TEST(a_report_is_whole_or_fails)
{
    fail_allocations(report, 1);
}

TEST(a_save_is_whole_or_fails)
{
    fail_allocations(save_after_resuming, 1);
}

/* This makes so many that only a sample can be tried. */
TEST(a_character_is_whole_or_fails)
{
    fail_allocations(character, 97);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_report_is_whole_or_fails),
                                       cmocka_unit_test(a_save_is_whole_or_fails),
                                       cmocka_unit_test(a_character_is_whole_or_fails)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
