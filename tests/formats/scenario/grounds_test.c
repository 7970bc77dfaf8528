/* Named grounds fit whoever fights on them. */
#include <stdio.h>

#include "formats/scenario/grounds.h"
#include "odds/stalemate/walls.h"
#include "support.h"

static fray_scenario *on_ground(const char *map, const char *rest)
{
    char text[1024];
    snprintf(text, sizeof text, "map: %s\n%s", map, rest);
    return scenario_of(text);
}

static int feet_between_foes(const fray_scenario *scenario)
{
    Fight fight = fight_for(scenario);
    fight.world = scenario->start;
    int least = INT32_MAX;
    FOR_CREATURES (a, fight.world) {
        FOR_CREATURES (b, fight.world) {
            if (creature(&fight, a)->side != creature(&fight, b)->side)
                least = min_of(least, feet_apart(&fight, a, b));
        }
    }
    return least;
}

#define DUEL "sides: [[{creature: guard}], [{creature: wolf}]]"

TEST(every_ground_holds_every_line_up_at_its_distance)
{
    static const char *const line_ups[] = {
        DUEL,
        "distance: 5\n" DUEL,
        "distance: 600\n" DUEL,
        "sides: [[{creature: guard, count: 4}], [{creature: tarrasque}, {creature: hill-giant, count: 3}]]",
        "sides: [[{creature: guard, count: 150}], [{creature: ogre, count: 60}]]",
        "sides: [[{creature: guard, count: 3}], [{creature: ogre}], [{creature: wolf}], [{creature: rat}], "
        "[{creature: imp}]]",
        "sides: [[{creature: guard, at: [0, 0]}, {creature: guard, at: [35, 3]}], [{creature: ogre, count: "
        "3}]]"};
    for (int ground = 0; ground < ground_words.count; ground++) {
        for (int i = 0; i < COUNT_OF(line_ups); i++) {
            fray_scenario *scenario = on_ground(ground_words.words[ground], line_ups[i]);
            bool walled_off;
            assert_true(prove_walled_off(scenario, &walled_off));
            if (walled_off || feet_between_foes(scenario) < scenario->distance)
                fail_msg("a %s does not fit %s", ground_words.words[ground], line_ups[i]);
            fray_scenario_free(scenario);
        }
    }
}

static void assert_shape(const char *map, const char *rest, int width, int height, int ceiling)
{
    fray_scenario *scenario = on_ground(map, rest);
    assert_int_equal(scenario->board.width, width);
    assert_int_equal(scenario->board.height, height);
    assert_int_equal(scenario->board.ceiling, ceiling);
    assert_true(scenario->map_stated);
    fray_scenario_free(scenario);
}

TEST(a_ground_grows_only_as_it_must)
{
    assert_shape("room", DUEL, 10, 8, 3);
    assert_shape("corridor", DUEL, 24, 2, 2);
    assert_shape("corridor", "sides: [[{creature: guard}], [{creature: tarrasque}]]", 24, 4, 4);
    assert_shape("hall", "sides: [[{creature: guard}], [{creature: tarrasque}]]", 40, 24, 6);
    assert_shape("field", DUEL, 30, 30, OPEN_SKY_SQUARES);
}

TEST(other_keys_are_laid_over_a_ground)
{
    assert_shape("{ground: room, ceiling: 40, size: [12, 6]}", DUEL, 12, 6, 8);
    assert_shape("{ground: cavern, rows: ['...', '...']}", DUEL, 3, 2, 5);
    fray_scenario *scenario = on_ground("{ground: cavern, light: dark}", DUEL);
    assert_int_equal(scenario->board.light, LIGHT_DARK);
    assert_true(scenario->board.kinds & CELL_WALL);
    fray_encounter *encounter = begun(scenario, 1, 0);
    assert_reopens_the_same(encounter);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_ground_holds_every_line_up_at_its_distance),
                                       cmocka_unit_test(a_ground_grows_only_as_it_must),
                                       cmocka_unit_test(other_keys_are_laid_over_a_ground)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
