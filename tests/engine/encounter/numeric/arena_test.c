/* Many fights stepped together, and what their numbers mean. */
#include <stdio.h>

#include "support.h"

enum { FIGHTS = 3, SEATS = 2, MOST_NUMBERS = 1024 };

typedef struct {
    fray_scenario *scenario;
    fray_layout layout;
    fray_arena *arena;
    fray_arena_arrays arrays;
    float observations[FIGHTS * MOST_NUMBERS], rewards[FIGHTS * SEATS];
    uint8_t masks[FIGHTS * MOST_NUMBERS], terminated[FIGHTS], truncated[FIGHTS], forgiven[FIGHTS];
    int32_t seats[FIGHTS];
} Table;

static const char DUEL[] =
    "{order: [hero, foe], round_limit: 2, map: {rows: ['.#..', '....']}, creatures: [{id: frail, ac: 1, hp: "
    "10, "
    "actions: {id: hit, attack: melee, to_hit: 20, damage: 5 slashing}}], sides: [{name: us, members: [{id: "
    "hero, "
    "creature: frail, at: [1, 1]}]}, {name: them, members: [{id: foe, creature: frail, at: [2, 1]}]}]}";

static void set_table(Table *table, fray_scenario *scenario, fray_arena_options options)
{
    *table = (Table){.scenario = scenario,
                     .layout = {.size = sizeof table->layout},
                     .arrays = {.size = sizeof table->arrays,
                                .observations = table->observations,
                                .masks = table->masks,
                                .rewards = table->rewards,
                                .seats = table->seats,
                                .terminated = table->terminated,
                                .truncated = table->truncated,
                                .forgiven = table->forgiven}};
    assert_true(fray_layout_finish(&table->layout, scenario, NULL));
    assert_in_range(table->layout.observations, table->layout.actions, MOST_NUMBERS);
    options.size = sizeof options;
    table->arena = fray_arena_new(scenario, &options, NULL);
    assert_true(fray_arena_reset(table->arena, 1, &table->arrays, NULL));
}

static void clear_table(Table *table)
{
    fray_arena_free(table->arena);
    fray_scenario_free(table->scenario);
}

static int index_of(const fray_layout *layout, char *(*name_at)(const fray_layout *, int), const char *wanted)
{
    for (int index = 0;; index++) {
        char *name = name_at(layout, index);
        assert_non_null(name);
        bool found = strcmp(name, wanted) == 0;
        fray_free(name);
        if (found)
            return index;
    }
}

static void act(Table *table, const char *name)
{
    fray_error error;
    int32_t action = index_of(&table->layout, fray_layout_action_name, name);
    if (!fray_arena_step(table->arena, &action, &table->arrays, &error))
        fail_msg("%s", error.message);
}

static void assert_observed(const Table *table, const char *name, float value)
{
    assert_float_equal(table->observations[index_of(&table->layout, fray_layout_observation_name, name)],
                       value, 1e-6);
}

static void strike(Table *table)
{
    act(table, "feature0");
    act(table, "foe0");
}

TEST(a_duel_gives_the_observations_and_rewards_that_the_manual_says)
{
    Table table;
    set_table(
        &table, scenario_of(DUEL),
        (fray_arena_options){.fights = 1, .sides = (const char *[]){"us", "them", NULL}, .harm_weight = 2});
    assert_observed(&table, "stage.what", 1);
    assert_observed(&table, "question.turn", 1);
    assert_observed(&table, "movement", 0.6F);
    assert_observed(&table, "ally0.hp", 0.1F);
    assert_observed(&table, "foe0.hp", 0);
    assert_observed(&table, "foe0.dx", 0.1F);
    assert_observed(&table, "map[0,-1].blocked", 1);
    assert_observed(&table, "map[1,-1].blocked", 0);
    assert_observed(&table, "map[0,1].blocked", 1);
    strike(&table);
    assert_float_equal(table.rewards[0], 1, 1e-6);
    assert_float_equal(table.rewards[1], -1, 1e-6);
    assert_observed(&table, "action", 0);
    assert_observed(&table, "foe0.damage", 0.05F);
    assert_observed(&table, "foe0.bloodied", 1);
    act(&table, "done");
    assert_int_equal(table.seats[0], 1);
    assert_observed(&table, "ally0.health", 0.5F);
    assert_observed(&table, "foe0.dx", -0.1F);
    act(&table, "done");
    strike(&table);
    assert_true(table.terminated[0] && !table.truncated[0]);
    assert_float_equal(table.rewards[0], 2, 1e-6);
    assert_float_equal(table.rewards[1], -2, 1e-6);
    assert_int_equal(fray_arena_commands(table.arena), 4);

    act(&table, "for_mount"); /* which is ignored, as the next fight starts */
    assert_false(table.terminated[0]);
    assert_float_equal(table.rewards[0], 0, 0);
    for (int turn = 0; turn < 4; turn++)
        act(&table, "done");
    assert_true(table.truncated[0] && !table.terminated[0]);
    assert_float_equal(table.rewards[0], 0, 0);
    clear_table(&table);
}

static void end_turns_to_the_end(fray_encounter *encounter)
{
    while (fray_encounter_waiting(encounter)) {
        fray_command done = FRAY_COMMAND_INIT;
        done.actor = fray_encounter_waiting(encounter);
        done.verb = fray_encounter_is_choice(encounter) ? "pass" : "end_turn";
        if (creature(&encounter->fight, encounter->question.actor)->side)
            step(encounter);
        else
            assert_true(fray_encounter_submit(encounter, &done, NULL));
    }
}

TEST(each_fight_plays_its_own_trials_of_the_seed)
{
    Table table;
    set_table(&table, scenario_at("../bench/skirmish.yaml"), (fray_arena_options){.fights = FIGHTS});
    uint64_t trials[FIGHTS] = {0, 1, 2};
    for (int ended = 0; ended < 3 * FIGHTS;) {
        assert_true(fray_arena_step(table.arena, (int32_t[FIGHTS]){0}, &table.arrays, NULL));
        for (int i = 0; i < FIGHTS; i++) {
            if (!table.terminated[i])
                continue;
            fray_encounter *alone = begun(table.scenario, 1, trials[i]);
            end_turns_to_the_end(alone);
            assert_same_text(fray_encounter_state_json(fray_arena_encounter(table.arena, i)),
                             fray_encounter_state_json(alone));
            assert_float_equal(table.rewards[i], -1, 0);
            fray_encounter_free(alone);
            trials[i] += FIGHTS;
            ended++;
        }
    }
    clear_table(&table);
}

TEST(a_forbidden_action_changes_no_fight_unless_it_is_forgiven)
{
    for (int forgives = 0; forgives < 2; forgives++) {
        Table table;
        fray_error error;
        set_table(&table, scenario_of(DUEL), (fray_arena_options){.fights = 2, .forgives = forgives});
        int32_t actions[] = {0, index_of(&table.layout, fray_layout_action_name, "step.n")};
        assert_int_equal(fray_arena_step(table.arena, actions, &table.arrays, &error), forgives);
        assert_int_equal(fray_arena_commands(table.arena), 2 * forgives);
        assert_int_equal(table.forgiven[0], false);
        assert_int_equal(table.forgiven[1], forgives);
        if (!forgives)
            assert_contains(error.message, "fight 1: the mask does not allow action 1 (step.n)");
        clear_table(&table);
    }
}

TEST(bad_options_are_named)
{
    const struct {
        fray_arena_options options;
        const char *message;
    } cases[] = {
        {{.fights = 0}, "from 1 to 16384 fights"},
        {{.fights = 1, .harm_weight = -1}, "harm_weight"},
        {{.fights = 1, .sides = (const char *[]){"thme", NULL}}, "no side is named \"thme\""},
        {{.fights = 1, .sides = (const char *[]){"us", "us", NULL}}, "named twice"},
        {{.fights = 1, .layout = &(fray_layout){.size = sizeof(fray_layout), .map_side = 4}}, "odd number"},
    };
    fray_scenario *scenario = scenario_of(DUEL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fray_error error;
        fray_arena_options options = cases[i].options;
        options.size = sizeof options;
        assert_null(fray_arena_new(scenario, &options, &error));
        assert_contains(error.message, cases[i].message);
    }
    fray_scenario_free(scenario);
}

static void write_names(Writer *out, const fray_layout *layout, char *(*name_at)(const fray_layout *, int))
{
    char *name;
    for (int index = 0; (name = name_at(layout, index)); index++) {
        write_text(out, "%s\n", name);
        fray_free(name);
    }
}

/* A trained policy knows the numbers by their places. If this fails, raise FRAY_NUMERIC_VERSION, store the
 * new list, and say what moved in CHANGELOG.md. */
TEST(the_numbers_keep_their_places_within_a_version)
{
    fray_layout layout = {.size = sizeof layout, .allies = 1, .foes = 1, .features = 1, .map_side = 1};
    Writer names = {0};
    write_names(&names, &layout, fray_layout_action_name);
    write_names(&names, &layout, fray_layout_observation_name);
    char path[64], stored[8192] = "";
    snprintf(path, sizeof path, "stored/numeric-%d.txt", fray_numeric_version());
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_in_range(fread(stored, 1, sizeof stored - 1, file), 1, sizeof stored - 2);
    fclose(file);
    assert_string_equal(names.text, stored);
    deallocate(names.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_duel_gives_the_observations_and_rewards_that_the_manual_says),
        cmocka_unit_test(each_fight_plays_its_own_trials_of_the_seed),
        cmocka_unit_test(a_forbidden_action_changes_no_fight_unless_it_is_forgiven),
        cmocka_unit_test(bad_options_are_named),
        cmocka_unit_test(the_numbers_keep_their_places_within_a_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
