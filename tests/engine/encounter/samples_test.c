/* Fair copies, and resets. knowledge_test shows that a sample holds no secret. */
#include "support.h"

static const char *const FIGHTS[] = {"fights/cave.yaml", "fights/dungeon.yaml", "fights/casters.yaml",
                                     "../examples/crypt.yaml"};

static char *ending_of(fray_encounter *encounter)
{
    fray_error error;
    if (!fray_encounter_run(encounter, NULL, NULL, &error))
        fail_msg("%s", error.message);
    return fray_encounter_state_json(encounter);
}

TEST(a_reset_plays_the_fight_of_its_seed_with_or_without_events)
{
    for (int i = 0; i < COUNT_OF(FIGHTS); i++) {
        fray_scenario *scenario = scenario_at(FIGHTS[i]);
        fray_encounter *reused = begun(scenario, 9, 0);
        for (uint64_t trial = 0; trial < 2; trial++) {
            fray_encounter *fresh = begun(scenario, 3, trial);
            assert_true(fray_encounter_force(reused, 20, (int[]){1, 1}, 2, NULL));
            fray_encounter_keep_events(reused, trial);
            assert_true(fray_encounter_reset(reused, 3, trial, NULL));
            assert_int_equal(fray_encounter_event_count(reused),
                             trial ? fray_encounter_event_count(fresh) : 0);
            assert_same_text(ending_of(reused), ending_of(fresh));
            fray_encounter_free(fresh);
        }
        fray_encounter_free(reused);
        fray_scenario_free(scenario);
    }
}

TEST(a_reset_of_a_save_goes_back_to_it_with_new_dice)
{
    fray_scenario *scenario = scenario_at("../bench/melee.yaml");
    fray_encounter *encounter = begun(scenario, 1, 0);
    for (int i = 0; i < 10; i++)
        step(encounter);
    char *save = fray_encounter_save(encounter, NULL);
    fray_scenario *saved = scenario_of(save);
    fray_encounter *resumed = fray_encounter_start(saved, 1, NULL);
    char *first = ending_of(resumed);
    assert_true(fray_encounter_reset(resumed, 2, 0, NULL));
    assert_same_text(fray_encounter_state_json(resumed), fray_encounter_state_json(encounter));
    char *second = ending_of(resumed);
    assert_string_not_equal(first, second);
    fray_free(first);
    fray_free(second);
    fray_free(save);
    fray_encounter_free(resumed);
    fray_encounter_free(encounter);
    fray_scenario_free(saved);
    fray_scenario_free(scenario);
}

TEST(a_sample_has_the_dice_of_its_own_seed)
{
    fray_scenario *scenario = scenario_at("../bench/melee.yaml");
    fray_encounter *encounter = begun(scenario, 1, 0), *copy = fray_encounter_copy(encounter, NULL);
    const char *viewers[] = {NULL, fray_encounter_waiting(encounter)};
    for (int i = 0; i < COUNT_OF(viewers); i++) {
        char *endings[3];
        for (int j = 0; j < 3; j++) {
            assert_true(fray_encounter_sample(copy, encounter, viewers[i], 7 + (uint64_t)j / 2, NULL));
            endings[j] = ending_of(copy);
            encounter->fight.dice.state++;
            assert_true(fray_encounter_force(encounter, 20, (int[]){20 - j}, 1, NULL));
        }
        assert_string_not_equal(endings[0], endings[2]);
        assert_same_text(endings[0], endings[1]);
        fray_free(endings[2]);
    }
    fray_encounter_free(copy);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

TEST(a_sample_from_any_view_can_be_played_and_saved)
{
    int played = 0, refused = 0;
    for (int i = 0; i < COUNT_OF(FIGHTS); i++) {
        fray_scenario *scenario = scenario_at(FIGHTS[i]);
        fray_encounter *encounter = begun(scenario, 1, 0), *copy = fray_encounter_copy(encounter, NULL);
        for (int at = 0; fray_encounter_waiting(encounter) && at < 100; step(encounter), at++) {
            fray_error error;
            const char *viewer = creature_id(&encounter->name_table, 1 + at % scenario->members.count);
            if (!fray_encounter_sample(copy, encounter, viewer, (uint64_t)at, &error)) {
                assert_string_equal(error.code,
                                    fray_encounter_is_choice(encounter) ? "choice_pending" : "not_your_turn");
                refused++;
                continue;
            }
            assert_roster_is_current(copy->visible);
            assert_string_equal(fray_encounter_waiting(copy), fray_encounter_waiting(encounter));
            if (at % 25 == 0)
                assert_reopens_the_same(copy);
            for (int steps = 0; steps < 4 && fray_encounter_waiting(copy); steps++, played++)
                step(copy);
        }
        fray_encounter_free(copy);
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
    assert_in_range(played, 500, INT32_MAX);
    assert_in_range(refused, 1, played / 4);
}

TEST(a_sample_of_an_open_fight_looks_the_same_to_its_viewer)
{
    fray_scenario *scenario = scenario_at("../bench/melee.yaml");
    fray_encounter *encounter = begun(scenario, 1, 0);
    for (; fray_encounter_waiting(encounter); step(encounter)) {
        fray_encounter *copy = fray_encounter_copy(encounter, NULL);
        const char *viewer = fray_encounter_waiting(encounter);
        if (fray_encounter_sample(copy, copy, viewer, 1, NULL)) {
            assert_same_text(fray_encounter_view_json(copy, viewer, NULL),
                             fray_encounter_view_json(encounter, viewer, NULL));
        }
        fray_encounter_free(copy);
    }
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reset_plays_the_fight_of_its_seed_with_or_without_events),
        cmocka_unit_test(a_reset_of_a_save_goes_back_to_it_with_new_dice),
        cmocka_unit_test(a_sample_has_the_dice_of_its_own_seed),
        cmocka_unit_test(a_sample_from_any_view_can_be_played_and_saved),
        cmocka_unit_test(a_sample_of_an_open_fight_looks_the_same_to_its_viewer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
