/* Bad input is placed and explained, and a file as people save it reads like a clean one. */
#include "support.h"

#define FOES "  - [{creature: wolf}]\n"

TEST(bad_scenarios_name_the_place_and_a_remedy)
{
    const struct {
        const char *text, *place, *remedy;
    } cases[] = {
        {"sides:\n  - [{creature: ogre, cuont: 2}]\n" FOES, "test.yaml:2:23:", "\"count\""},
        {"sides:\n  - [{creature: orge}]\n" FOES, "test.yaml:2:17:", "\"ogre\""},
        {"sides:\n  - [{creature: goblin}]\n" FOES, "test.yaml:2:17:", "\"goblin-warrior\""},
        {"sides:\n  - [{creature: veteran}]\n" FOES, "test.yaml:2:17:", "\"warrior-veteran\""},
        {"name: a\nname: b\n", "test.yaml:2:1:", "first on line 1"},
        {"map: {rows: ['#..']}\nsides:\n  - [{creature: guard, at: [0, 0]}]\n" FOES,
         "test.yaml:3:28:", "wall"},
        {"sides:\n  - {name: red, members: []}\n" FOES, "test.yaml:2:26:", "add one"},
        {"sides:\n" FOES, "test.yaml:2:3:", "two or more"},
        {"sides:\n  - [{creature: ogre, hp: lots}]\n" FOES, "test.yaml:2:27:", "whole number"},
        {"sides:\n  - [{creature: ogre, resistances: [fier]}]\n" FOES, "test.yaml:2:37:", "\"fire\""},
        {"sides: [\n", "test.yaml:2:1:", "brackets"},
        {"sides:\n\t- a\n", "test.yaml:2:1:", "tab"},
        {"```yaml\nsides: []\n```\n", "test.yaml:1:1:", "fence"},
        {"name:\u00A0a\nsides: []\n", "test.yaml:1:1:", "no-break space"},
        {"sides:\n  - [{class: bard, species: wood elv}]\n" FOES, "test.yaml:2:29:", "\"Wood Elf\""},
        {"format: 2\n", "test.yaml:1:9:", "newer"},
        {"name: caf\xe9\n\n\n", "test.yaml:1:", "UTF-8"},
        {"", "test.yaml:1:1:", "empty"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fray_error error;
        assert_null(fray_scenario_parse("test.yaml", cases[i].text, strlen(cases[i].text), &error));
        assert_int_equal(error.status, FRAY_BAD_INPUT);
        assert_contains(error.message, cases[i].place);
        assert_contains(error.message, cases[i].remedy);
    }
}

static char *opening_state(const char *text)
{
    fray_scenario *scenario = scenario_of(text);
    fray_encounter *encounter = begun(scenario, 1, 0);
    char *json = fray_encounter_state_json(encounter);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
    return json;
}

TEST(other_spellings_read_like_the_clean_file)
{
    const char *spellings[] = {
        "\xef\xbb\xbfsides:\r\n  - [{creature: goblin-warrior}]\r\n  - [{creature: wolf}]\r\n",
        ("---\nSides:\n  - [{Creature: Goblin Warrior}]\n" FOES "---\n"),
        "{\"sides\": [{\"members\": [{\"creature\": \"goblin-warrior\"}]},\t{\"members\": [{\"creature\": "
        "\"wolf\"}]}]}",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_same_text(opening_state(spellings[i]),
                         opening_state("sides:\n  - [{creature: goblin-warrior}]\n" FOES));
}

TEST(a_bad_pipe_line_is_refused_and_the_fight_goes_on)
{
    const char *cases[][2] = {
        {"nonsense", "bad_request"},
        {"[1]", "bad_request"},
        {"{\"do\": \"dance\", \"actor\": \"ogre\"}", "bad_request"},
        {"{\"do\": \"move\", \"actor\": \"ogre\", \"to\": \"there\"}", "bad_request"},
        {"{\"force\": {\"d6\": [7]}}", "bad_request"},
        {"{\"do\": \"end_turn\", \"actor\": \"troll\"}", "unknown_creature"},
        {"{\"do\": \"use\", \"actor\": \"ogre\", \"with\": \"bite\"}", "unknown_action"},
        {"{\"do\": \"end_turn\", \"actor\": \"wolf\"}", "not_your_turn"},
    };
    fray_scenario *scenario = scenario_of("order: [ogre, wolf]\nsides:\n  - [{creature: ogre}]\n" FOES);
    fray_encounter *encounter = begun(scenario, 1, 0), *before = fray_encounter_copy(encounter, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *reply = fray_pipe_reply(encounter, cases[i][0], strlen(cases[i][0]));
        assert_contains(reply, cases[i][1]);
        assert_true(world_equal(encounter->visible, before->visible));
        fray_free(reply);
    }
    const char *good = "{\"do\": \"end_turn\", \"actor\": \"ogre\"}\r";
    fray_free(fray_pipe_reply(encounter, good, strlen(good)));
    assert_string_equal(fray_encounter_waiting(encounter), "wolf");
    fray_encounter_free(before);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_scenarios_name_the_place_and_a_remedy),
        cmocka_unit_test(other_spellings_read_like_the_clean_file),
        cmocka_unit_test(a_bad_pipe_line_is_refused_and_the_fight_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
