/* What a host may do to the library: pass on its NULLs, own Jansson's memory, mistype a die, look ahead. */
#include <jansson.h>

#include "support.h"

static const char duel[] = "{order: [guard, ogre], sides: [[{creature: guard, at: [0, 0]}],"
                           " [{creature: ogre, at: [1, 0]}]]}";

static fray_error error;

#define assert_refuses_null(call)                                                                            \
    do {                                                                                                     \
        error = (fray_error){0};                                                                             \
        assert_false(call);                                                                                  \
        assert_string_equal(error.code, "null_argument");                                                    \
    } while (0)

TEST(a_scenario_that_did_not_load_is_an_error_wherever_it_goes)
{
    fray_scenario *none = fray_scenario_load("no such file", NULL), *real = scenario_of(duel);
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    fray_goal goal = FRAY_GOAL_INIT;
    assert_refuses_null(fray_encounter_new(none, 1, 0, &error));
    assert_refuses_null(fray_encounter_start(none, 1, &error));
    assert_contains(error.message, "fray_encounter_start was given NULL for its \"scenario\"");
    assert_refuses_null(fray_simulate(none, &options, &error));
    assert_refuses_null(fray_balance_json(none, &goal, &options, &error));
    assert_refuses_null(fray_propose_json(none, &goal, &options, &error));
    assert_refuses_null(fray_compare_json((const fray_scenario *[]){real, none}, (const char *[]){"a", "b"},
                                          2, &options, &error));
    assert_refuses_null(fray_scenario_layout_json(none, &error));
    assert_refuses_null(fray_scenario_vary(none, "distance", "5", &error));
    assert_refuses_null(fray_scenario_add_side(none, "us", &error));
    assert_refuses_null(fray_scenario_add_members(none, "ogre", 1, &error));
    assert_refuses_null(fray_scenario_add_character(none, "monk", 1, &error));
    assert_refuses_null(fray_scenario_place(none, 0, 0, &error));
    assert_refuses_null(fray_scenario_set_field(none, 9, 9, &error));
    assert_refuses_null(fray_scenario_finish(none, &error));
    assert_refuses_null(fray_scenario_extend(real, NULL, &error));
    assert_refuses_null(fray_scenario_parse("source", fray_scenario_source(none), 1, &error));
    assert_false(fray_scenario_is_saved(none) || fray_scenario_unmodelled_count(none) ||
                 fray_scenario_unmodelled(none, 0));
    assert_false(fray_report_trials(NULL) || fray_report_cancelled(NULL) || fray_report_json(NULL) ||
                 fray_report_shard_json(NULL, "") || fray_report_win(NULL, 0).p > 0);
    fray_scenario_free(real);
}

TEST(so_is_an_encounter_that_was_not_made)
{
    fray_encounter *none = NULL;
    assert_refuses_null(fray_encounter_begin(none, &error));
    assert_refuses_null(fray_encounter_step(none, &error));
    assert_refuses_null(fray_encounter_run(none, NULL, NULL, &error));
    assert_refuses_null(fray_encounter_copy(none, &error));
    assert_refuses_null(fray_encounter_undo(none, &error));
    assert_refuses_null(fray_encounter_automate(none, NULL, true, &error));
    assert_refuses_null(fray_encounter_control(none, NULL, NULL, NULL, NULL, &error));
    assert_refuses_null(fray_encounter_force(none, 20, NULL, 0, &error));
    assert_refuses_null(fray_encounter_view(none, NULL, &error));
    assert_refuses_null(fray_encounter_view_json(none, NULL, &error));
    assert_refuses_null(fray_write_file("unwritten", fray_encounter_save(none, NULL), true, &error));
    assert_int_equal(fray_encounter_list_options(none, NULL), -1);
    fray_encounter_keep_history(none, 1);
    fray_encounter_explain(none, true);
    fray_encounter_set_dice(none, NULL, NULL);
    assert_false(fray_encounter_waiting(none) || fray_encounter_is_choice(none) ||
                 fray_encounter_winner(none) || fray_encounter_option(none, 0) ||
                 *fray_encounter_option_label(none, 0) || *fray_encounter_reasons(none) ||
                 fray_encounter_event_count(none) || fray_encounter_event(none, 0));
    assert_false(fray_encounter_state_json(none) || fray_pipe_progress(none) ||
                 fray_pipe_reply(none, "{}", 2) || fray_log_header(none) || fray_log_entry(none));
}

TEST(so_are_an_option_an_event_and_a_view_that_do_not_exist)
{
    fray_scenario *scenario = scenario_of(duel);
    fray_encounter *fight = begun(scenario, 1, 0);
    assert_refuses_null(fray_encounter_submit(fight, fray_encounter_option(fight, 9999), &error));
    assert_refuses_null(fray_encounter_apply(fight, NULL, &error));
    assert_refuses_null(fray_encounter_assign(fight, NULL, &error));
    const fray_event *event = fray_encounter_event(fight, 9999);
    assert_false(*fray_event_kind(event) || fray_event_word(event, "who") || fray_event_number(event, "hp") ||
                 fray_event_square(event, "at", &(fray_square){0}) || fray_event_narrate(event, NULL) ||
                 fray_event_json(event, NULL));
    const fray_world *view = fray_encounter_view(fight, "nobody at all", NULL);
    fray_creature who = {.size = sizeof who};
    assert_false(fray_world_viewer(view) || fray_world_creature_count(view) ||
                 fray_world_creature(view, 0, &who) || fray_world_find(view, "ogre", &who) ||
                 fray_world_condition(view, "ogre", 0) || fray_world_round(view) || fray_world_time(view) ||
                 fray_world_width(view) || fray_world_height(view) || fray_world_terrain(view, 0, 0) ||
                 fray_world_state(view) || fray_facts_holds(fray_world_facts(view), FRAY_TERMS("gate")));
    assert_null(
        fray_world_condition(fray_encounter_view(fight, NULL, NULL), fray_encounter_winner(fight), 0));
    step(fight);
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
}

TEST(so_are_dice_facts_games_and_replays)
{
    fray_dice *dice = fray_dice_parse("two dozen", NULL);
    assert_refuses_null(fray_dice_distribution(dice, (double[1]){0}, &error));
    assert_false(*fray_dice_text(dice) || fray_dice_lowest(dice) || fray_dice_highest(dice) ||
                 fray_dice_roll(dice, &(fray_rng){1}, NULL, NULL));
    assert_refuses_null(fray_facts_add(NULL, FRAY_TERMS("gate"), &error));
    assert_refuses_null(fray_facts_remove(NULL, FRAY_TERMS("gate"), &error));
    assert_false(fray_facts_count(NULL) || fray_facts_term(NULL, 0, 0) ||
                 fray_facts_match(NULL, FRAY_TERMS("gate"), 0) >= 0);
    assert_refuses_null(fray_game_produce(NULL, FRAY_AT_TICK, &error));
    assert_refuses_null(fray_game_apply(NULL, NULL, &error));
    assert_refuses_null(fray_effectors_merge(NULL, NULL, &error));
    fray_statements_say(NULL, "add_fact", FRAY_TERMS("gate"));
    assert_false(fray_game_world(NULL) || fray_statements_count(NULL) || fray_statements_kind(NULL, 0));
    fray_replay *replay = fray_replay_open("no such file", NULL);
    const fray_event *event = NULL;
    assert_refuses_null(fray_replay_next(replay, &event, &error));
    assert_false(fray_replay_is_over(replay) || fray_replay_world(replay) || fray_replay_state_json(replay));
}

/* Its blocks start after a header, as most allocators' do, so `free` aborts on one. */
enum { HEADER_BYTES = 16 };
static int blocks_held, blocks_made;

static void *allocate_with_header(size_t size)
{
    blocks_held++;
    blocks_made++;
    char *header = calloc(1, HEADER_BYTES + size);
    return header ? header + HEADER_BYTES : NULL;
}

static void free_with_header(void *block)
{
    if (!block)
        return;
    blocks_held--;
    free((char *)block - HEADER_BYTES);
}

static void assert_is_text(char *text)
{
    assert_non_null(text);
    fray_free(text);
}

TEST(a_host_may_set_janssons_allocator)
{
    static const char block[] =
        "Rat\nTiny Beast\nAC 10\nHP 1 (1d4 - 1)\nSpeed 20 ft.\nSTR 2 DEX 11 CON 9 INT 2 WIS 10 CHA 4\n",
                      hero[] = "{class: monk, level: 2}";
    json_set_alloc_funcs(allocate_with_header, free_with_header);
    fray_scenario *scenario = scenario_at("fights/dungeon.yaml");
    fray_encounter *fight = begun(scenario, 1, 0);
    fray_report *report = simulated(scenario, 1, 1);
    const char *request = "{\"tell\": [[\"add_fact\", \"level\", 2]]}";
    assert_is_text(fray_pipe_reply(fight, request, strlen(request)));
    assert_is_text(fray_encounter_save(fight, NULL));
    assert_is_text(fray_log_entry(fight));
    assert_is_text(fray_report_json(report));
    assert_is_text(fray_report_shard_json(report, "title"));
    assert_is_text(fray_content_describe(NULL, "fighter", NULL));
    assert_is_text(fray_character_json("hero", hero, strlen(hero), NULL));
    assert_is_text(fray_text_as_yaml("duel", duel, strlen(duel), NULL));
    assert_is_text(fray_import_json("rat", block, strlen(block), NULL));
    assert_is_text(fray_test_file_json("engine/rules/help.yaml", NULL));
    fray_report_free(report);
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
    json_set_alloc_funcs(malloc, free);
    assert_true(blocks_made > 0);
    assert_int_equal(blocks_held, 0);
}

typedef struct {
    int faces[4], asked;
} Typist;

static int type_a_die(void *context, int sides)
{
    Typist *typist = context;
    assert_true(typist->asked < COUNT_OF(typist->faces));
    return typist->faces[typist->asked++];
}

static int hp_of(fray_encounter *fight, const char *id)
{
    fray_creature who = {.size = sizeof who};
    assert_true(fray_world_find(fray_encounter_view(fight, NULL, NULL), id, &who));
    return who.hp;
}

static const fray_command thrust = {
    .size = sizeof thrust, .verb = "attack", .actor = "guard", .with = "spear", .target = "ogre"};

TEST(a_mistyped_die_changes_nothing_and_only_it_is_asked_again)
{
    fray_scenario *scenario = scenario_of(duel);
    fray_encounter *fight = begun(scenario, 1, 0);
    Typist typist = {.faces = {15, 44, 4}};
    fray_encounter_set_dice(fight, type_a_die, &typist);
    fray_encounter_keep_history(fight, 5);
    int hp = hp_of(fight, "ogre");
    char *save = fray_encounter_save(fight, NULL), *entry = fray_log_entry(fight);

    assert_false(fray_encounter_submit(fight, &thrust, &error));
    assert_int_equal(error.status, FRAY_REFUSED);
    assert_contains(error.message, "a d6 has no face 44");
    assert_same_text(save, fray_encounter_save(fight, NULL));
    assert_same_text(entry, fray_log_entry(fight));
    assert_false(fray_encounter_undo(fight, NULL));

    assert_true(fray_encounter_submit(fight, &thrust, NULL));
    assert_int_equal(typist.asked, 3);
    assert_int_equal(hp_of(fight, "ogre"), hp - (4 + 1));
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
}

TEST(so_does_one_for_initiative)
{
    fray_scenario *scenario = scenario_of("sides: [[{creature: guard}], [{creature: ogre}]]");
    fray_encounter *fight = fray_encounter_new(scenario, 1, 0, NULL);
    Typist typist = {.faces = {2, -19, 19}};
    fray_encounter_set_dice(fight, type_a_die, &typist);
    assert_false(fray_encounter_begin(fight, NULL));
    assert_true(fray_encounter_begin(fight, NULL));
    assert_string_equal(fray_encounter_waiting(fight), "ogre");
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
}

static const fray_command *count_and_pause(void *asked, fray_encounter *fight)
{
    ++*(int *)asked;
    return NULL;
}

TEST(a_look_ahead_asks_nothing_of_the_player_and_the_real_fight_still_does)
{
    fray_scenario *scenario = scenario_of(duel);
    fray_encounter *fight = begun(scenario, 1, 0);
    Typist typist = {.faces = {1, 1}};
    int decisions = 0;
    fray_encounter_set_dice(fight, type_a_die, &typist);
    assert_true(fray_encounter_control(fight, NULL, count_and_pause, count_and_pause, &decisions, NULL));
    fray_encounter_keep_history(fight, 1);

    fray_encounter *copy = fray_encounter_copy(fight, NULL);
    assert_true(fray_encounter_run(copy, NULL, NULL, NULL));
    assert_true(fray_encounter_assign(copy, fight, NULL));
    assert_true(fray_encounter_run(copy, NULL, NULL, NULL));
    assert_non_null(fray_encounter_winner(copy));
    assert_int_equal(typist.asked + decisions, 0);

    assert_true(fray_encounter_assign(copy, fight, NULL) && fray_encounter_assign(fight, copy, NULL));
    assert_true(fray_encounter_submit(fight, &thrust, NULL) && fray_encounter_undo(fight, NULL));
    assert_true(fray_encounter_submit(fight, &thrust, NULL) && fray_encounter_run(fight, NULL, NULL, NULL));
    assert_int_equal(typist.asked, 2);
    assert_int_equal(decisions, 1);
    fray_encounter_free(copy);
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scenario_that_did_not_load_is_an_error_wherever_it_goes),
        cmocka_unit_test(so_is_an_encounter_that_was_not_made),
        cmocka_unit_test(so_are_an_option_an_event_and_a_view_that_do_not_exist),
        cmocka_unit_test(so_are_dice_facts_games_and_replays),
        cmocka_unit_test(a_host_may_set_janssons_allocator),
        cmocka_unit_test(a_mistyped_die_changes_nothing_and_only_it_is_asked_again),
        cmocka_unit_test(so_does_one_for_initiative),
        cmocka_unit_test(a_look_ahead_asks_nothing_of_the_player_and_the_real_fight_still_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
