/* What can be read from a file can be read from text, and text never leads to a file. */
#include <stdio.h>

#include "support.h"

#define DUEL "sides: [[{creature: guard}], [{creature: wolf}]]"
#define INCLUDE "include: [cast.yaml], "
#define TEXT(text) "text", text, strlen(text)

static void assert_reads_no_file(const void *result, const fray_error *error)
{
    assert_null(result);
    assert_contains(error->message, "cannot include");
}

TEST(a_party_and_a_day_are_read_from_text)
{
    fray_error error;
    fray_scenario *party = fray_party_parse(TEXT("sides: [[{creature: guard}]]"), &error);
    assert_non_null(party);
    fray_scenario_free(party);
    assert_reads_no_file(fray_party_parse(TEXT("{" INCLUDE "sides: [[{creature: guard}]]}"), &error), &error);

#define DAY "party: [{creature: knight}], fights: [{foes: [{creature: rat}]}]"
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = 3;
    char *day = fray_day_text_json(TEXT("{" DAY "}"), &options, &error);
    assert_contains(day, "\"completed\":{\"p\":1.0");
    fray_free(day);
    assert_reads_no_file(fray_day_text_json(TEXT("{" INCLUDE DAY "}"), &options, &error), &error);
}

TEST(scripted_tests_are_read_from_text)
{
#define TESTS DUEL ", tests: [{name: whole, script: [{expect: {wolf: {hp: 11}}}]}]"
    fray_error error;
    char *results = fray_test_text_json(TEXT("{" TESTS "}"), &error);
    assert_string_equal(results, "[{\"name\":\"whole\",\"passed\":true}]");
    fray_free(results);
    assert_reads_no_file(fray_test_text_json(TEXT("{" INCLUDE TESTS "}"), &error), &error);
}

TEST(shards_are_merged_from_text)
{
    fray_scenario *scenario = scenario_of(DUEL);
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = 20;
    options.shards = 2;
    char *shards[2];
    for (options.shard = 1; options.shard <= 2; options.shard++) {
        fray_report *part = fray_simulate(scenario, &options, NULL);
        shards[options.shard - 1] = fray_report_shard_json(part, "duel");
        fray_report_free(part);
    }
    fray_report *whole = simulated(scenario, 20, 1);
    const char *names[] = {"one", "two", NULL};
    assert_same_text(fray_merge_texts_json(names, (const char *const *)shards, NULL, NULL),
                     fray_report_json(whole));
    fray_report_free(whole);
    fray_free(shards[0]);
    fray_free(shards[1]);
    fray_scenario_free(scenario);
}

static char *state_after(fray_replay *replay)
{
    const fray_event *event;
    do
        assert_true(fray_replay_next(replay, &event, NULL));
    while (event);
    char *state = fray_replay_state_json(replay);
    fray_replay_free(replay);
    return state;
}

TEST(a_log_is_replayed_from_text)
{
    static const char path[] = "stored/0.1.0/duel.log";
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    assert_same_text(state_after(fray_replay_parse("text", text, size, NULL)),
                     state_after(fray_replay_open(path, NULL)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_party_and_a_day_are_read_from_text),
                                       cmocka_unit_test(scripted_tests_are_read_from_text),
                                       cmocka_unit_test(shards_are_merged_from_text),
                                       cmocka_unit_test(a_log_is_replayed_from_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
