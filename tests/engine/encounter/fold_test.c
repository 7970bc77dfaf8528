/* Properties of seeded play, over every fight in fights/. */
#include <glob.h>
#include <stdio.h>
#include <unistd.h>

#include "engine/rules/fight.h"
#include "engine/world/effectors.h"
#include "odds/sim/trial.h"
#include "support.h"

static void for_each_fight(int trials, void (*check)(const fray_scenario *, uint64_t trial))
{
    glob_t files;
    assert_int_equal(glob("fights/*.yaml", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        fray_scenario *scenario = scenario_at(files.gl_pathv[i]);
        for (int trial = 0; trial < trials; trial++)
            check(scenario, (uint64_t)trial);
        fray_scenario_free(scenario);
    }
    globfree(&files);
}

static void submit_each_option(const fray_scenario *scenario, uint64_t trial)
{
    fray_encounter *encounter = begun(scenario, 1, trial);
    for (; fray_encounter_waiting(encounter); step(encounter)) {
        int count = fray_encounter_list_options(encounter, NULL);
        assert_true(count > 0);
        for (int i = 0; i < count; i++) {
            fray_error error;
            fray_encounter *copy = fray_encounter_copy(encounter, NULL);
            if (!fray_encounter_submit(copy, fray_encounter_option(encounter, i), &error))
                fail_msg("%s", error.message);
            fray_encounter_free(copy);
        }
    }
    fray_encounter_free(encounter);
}

TEST(every_listed_option_is_accepted)
{
    for_each_fight(4, submit_each_option);
}

static Command wild_command(const fray_encounter *encounter, fray_rng *rng)
{
    int creatures = creature_end(encounter->visible) - 1;
    CreatureId actor = rng_roll(rng, 4) > 1 ? encounter->question.actor : rng_roll(rng, creatures);
    const Block *block = block_of(&encounter->fight, actor);
    FeatureRange standard = encounter->name_table.content->index.standard;
    Command command = {.verb = (Verb)(rng_roll(rng, verb_words.count) - 1), .actor = actor};
    command.with = rng_roll(rng, 2) == 1 && block->feature_count
                       ? block->first_feature + rng_roll(rng, block->feature_count) - 1
                       : standard.first + rng_roll(rng, standard.count) - 1;
    command.target = rng_roll(rng, creatures + 1) - 1;
    command.point = (MaybePoint){{rng_roll(rng, 18) - 2, rng_roll(rng, 18) - 2, rng_roll(rng, 4) - 2}, true};
    return command;
}

static int refusals_seen;

static void try_wild_commands(const fray_scenario *scenario, uint64_t trial)
{
    fray_encounter *encounter = begun(scenario, 2, trial);
    fray_rng rng = {trial};
    while (fray_encounter_waiting(encounter)) {
        fray_encounter *before = fray_encounter_copy(encounter, NULL);
        Command command = wild_command(encounter, &rng);
        fray_error error;
        if (!submit_command(encounter, &command, &error)) {
            refusals_seen++;
            assert_int_not_equal(error.status, FRAY_FAILED);
            assert_true(world_equal(before->visible, encounter->visible));
            assert_true(before->fight.dice.state == encounter->fight.dice.state);
            step(before);
            step(encounter);
            assert_true(world_equal(before->visible, encounter->visible));
        }
        fray_encounter_free(before);
    }
    fray_encounter_free(encounter);
}

TEST(a_refusal_changes_nothing)
{
    for_each_fight(20, try_wild_commands);
    assert_true(refusals_seen > 1000);
}

static void fold_event(void *context, const Event *event)
{
    World **world = context;
    SectionKind full = full_section(*world, (EventKind)event->kind, event);
    assert_true(full == SECTIONS || world_grow(world, full));
    apply_event(*world, event);
}

static void fold_along(const fray_scenario *scenario, uint64_t trial)
{
    World *folded = world_new(1);
    fray_encounter *encounter = fray_encounter_new(scenario, 3, trial, NULL);
    encounter->observe = fold_event;
    encounter->observer = &folded;
    assert_true(fray_encounter_begin(encounter, NULL));
    for (; fray_encounter_waiting(encounter); step(encounter))
        assert_true(world_equal(folded, encounter->visible));
    assert_true(world_equal(folded, encounter->visible));
    free(folded);
    fray_encounter_free(encounter);
}

TEST(folding_the_events_gives_the_world)
{
    for_each_fight(40, fold_along);
}

static int choices_copied;

/* Play passes from copy to copy at every decision, beside an encounter that is never copied. */
static void hand_on_copies(const fray_scenario *scenario, uint64_t trial)
{
    fray_encounter *original = begun(scenario, 4, trial), *copy = fray_encounter_copy(original, NULL);
    while (fray_encounter_waiting(original)) {
        fray_encounter *next = fray_encounter_copy(copy, NULL);
        choices_copied += fray_encounter_is_choice(copy);
        fray_encounter_free(copy);
        copy = next;
        step(original);
        step(copy);
        assert_true(world_equal(original->visible, copy->visible));
        assert_same_text(fray_log_entry(original), fray_log_entry(copy));
    }
    fray_encounter_free(original);
    fray_encounter_free(copy);
}

TEST(a_copy_at_any_decision_plays_on_the_same)
{
    for_each_fight(10, hand_on_copies);
    assert_true(choices_copied > 100);
}

static fray_encounter *saved_and_resumed(const fray_encounter *encounter, fray_scenario **scenario)
{
    fray_error error;
    char *save = fray_encounter_save(encounter, &error);
    *scenario = save ? fray_scenario_parse("save", save, strlen(save), &error) : NULL;
    fray_encounter *resumed = *scenario ? fray_encounter_start(*scenario, 0, &error) : NULL;
    if (!resumed)
        fail_msg("%s", error.message);
    assert_same_text(save, fray_encounter_save(resumed, NULL));
    return resumed;
}

static int choices_saved;

static void save_along(const fray_scenario *scenario, uint64_t trial)
{
    fray_encounter *original = begun(scenario, 7, trial);
    for (int decision = 0; fray_encounter_waiting(original); decision++) {
        if (!fray_encounter_is_choice(original) && decision % 7) {
            step(original);
            continue;
        }
        fray_scenario *reread;
        fray_encounter *resumed = saved_and_resumed(original, &reread),
                       *beside = fray_encounter_copy(original, NULL);
        choices_saved += fray_encounter_is_choice(original);
        for (int i = 0; i < 8 && fray_encounter_waiting(beside); i++) {
            step(beside);
            step(resumed);
            assert_same_text(fray_log_entry(beside), fray_log_entry(resumed));
        }
        assert_same_text(fray_encounter_state_json(beside), fray_encounter_state_json(resumed));
        fray_encounter_free(beside);
        fray_encounter_free(resumed);
        fray_scenario_free(reread);
        step(original);
    }
    fray_encounter_free(original);
}

TEST(a_save_at_any_decision_plays_on_the_same)
{
    for_each_fight(3, save_along);
    assert_true(choices_saved > 20);
}

static void undo_along(const fray_scenario *scenario, uint64_t trial)
{
    fray_encounter *encounter = begun(scenario, 8, trial), *untouched = begun(scenario, 8, trial);
    fray_encounter_keep_history(encounter, 2);
    for (; fray_encounter_waiting(encounter); step(encounter), step(untouched)) {
        fray_encounter_list_options(encounter, NULL);
        assert_true(fray_encounter_submit(encounter, fray_encounter_option(encounter, 0), NULL));
        assert_true(fray_encounter_undo(encounter, NULL));
        assert_false(fray_encounter_undo(encounter, NULL));
        assert_true(world_equal(encounter->visible, untouched->visible));
    }
    fray_encounter_free(encounter);
    fray_encounter_free(untouched);
}

TEST(undoing_leaves_no_trace)
{
    for_each_fight(3, undo_along);
}

static void decide_three_ways(const fray_scenario *scenario, uint64_t trial)
{
    fray_encounter *suspended = begun(scenario, 5, trial),
                   *direct = fray_encounter_new(scenario, 5, trial, NULL);
    assert_true(fray_encounter_automate(direct, NULL, true, NULL) && fray_encounter_begin(direct, NULL));
    while (fray_encounter_waiting(suspended))
        step(suspended);
    for (; fray_encounter_waiting(direct); step(direct))
        assert_false(fray_encounter_is_choice(direct));
    Runner runner;
    assert_true(runner_init(&runner, scenario, NULL) && play_trial(&runner, 5, trial, NULL));
    assert_true(world_equal(suspended->visible, direct->visible));
    assert_true(world_equal(runner.world, direct->visible) ||
                (!runner.world->over && direct->visible->winner == NO_SIDE));
    runner_free(&runner);
    fray_encounter_free(suspended);
    fray_encounter_free(direct);
}

TEST(suspended_direct_and_simulated_fights_are_the_same)
{
    for_each_fight(40, decide_three_ways);
}

static void write_line(FILE *log, char *line)
{
    assert_true(line && fprintf(log, "%s\n", line) > 0);
    fray_free(line);
}

static void log_and_replay(const fray_scenario *scenario, uint64_t trial)
{
    char path[] = "/tmp/fray-log-XXXXXX";
    FILE *log = fdopen(mkstemp(path), "w");
    fray_encounter *encounter = begun(scenario, 6, trial);
    write_line(log, fray_log_header(encounter));
    write_line(log, fray_log_entry(encounter));
    while (fray_encounter_waiting(encounter)) {
        step(encounter);
        write_line(log, fray_log_entry(encounter));
    }
    fclose(log);
    fray_error error;
    fray_replay *replay = fray_replay_open(path, &error);
    const fray_event *event = NULL;
    do {
        if (!replay || !fray_replay_next(replay, &event, &error))
            fail_msg("%s", error.message);
    } while (event);
    assert_same_text(fray_replay_state_json(replay), fray_encounter_state_json(encounter));
    fray_replay_free(replay);
    fray_encounter_free(encounter);
    unlink(path);
}

TEST(a_log_replays_to_the_same_state)
{
    for_each_fight(8, log_and_replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listed_option_is_accepted),
        cmocka_unit_test(a_refusal_changes_nothing),
        cmocka_unit_test(folding_the_events_gives_the_world),
        cmocka_unit_test(a_copy_at_any_decision_plays_on_the_same),
        cmocka_unit_test(a_save_at_any_decision_plays_on_the_same),
        cmocka_unit_test(undoing_leaves_no_trace),
        cmocka_unit_test(suspended_direct_and_simulated_fights_are_the_same),
        cmocka_unit_test(a_log_replays_to_the_same_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
