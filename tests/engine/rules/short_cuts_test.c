/* Each quick way to an answer gives what the general way does. */
#include <stdio.h>

#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/options.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/path/path.h"
#include "fields.h"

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

/* Without the serial number of an effect, since a hazard takes one up. */
static char *event_text(const fray_encounter *encounter, int index)
{
    char *text = fray_event_json(fray_encounter_event(encounter, index), NULL);
    char *serial = text ? strstr(text, "\"serial\":") : NULL;
    if (serial) {
        const char *rest = serial + strcspn(serial, ",}");
        memmove(serial, rest, strlen(rest) + 1);
    }
    return text;
}

static bool digest_option(void *context, const Command *option)
{
    const int parts[] = {(int)option->verb,
                         option->actor,
                         option->with,
                         option->target,
                         option->target_count,
                         option->direction,
                         option->readied,
                         option->slot,
                         (int)option->cost,
                         option->point.given,
                         option->point.given ? option->point.at.x : 0,
                         option->point.given ? option->point.at.y : 0};
    uint64_t *digest = context;
    for (int i = 0; i < COUNT_OF(parts); i++)
        *digest = rng_mix(*digest + (uint64_t)parts[i] + 1);
    return true;
}

static uint64_t digest_of_options(const fray_encounter *encounter)
{
    uint64_t digest = 0;
    visit_options(&encounter->fight, &encounter->question, ~0, digest_option, &digest);
    return digest;
}

/* Random commands bring out what tactics never do: jumps, grapples, mounts, doors and hiding. */
TEST(the_options_are_the_same_with_every_short_cut_off)
{
    enum { MOST_DECISIONS = 60 };
    const char *rounds = getenv("FIELD_ROUNDS");
    fray_rng rng = {3};
    for (int field = 0; field < FIELDS * (rounds ? strtol(rounds, NULL, 10) : 1); field++) {
        fray_scenario *scenario = random_field(field);
        fray_encounter *encounter = begun(scenario, 3, (uint64_t)field);
        for (int i = 0; i < MOST_DECISIONS && encounter->question.kind != ASK_NOTHING; i++) {
            uint64_t quick = digest_of_options(encounter);
            encounter->fight.short_cuts_off = true;
            if (digest_of_options(encounter) != quick)
                fail_msg("field %d: the options differ at decision %d", field, i);
            encounter->fight.short_cuts_off = false;
            int choice = rng_roll(&rng, fray_encounter_list_options(encounter, NULL)) - 1;
            if (i % 3)
                step(encounter);
            else
                assert_true(fray_encounter_submit(encounter, fray_encounter_option(encounter, choice), NULL));
        }
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
}

/* Plays both to the end, and frees them. Returns the number of events. */
static int compare_fights(fray_encounter *first, fray_encounter *second)
{
    int events = 0;
    while (first->question.kind != ASK_NOTHING) {
        step(first);
        step(second);
        for (int i = 0; i < min_of(fray_encounter_event_count(first), fray_encounter_event_count(second));
             i++)
            assert_same_text(event_text(first, i), event_text(second, i));
        assert_int_equal(fray_encounter_event_count(first), fray_encounter_event_count(second));
        events += fray_encounter_event_count(first);
    }
    assert_int_equal(second->question.kind, ASK_NOTHING);
    fray_encounter_free(first);
    fray_encounter_free(second);
    return events;
}

/* FIELD_ROUNDS plays them all again, on other maps. */
TEST(whole_fights_go_the_same_with_every_short_cut_off)
{
    const char *rounds = getenv("FIELD_ROUNDS");
    int events = 0;
    for (int field = 0; field < (rounds ? FIELDS * strtol(rounds, NULL, 10) : FIELDS / 2); field++) {
        fray_scenario *scenario = random_field(field);
        fray_encounter *quick = begun(scenario, 2, (uint64_t)field);
        fray_encounter *thorough = fray_encounter_new(scenario, 2, (uint64_t)field, NULL);
        assert_non_null(thorough);
        thorough->fight.short_cuts_off = true;
        assert_true(fray_encounter_begin(thorough, NULL));
        LineMemo *lines = quick->fight.lines = calloc(1, sizeof *lines); /* as a simulation has */
        events += compare_fights(quick, thorough);
        free(lines);
        fray_scenario_free(scenario);
    }
    assert_true(events > 5000);
}

static fray_scenario *horde_with(const char *map_keys)
{
    char text[512];
    snprintf(
        text, sizeof text,
        "{map: {size: [60, 60], %s}, sides: [[{creature: zombie, count: 9}], [{creature: wolf, count: 8}]]}",
        map_keys);
    return scenario_of(text);
}

TEST(terrain_that_no_one_comes_near_changes_no_way)
{
    static const char *const far_things[] = {"hazards: [{at: [0, 0], do: {damage: 1 fire}}]",
                                             "traps: [{at: [0, 0], do: {damage: 1 fire}}]",
                                             "walls: [[[1, 0], [1, 2]]]"};
    fray_scenario *bare = horde_with("");
    for (int i = 0; i < COUNT_OF(far_things); i++) {
        fray_scenario *furnished = horde_with(far_things[i]);
        compare_fights(begun(bare, 1, (uint64_t)i), begun(furnished, 1, (uint64_t)i));
        fray_scenario_free(furnished);
    }
    fray_scenario_free(bare);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_options_are_the_same_with_every_short_cut_off),
                                       cmocka_unit_test(whole_fights_go_the_same_with_every_short_cut_off),
                                       cmocka_unit_test(terrain_that_no_one_comes_near_changes_no_way),
                                       cmocka_unit_test(the_roster_finds_whom_the_rows_do),
                                       cmocka_unit_test(plain_attacks_go_as_others_do)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
