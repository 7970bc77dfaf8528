/* Numbers and names are read as their writer meant them, or refused. */
#include <stdio.h>

#include "engine/base/names.h"
#include "engine/base/writer.h"
#include "support.h"

#define SIDES "sides: [[{creature: a}], [{creature: wolf}]]\n"

/* The description of a stat block with these keys and an action with those, or NULL if it is refused. */
static char *described(const char *keys, const char *action_keys)
{
    char text[512];
    snprintf(text, sizeof text,
             "creatures:\n- id: a\n  ac: 10\n  %s\n  actions: [{id: bow, attack: ranged, %s}]\n" SIDES, keys,
             action_keys);
    fray_scenario *scenario = fray_scenario_parse("test.yaml", text, strlen(text), NULL);
    char *description = scenario ? fray_content_describe(scenario, "creature:a", NULL) : NULL;
    fray_scenario_free(scenario);
    return description;
}

#define BOW "to_hit: 4, damage: 6 piercing, range: [80, 320], recharge: 5"

TEST(numbers_read_as_stat_blocks_and_programs_print_them)
{
    const char *cases[][2] = {
        {"hp: 1040.0", BOW},
        {"hp: 1,040", BOW},
        {"hp: 01040", BOW},
        {"hp: 1040\n  speed: 30.0 ft.", BOW},
        {"hp: 1040", "to_hit: +4.0, damage: 6.0 piercing, range: [80.0, 320], recharge: 5.0"},
        {"hp: 1040", "to_hit: 4, damage: 6 piercing, range: 80/320, recharge: 5-6"},
        {"hp: 1040", "to_hit: 4, damage: 6 piercing, range: 80 / 320 ft., recharge: 5\u20136"},
        {"<<: {hp: 1040, ac: 20}", BOW},
        {"<<: [{hp: 1040}, {hp: 3, id: b}]", "<<: {" BOW "}"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *read = described(cases[i][0], cases[i][1]);
        assert_non_null(read);
        assert_same_text(read, described("hp: 1040", BOW));
    }
}

TEST(what_is_no_whole_number_is_refused_and_never_summed)
{
    const char *cases[][2] = {
        {"hp: 50-10", BOW},
        {"hp: 40.5", BOW},
        {"hp: 1.000", BOW},
        {"hp: 1,04", BOW},
        {"hp: 0x10", BOW},
        {"hp: 99999999999999999999", BOW},
        {"hp: 9\n  speed: 40-10", BOW},
        {"hp: 9\n  <<: 3", BOW},
        {"hp: 9", "to_hit: 4, damage: 6 piercing, range: 120-30"},
        {"hp: 9", "to_hit: 4, damage: 6 piercing, range: 320/80"},
        {"hp: 9", "to_hit: 6-2, damage: 6 piercing, range: 80"},
        {"hp: 9", "to_hit: 4, damage: 12-2 piercing, range: 80"},
        {"hp: 9", "to_hit: 4, damage: 6 piercing, range: 80, recharge: 6-4"},
        {"hp: 9", "to_hit: 4, damage: 6 piercing, range: 80, recharge: 4-5"},
        {"hp: 9", "to_hit: 4, damage: 6 piercing, range: 80, uses: 3-1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_null(described(cases[i][0], cases[i][1]));
}

TEST(case_and_composition_do_not_matter_in_any_script)
{
    const char *same[][2] = {
        {"\u00C9lan", "\u00E9lan"},       {"Zoe\u0308", "zo\u00EB"},
        {"E\u0301LAN", "\u00E9lan"},      {"\u041E\u0413\u0420", "\u043E\u0433\u0440"},
        {"\u039F\u03A3", "\u03BF\u03C2"}, {"Vie\u0323\u0302t", "vi\u00EA\u0323t"},
        {"\u1112\u1161\u11AB", "\uD55C"}, {"\u30AB\u3099", "\u30AC"},
    };
    for (int i = 0; i < COUNT_OF(same); i++) {
        assert_true(fray_same_name(same[i][0], same[i][1]));
        assert_int_equal(name_key(same[i][0]), name_key(same[i][1]));
    }
    assert_false(fray_same_name("Zoe", "Zo\u00EB"));
    assert_false(fray_same_name("\xC3", "\xC4"));
    assert_true(fray_name_contains("Dame \u00C9lan", "e\u0301l"));
}

TEST(a_command_finds_a_name_and_takes_a_whole_real)
{
    fray_scenario *scenario = scenario_of("order: [\u00E9lan, Zoe\u0308]\nsides:\n"
                                          "- [{creature: ogre, name: \u00C9lan, at: [1, 1]}]\n"
                                          "- [{creature: wolf, id: Zo\u00EB, at: [9, 9]}]\n");
    fray_encounter *encounter = begun(scenario, 1, 0);
    const char *cases[][2] = {
        {"{\"do\": \"move\", \"actor\": \"E\u0301LAN\", \"to\": [2.0, 1]}", "\"ok\":true"},
        {"{\"force\": {\"d20\": [12.0]}}", "\"ok\":true"},
        {"{\"do\": \"move\", \"actor\": \"\u00E9lan\", \"to\": [2.5, 1]}", "bad_request"},
        {"{\"ask\": \"view\", \"actor\": \"zoe\u0308\"}", "\"ok\":true"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *reply = fray_pipe_reply(encounter, cases[i][0], strlen(cases[i][0]));
        assert_contains(reply, cases[i][1]);
        fray_free(reply);
    }
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

static char *reply_to(const char *route, const char *numbers)
{
    char body[256];
    snprintf(body, sizeof body, "{\"scenario\": \"sides: [[{creature: ogre}], [{creature: wolf}]]\", %s}",
             numbers);
    fray_service *service = fray_service_new(NULL);
    char *reply = fray_request(service, route, body, strlen(body), NULL, NULL, NULL);
    fray_service_free(service);
    return reply;
}

TEST(a_request_never_takes_a_wrong_number_for_zero)
{
    assert_same_text(reply_to("watch", "\"seed\": 7.0, \"trial\": 2.0"),
                     reply_to("watch", "\"seed\": \"7\", \"trial\": 2"));
    const char *wrong[] = {
        "\"seed\": 1.5",    "\"seed\": \"abc\"", "\"seed\": -1",    "\"seed\": \"18446744073709551616\"",
        "\"seed\": [7]",    "\"trial\": 0.5",    "\"trials\": 9.5", "\"within_ms\": \"soon\"",
        "\"win\": \"0.5\"", "\"fight\": true"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        char *reply = reply_to("sim", wrong[i]);
        assert_contains(reply, "bad_request");
        fray_free(reply);
    }
}

static const char *const *room_fact(int number)
{
    static char digits[16];
    static const char *terms[] = {"room", digits, NULL};
    snprintf(digits, sizeof digits, "%d", number);
    return terms;
}

TEST(facts_are_found_up_to_their_limit_and_after_removals)
{
    fray_error error;
    fray_facts *facts = fray_facts_new(NULL, NULL);
    assert_true(fray_facts_add(facts, FRAY_TERMS("\u00C9lan", "Zoe\u0308"), NULL));
    for (int i = 1; i < MAX_FACTS; i++)
        assert_true(fray_facts_add(facts, room_fact(i), NULL));
    assert_true(fray_facts_add(facts, room_fact(7), NULL));
    assert_false(fray_facts_add(facts, room_fact(0), &error));
    assert_contains(error.message, "50,000");
    assert_true(fray_facts_remove(facts, room_fact(MAX_FACTS - 1), NULL));
    assert_true(fray_facts_remove(facts, room_fact(1), NULL));
    for (int i = 1; i < MAX_FACTS; i++)
        assert_int_equal(fray_facts_match(facts, room_fact(i), 0), i == 1 || i == MAX_FACTS - 1 ? -1 : i - 1);
    assert_true(fray_facts_remove(facts, FRAY_TERMS("room", "_"), NULL));
    assert_int_equal(fray_facts_count(facts), 1);
    assert_true(fray_facts_holds(facts, FRAY_TERMS("\u00E9lan", "zo\u00EB")));
    fray_facts_free(facts);
}

static bool reads_with_traits(int count)
{
    Writer out = {0};
    write_text(&out, SIDES "creatures:\n- id: a\n  ac: 10\n  hp: 10\n  traits:\n");
    for (int i = 0; i < count; i++)
        write_text(&out, "  - {id: t%d, modifiers: {speed: 0}}\n", i);
    fray_scenario *scenario = fray_scenario_parse("test.yaml", out.text, (size_t)out.length, NULL);
    bool read = scenario != NULL;
    fray_scenario_free(scenario);
    free(out.text);
    return read;
}

TEST(the_stated_limit_of_features_is_the_real_one)
{
    assert_true(reads_with_traits(2048));
    assert_false(reads_with_traits(2049));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_as_stat_blocks_and_programs_print_them),
        cmocka_unit_test(what_is_no_whole_number_is_refused_and_never_summed),
        cmocka_unit_test(case_and_composition_do_not_matter_in_any_script),
        cmocka_unit_test(a_command_finds_a_name_and_takes_a_whole_real),
        cmocka_unit_test(a_request_never_takes_a_wrong_number_for_zero),
        cmocka_unit_test(facts_are_found_up_to_their_limit_and_after_removals),
        cmocka_unit_test(the_stated_limit_of_features_is_the_real_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
