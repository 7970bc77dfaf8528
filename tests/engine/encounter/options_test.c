/* The options as a host is given them: each is listed once, and means what it says. */
#include <stdio.h>

#include "formats/json/values.h"
#include "support.h"

static void assert_each_is_listed_once(fray_encounter *encounter)
{
    json_t *seen = json_object();
    int count = fray_encounter_list_options(encounter, NULL);
    for (int i = 0; i < count; i++) {
        json_t *option = command_json(fray_encounter_option(encounter, i));
        char *text = json_dumps(option, JSON_SORT_KEYS);
        if (json_object_get(seen, text))
            fail_msg("%s is listed twice", text);
        json_object_set_new(seen, text, option);
        free(text);
    }
    json_decref(seen);
}

static fray_scenario *duel_of(const char *member)
{
    char text[512];
    snprintf(text, sizeof text,
             "order: [a, b]\nsides: [[{id: a, at: [0, 0], %s}], [{id: b, creature: ogre, at: [5, 0]}]]",
             member);
    return scenario_of(text);
}

TEST(no_option_is_listed_twice)
{
    static const char *const members[] = {
        "class: wizard, level: 20",
        "class: sorcerer, level: 20",
        "class: paladin, level: 20",
        "class: ranger, level: 5, species: elf",
        "class: druid, level: 20",
        "class: {warlock: 5, bard: 6}, species: tiefling",
        "class: wizard, level: 9, items: [wand-of-fireballs, staff-of-power]",
        "creature: lich",
        "creature: ancient-red-dragon"};
    for (int i = 0; i < COUNT_OF(members); i++) {
        fray_scenario *scenario = duel_of(members[i]);
        fray_encounter *encounter = begun(scenario, 1, 0);
        for (int decision = 0; decision < 8 && fray_encounter_waiting(encounter); decision++) {
            assert_each_is_listed_once(encounter);
            step(encounter);
        }
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
}

TEST(a_free_casting_is_listed_before_one_with_a_slot)
{
    fray_scenario *scenario = duel_of("class: ranger, level: 1, species: dwarf");
    fray_encounter *encounter = begun(scenario, 1, 0);
    int slots[2] = {-1, -1}, found = 0, count = fray_encounter_list_options(encounter, NULL);
    for (int i = 0; i < count && found < COUNT_OF(slots); i++) {
        const fray_command *option = fray_encounter_option(encounter, i);
        if (strcmp(option->verb, "cast") == 0 && strcmp(option->with, "hunters-mark") == 0)
            slots[found++] = option->slot;
    }
    assert_int_equal(slots[0], 0);
    assert_int_equal(slots[1], 1);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_option_is_listed_twice),
                                       cmocka_unit_test(a_free_casting_is_listed_before_one_with_a_slot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
