/* Each quick way to an answer gives what the general way does. */
#include <stdio.h>

#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "support.h"

static const char *const crowded_fields[] = {
    "{map: {size: [40, 40]}, distance: 50, sides: [[{creature: zombie, count: 45}], [{creature: wolf, count: "
    "45}]]}",
    "{map: {size: [70, 12]}, distance: 150, sides: [[{creature: guard, count: 9}, {creature: ogre, count: "
    "3}], "
    "[{creature: warhorse, count: 3, speed: 140}, {creature: bandit, count: 9}, {creature: rat, count: 4}]]}",
    "{map: {rows: ['....#.......::......', '....#.......::..#...', '.......o........#...', "
    "'..::...o............', "
    "'..::.......###......', '....................', '...#......o....::...', '...#...........::...']}, "
    "sides: [[{creature: guard, count: 6}, {creature: ogre}], [{creature: bandit, count: 7}, {creature: "
    "dire-wolf}]]}"};

static void at_each_turn(void (*check)(Fight *, const Question *, fray_rng *))
{
    fray_rng rng = {5};
    for (int i = 0; i < COUNT_OF(crowded_fields); i++) {
        fray_scenario *scenario = scenario_of(crowded_fields[i]);
        fray_encounter *encounter = begun(scenario, 1, 0);
        for (; encounter->question.kind != ASK_NOTHING; step(encounter)) {
            if (encounter->question.kind == ASK_TURN)
                check(&encounter->fight, &encounter->question, &rng);
        }
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
}

static Goal random_goal(const Mover *mover, fray_rng *rng)
{
    const Board *board = mover->ground.board;
    Box box = mover->self->box;
    int squares = mover->most_feet / FEET_PER_SQUARE + 1;
    box.x = clamp(box.x + rng_roll(rng, 2 * squares + 1) - squares - 1, 0, board->width - box.span);
    box.y = clamp(box.y + rng_roll(rng, 2 * squares + 1) - squares - 1, 0, board->height - box.span);
    return rng_roll(rng, 2) == 1 ? (Goal){.box = box, .exact = true}
                                 : (Goal){.box = box, .feet = FEET_PER_SQUARE * rng_roll(rng, 2)};
}

static int feet_of_way(const Mover *mover, const Goal *goal, Path *path)
{
    int feet = 0;
    if (!find_path(mover, goal, path))
        return -1;
    for (int i = 0; i < path->length; i++)
        feet += path->strides[i].feet;
    return feet;
}

static int floods;

static void compare_ways(Fight *fight, const Question *question, fray_rng *rng)
{
    static Path quick, portable, searched;
    Mover mover;
    start_mover(&mover, fight, question, question->actor);
    Mover hindered = mover; /* which no flood takes on */
    hindered.hindered = true;
    for (int i = 0; i < 6; i++) {
        Goal goal = random_goal(&mover, rng);
        if (is_at_goal(&mover, &goal, corner_of(mover.self->box)))
            continue;
        int feet = feet_of_way(&mover, &goal, &quick);
        fight->portable = true;
        assert_int_equal(feet_of_way(&mover, &goal, &portable), feet);
        fight->portable = false;
        assert_int_equal(feet_of_way(&hindered, &goal, &searched), feet);
        Point at = corner_of(mover.self->box);
        for (int k = 0; feet > 0 && k < quick.length; at = quick.strides[k++].to) {
            Stride stride;
            assert_true(same_point(quick.strides[k].to, portable.strides[k].to));
            assert_int_equal(check_stride(&mover, at, point_minus(quick.strides[k].to, at), 0, 0, &stride),
                             ACCEPTED);
            assert_int_equal(stride.feet, quick.strides[k].feet);
            assert_int_equal(stride.can_stop, quick.strides[k].can_stop);
        }
        floods += feet > 0 && quick.flooded;
    }
}

TEST(a_flood_costs_what_a_search_does_on_any_processor)
{
    at_each_turn(compare_ways);
    assert_true(floods > 1000);
}

static void compare_roster(Fight *fight, const Question *question, fray_rng *rng)
{
    const World *world = fight->world;
    Box own = creature(fight, question->actor)->box;
    int squares = rng_roll(rng, 12) - 1;
    assert_roster_is_current(world);
    FOR_CREATURES (id, world) {
        const Creature *other = creature(fight, id);
        bool listed =
            creatures_over(world, id / ROSTER_PAGE_SIZE * ROSTER_PAGE_SIZE, extent_around(own, squares)) &
            bit_of(id);
        assert_int_equal(listed, is_present(other) && squares_across(own, other->box) <= squares);
        assert_true(!is_present(other) || other->due >= creature(fight, next_due(world))->due);
    }
}

TEST(the_roster_finds_whom_the_rows_do)
{
    at_each_turn(compare_roster);
}

static fray_scenario *melee(const char *map_keys, const char *attack_keys)
{
    char text[1024];
    snprintf(text, sizeof text,
             "{map: {size: [14, 14], %s}, creatures: [{id: thug, ac: 13, hp: 20, actions: [{id: club, "
             "attack: melee, "
             "to_hit: 4, damage: 1d8+2 bludgeoning, %s}]}], sides: [[{creature: thug, count: 6}], "
             "[{creature: thug, count: 6}]]}",
             map_keys, attack_keys);
    return scenario_of(text);
}

/* Dim light and an `if` that always holds change no roll, but leave no attack plain. */
TEST(plain_attacks_go_as_others_do)
{
    fray_scenario *plain = melee("light: bright", "reach: 5"), *fancy = melee("light: dim", "if: alive");
    for (uint64_t trial = 0; trial < 20; trial++) {
        fray_encounter *quick = begun(plain, 1, trial), *general = begun(fancy, 1, trial);
        FeatureRef club = block_of(&quick->fight, 1)->first_feature;
        assert_true(feature_at(&quick->fight, club)->derived.plain &&
                    !feature_at(&general->fight, club)->derived.plain);
        while (quick->question.kind != ASK_NOTHING) {
            Command command = {.verb = VERB_ATTACK, .actor = quick->question.actor, .with = club};
            Plan plan;
            for (; command.target < creature_end(quick->fight.world); command.target++)
                assert_int_equal(check_command(&quick->fight, &quick->question, &command, &plan),
                                 check_command(&general->fight, &general->question, &command, &plan));
            assert_true(decide(&quick->mind, &quick->fight, &quick->question, &command));
            assert_true(submit_command(quick, &command, NULL) && submit_command(general, &command, NULL));
            FOR_CREATURES (id, quick->fight.world)
                assert_memory_equal(creature(&quick->fight, id), creature(&general->fight, id),
                                    sizeof(Creature));
        }
        fray_encounter_free(quick);
        fray_encounter_free(general);
    }
    fray_scenario_free(plain);
    fray_scenario_free(fancy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_flood_costs_what_a_search_does_on_any_processor),
                                       cmocka_unit_test(the_roster_finds_whom_the_rows_do),
                                       cmocka_unit_test(plain_attacks_go_as_others_do)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
