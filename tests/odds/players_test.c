/* A host's own players in a simulation and a comparison. */
#include <stdatomic.h>
#include <stdlib.h>

#include "support.h"

static const char MIRROR[] = "sides: [{name: us, members: [{creature: guard, count: 2}]},"
                             " {name: them, members: [{creature: guard, count: 2}]}]";

static atomic_int open_fights, events_heard, dice_foreseen, dice_guessed;

static void *begin(void *shared, uint64_t seed)
{
    fray_rng *luck = malloc(sizeof *luck);
    *luck = (fray_rng){seed};
    open_fights++;
    return luck;
}

static void end(void *luck)
{
    free(luck);
    open_fights--;
}

static void hear(void *context, const fray_event *event)
{
    events_heard++;
}

static const fray_command *leave_to_tactics(void *context, fray_encounter *fight)
{
    return NULL;
}

static const fray_command *choose_by_chance(void *luck, fray_encounter *fight)
{
    return fray_encounter_option(fight, fray_rng_roll(luck, fray_encounter_list_options(fight, NULL)) - 1);
}

static const fray_command *do_nothing(void *context, fray_encounter *fight)
{
    return fray_encounter_option(fight, fray_encounter_list_options(fight, NULL) - 1);
}

static const fray_command *repeat_command(void *command, fray_encounter *fight)
{
    ((fray_command *)command)->actor = fray_encounter_waiting(fight);
    return command;
}

static char *report_with(const fray_scenario *scenario, const fray_player *player, int threads,
                         fray_error *error)
{
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = 24;
    options.threads = threads;
    options.play = FRAY_PLAY_NONE;
    options.players = (const fray_player *[]){player, NULL};
    fray_report *report = fray_simulate(scenario, &options, error);
    char *json = fray_report_json(report);
    fray_report_free(report);
    return json;
}

TEST(a_player_that_leaves_all_to_the_tactics_changes_no_number)
{
    const char *paths[] = {"../examples/ambush.yaml", "../examples/crypt.yaml"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        fray_scenario *scenario = scenario_at(paths[i]);
        fray_player player = {.size = sizeof player,
                              .name = "smart",
                              .on_turn = leave_to_tactics,
                              .on_choice = leave_to_tactics,
                              .listener = i ? hear : NULL};
        assert_same_text(report_with(scenario, &player, 2, NULL), report_with(scenario, NULL, 1, NULL));
        fray_scenario_free(scenario);
    }
    assert_in_range(events_heard, 1000, INT32_MAX);
}

TEST(the_threads_change_nothing)
{
    fray_scenario *scenario = scenario_of(MIRROR);
    fray_player player = {.size = sizeof player,
                          .name = "dicer",
                          .who = "them",
                          .on_turn = choose_by_chance,
                          .on_choice = choose_by_chance,
                          .begin = begin,
                          .end = end};
    char *alone = report_with(scenario, &player, 1, NULL);
    assert_contains(alone, "\"tactics\":\"dicer\"");
    assert_same_text(alone, report_with(scenario, &player, 5, NULL));
    assert_int_equal(open_fights, 0);
    fray_scenario_free(scenario);
}

static int first_d20(const fray_encounter *fight)
{
    for (int i = 0; i < fray_encounter_event_count(fight); i++) {
        if (strcmp(fray_event_kind(fray_encounter_event(fight, i)), "attack_roll") == 0)
            return fray_event_number(fray_encounter_event(fight, i), "total");
    }
    return 0;
}

static const fray_command *peek(void *foreseen, fray_encounter *fight)
{
    step(fight);
    *(int *)foreseen = first_d20(fight);
    return NULL;
}

static void compare_with_peek(void *context, const fray_event *event)
{
    int *foreseen = context;
    if (*foreseen && strcmp(fray_event_kind(event), "attack_roll") == 0) {
        dice_guessed++;
        dice_foreseen += *foreseen == fray_event_number(event, "total");
        *foreseen = 0;
    }
}

TEST(a_player_cannot_see_the_dice_to_come)
{
    fray_scenario *scenario = scenario_of(MIRROR);
    int foreseen = 0;
    fray_player player = {.size = sizeof player,
                          .name = "peeker",
                          .on_turn = peek,
                          .listener = compare_with_peek,
                          .context = &foreseen};
    fray_free(report_with(scenario, &player, 1, NULL));
    assert_in_range(dice_guessed, 80, INT32_MAX);
    assert_in_range(dice_foreseen, 0, dice_guessed / 5);
    fray_scenario_free(scenario);
}

TEST(a_player_can_be_entered_in_one_case_of_a_comparison)
{
    fray_scenario *scenario = scenario_of(MIRROR);
    fray_player player = {.size = sizeof player, .name = "idle", .only_case = 2, .on_turn = do_nothing};
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = 40;
    options.players = (const fray_player *[]){&player, NULL};
    const fray_scenario *cases[] = {scenario, scenario};
    const char *labels[] = {"smart", "idle"};
    char *json = fray_compare_json(cases, labels, 2, &options, NULL);
    char *first = strstr(json, "\"label\":\"smart\"");
    assert_contains(first, "{\"win\":{\"p\":0.0,");
    *first = '\0';
    assert_null(strstr(json, "{\"win\":{\"p\":0.0,"));
    fray_free(json);

    fray_error error;
    player.only_case = 3;
    assert_null(fray_compare_json(cases, labels, 2, &options, &error));
    assert_contains(error.message, "case 3");
    assert_null(fray_advise_json(scenario, &options, &error));
    assert_contains(error.message, "players can be entered only");
    fray_scenario_free(scenario);
}

TEST(a_players_mistakes_are_named)
{
    fray_scenario *scenario = scenario_of(MIRROR);
    fray_error error;
    fray_command command = {.size = sizeof command, .verb = "use", .with = "fireball"};
    fray_player player = {
        .size = sizeof player, .name = "bot", .on_turn = repeat_command, .context = &command};
    assert_null(report_with(scenario, &player, 1, &error));
    assert_string_equal(error.code, "unknown_action");
    assert_contains(error.message, "trial 0: the player \"bot\": ");
    command.with = "check";
    command.skill = "arcana";
    assert_null(report_with(scenario, &player, 1, &error));
    assert_string_equal(error.code, "endless_turn");
    player.who = "nobody";
    assert_null(report_with(scenario, &player, 1, &error));
    assert_string_equal(error.code, "unknown_creature");
    player.name = NULL;
    assert_null(report_with(scenario, &player, 1, &error));
    assert_contains(error.message, "a name of up to 31");
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_that_leaves_all_to_the_tactics_changes_no_number),
        cmocka_unit_test(the_threads_change_nothing),
        cmocka_unit_test(a_player_cannot_see_the_dice_to_come),
        cmocka_unit_test(a_player_can_be_entered_in_one_case_of_a_comparison),
        cmocka_unit_test(a_players_mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
