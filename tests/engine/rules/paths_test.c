/* The straight way, the floods and the general search agree, square for square. */
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/reach.h"
#include "engine/rules/path/way.h"
#include "fields.h"

typedef void Check(Fight *fight, const Question *question, fray_rng *rng);

static int field;

/* At about one decision in `rarity` of each field's fight. FIELD_ROUNDS plays them again, on other maps. */
static void on_every_field(Check *check, int rarity)
{
    const char *rounds = getenv("FIELD_ROUNDS");
    fray_rng rng = {5};
    for (field = 0; field < FIELDS * (rounds ? strtol(rounds, NULL, 10) : 1); field++) {
        fray_scenario *scenario = random_field(field);
        fray_encounter *encounter = begun(scenario, 1, (uint64_t)field);
        for (; encounter->question.kind != ASK_NOTHING; step(encounter)) {
            const Question *question = &encounter->question;
            if (question->kind == ASK_TURN && !creature(&encounter->fight, question->actor)->mount &&
                rng_roll(&rng, rarity) == 1)
                check(&encounter->fight, question, &rng);
        }
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
}

static int between(fray_rng *rng, int low, int high)
{
    return low - 1 + rng_roll(rng, high - low + 1);
}

static int random_height(const Mover *mover, fray_rng *rng)
{
    return rng_roll(rng, is_earthbound(mover) ? 12 : 2) == 1 ? between(rng, -1, 3) : mover->self->box.z;
}

static Box random_place(const Mover *mover, int height, fray_rng *rng)
{
    const Board *board = mover->ground.board;
    Box box = mover->self->box;
    int squares = min_of(mover->most_feet / FEET_PER_SQUARE + 1, board->width);
    box.x = clamp(box.x + between(rng, -squares, squares), 0, board->width - box.span);
    box.y = clamp(box.y + between(rng, -squares, squares), 0, board->height - box.span);
    box.z = height;
    return box;
}

static Goal random_goal(const Mover *mover, fray_rng *rng)
{
    Box someone = creature(mover->fight, between(rng, 1, creature_end(mover->fight->world) - 1))->box;
    if (rng_roll(rng, 2) == 1)
        return (Goal){.box = random_place(mover, random_height(mover, rng), rng), .exact = true};
    return (Goal){
        .box = someone, .feet = FEET_PER_SQUARE * rng_roll(rng, 3), .any_foe = rng_roll(rng, 3) == 1};
}

static int ways_on_foot;

static void compare_ways(Fight *fight, const Question *question, fray_rng *rng)
{
    static Path quick, searched;
    Mover mover;
    start_mover(&mover, fight, question, question->actor);
    if (is_earthbound(&mover) && rng_roll(rng, 4) == 1) {
        lift_limits(&mover);
        mover.solid &= ~CELL_DOOR;
    }
    Goal goal = random_goal(&mover, rng);
    bool found = find_path(&mover, &goal, &quick);
    fight->short_cuts_off = true;
    bool same = find_path(&mover, &goal, &searched) == found && (!found || quick.length == searched.length);
    fight->short_cuts_off = false;
    for (int i = 0; same && found && i < quick.length; i++) {
        Stride a = quick.strides[i], b = searched.strides[i];
        same = same_point(a.to, b.to) && a.feet == b.feet && a.mode == b.mode && a.can_stop == b.can_stop &&
               a.hazardous == b.hazardous;
    }
    if (!same)
        fail_msg("field %d: the ways of creature %d to %d, %d differ", field, mover.id, goal.box.x,
                 goal.box.y);
    ways_on_foot += found && quick.on_foot;
}

TEST(a_short_cut_finds_the_very_way_that_the_search_does)
{
    on_every_field(compare_ways, 1);
    assert_true(ways_on_foot > 500);
}

static int safe_stops, risky_stops;

static void compare_with_a_move(const Mover *mover, const Question *question, const Reach *reach, Point to)
{
    static Path path;
    Point at = corner_of(mover->self->box);
    Command move = {.verb = VERB_MOVE, .actor = mover->id, .point = {to, true}};
    if (same_point(at, to))
        return;
    int feet = OUT_OF_REACH;
    bool safe = check_move(mover->fight, question, &move, &path) == ACCEPTED;
    if (safe) {
        feet = 0;
        for (const Stride *stride = path.strides; stride < path.strides + path.length; stride++) {
            feet += stride->feet;
            safe &= !stride->hazardous && !step_provokes(mover, NULL, at, stride->to);
            at = stride->to;
        }
        safe_stops += safe;
        risky_stops += !safe;
    }
    if (reach_feet(reach, to) != feet || reach_holds(reach, reach->safe, to) != safe)
        fail_msg(
            "field %d: creature %d gets to %d, %d, %d in %d feet, but its reach says %d, or errs in safety",
            field, mover->id, to.x, to.y, to.z, feet, reach_feet(reach, to));
}

static void compare_reaches(Fight *fight, const Question *question, fray_rng *rng)
{
    static Reach quick, searched;
    Mover mover;
    start_mover(&mover, fight, question, question->actor);
    int height = random_height(&mover, rng);
    find_reach(&mover, mover.most_feet, height, &quick);
    for (int i = 0; i < 4 && mover.most_feet <= FARTHEST_REACH_FEET; i++)
        compare_with_a_move(&mover, question, &quick, corner_of(random_place(&mover, height, rng)));

    add_dash(&mover);
    int feet = between(rng, 0, is_earthbound(&mover) ? 50 : 25);
    find_reach(&mover, feet, height, &quick);
    fight->short_cuts_off = true;
    find_reach(&mover, feet, height, &searched);
    fight->short_cuts_off = false;
    for (Point at = {0, 0, height}; at.y < fight->board->height; at.y++) {
        for (at.x = 0; at.x < fight->board->width; at.x++) {
            if (reach_feet(&quick, at) != reach_feet(&searched, at) ||
                reach_holds(&quick, quick.safe, at) != reach_holds(&searched, searched.safe, at))
                fail_msg("field %d: the reaches of creature %d differ at %d, %d, %d", field, mover.id, at.x,
                         at.y, at.z);
        }
    }
    for (int row = max_of(quick.top, searched.top); row <= min_of(quick.bottom, searched.bottom); row++)
        assert_int_equal(reach_within(&quick, feet / 2, row), reach_within(&searched, feet / 2, row));
}

TEST(a_reach_holds_what_a_move_accepts_and_the_search_finds)
{
    on_every_field(compare_reaches, 4);
    assert_true(safe_stops > 300 && risky_stops > 300);
}

static void assert_way(const char *scenario_text, Point to, const char *expected)
{
    static Path path;
    fray_scenario *scenario = scenario_of(scenario_text);
    fray_encounter *encounter = begun(scenario, 1, 0);
    Command move = {.verb = VERB_MOVE, .actor = 1, .point = {to, true}};
    char way[200] = "";
    assert_int_equal(check_move(&encounter->fight, &encounter->question, &move, &path), ACCEPTED);
    for (int i = 0; i < path.length; i++)
        snprintf(way + strlen(way), sizeof way - strlen(way), "%d,%d ", path.strides[i].to.x,
                 path.strides[i].to.y);
    assert_string_equal(way, expected);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

TEST(of_equal_ways_it_takes_the_straightest_that_does_not_provoke)
{
    const char *text =
        "{map: {size: [9, 9]}, sides: [[{creature: guard, at: [0, 2]}], [{creature: zombie, at: [3, 1]}]]}";
    assert_way(text, (Point){4, 4, 0}, "1,3 2,4 3,4 4,4 ");
    assert_way(text, (Point){6, 2, 0}, "1,2 2,3 3,3 4,3 5,2 6,2 ");
}

TEST(it_crosses_as_little_of_a_hazard_as_it_can_pay_for)
{
    const char *text = "{map: {size: [9, 9], hazards: [{at: [1, 0], size: [3, 2], do: {damage: 1 fire}}, "
                       "{at: [2, 2], size: [1, 3], do: {damage: 1 fire}}]}, "
                       "sides: [[{creature: guard, at: [0, 0]}], [{creature: zombie, at: [8, 8]}]]}";
    assert_way(text, (Point){4, 0, 0}, "0,1 1,2 2,1 3,2 4,1 4,0 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_cut_finds_the_very_way_that_the_search_does),
        cmocka_unit_test(a_reach_holds_what_a_move_accepts_and_the_search_finds),
        cmocka_unit_test(of_equal_ways_it_takes_the_straightest_that_does_not_provoke),
        cmocka_unit_test(it_crosses_as_little_of_a_hazard_as_it_can_pay_for)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
