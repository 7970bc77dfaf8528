/* Work stops when it is told to, inside a fight too, and what it counted until then stays repeatable. */
#include <stdatomic.h>
#include <stdlib.h>

#include "odds/sim/trial.h"
#include "odds/sim/workers.h"
#include "support.h"

/* The mage's first decision would take minutes. */
#define SLOW_SIDE "{tactics: {play: search, rollouts: 100000}, members: [{creature: mage}]}"
static const char SLOW_FIGHT[] = "sides: [" SLOW_SIDE ", [{creature: ogre, count: 3}]]";
static const char SLOW_DAY[] = "{party: " SLOW_SIDE ", fights: [{foes: [{creature: ogre, count: 3}]}]}";

typedef struct {
    int calls, calls_allowed;
} Patience;

static bool runs_out(void *context)
{
    Patience *patience = context;
    return ++patience->calls > patience->calls_allowed;
}

static bool lasts(void *context, uint64_t finished, uint64_t total)
{
    return !runs_out(context);
}

TEST(a_look_ahead_plays_no_more_once_it_is_interrupted)
{
    enum { POLLS_PER_QUESTION = 1000000, POLLS_BEFORE = 500, POLLS_TO_UNWIND = 50 };
    fray_scenario *scenario = scenario_of(SLOW_FIGHT);
    Patience patience = {0};
    Interrupt interrupt = {.should_stop = runs_out,
                           .context = &patience,
                           .polls_per_question = POLLS_PER_QUESTION,
                           .polls_left = POLLS_BEFORE};
    Runner runner;
    fray_error error;
    assert_true(runner_init(&runner, scenario, &interrupt));
    assert_false(play_trial(&runner, 1, 0, &error));
    assert_string_equal(error.code, "cancelled");
    assert_int_equal(runner.world->round, 1);
    assert_in_range(POLLS_PER_QUESTION - interrupt.polls_left, 0, POLLS_TO_UNWIND);
    runner_free(&runner);
    fray_scenario_free(scenario);
}

static fray_sim_options impatient(Patience *patience, int threads)
{
    *patience = (Patience){.calls_allowed = 2};
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.threads = threads;
    options.progress = lasts;
    options.context = patience;
    return options;
}

static void assert_cancelled(const char *answer, const fray_error *error, const Patience *patience)
{
    assert_null(answer);
    assert_string_equal(error->code, "cancelled");
    assert_int_equal(patience->calls, patience->calls_allowed + 1);
}

TEST(every_study_stops_inside_its_first_fight)
{
    fray_scenario *scenario = scenario_of(SLOW_FIGHT);
    fray_goal goal = FRAY_GOAL_INIT;
    goal.win = 0.5;
    fray_error error;
    Patience patience;
    for (int threads = 1; threads <= 2; threads++) {
        fray_sim_options options = impatient(&patience, threads);
        fray_report *report = fray_simulate(scenario, &options, &error);
        assert_true(fray_report_cancelled(report));
        assert_int_equal(fray_report_trials(report), 0);
        char *text = fray_report_json(report);
        assert_contains(text, "\"verdict\":[\"It was stopped before any fight had finished");
        fray_free(text);
        fray_report_free(report);

        options = impatient(&patience, threads);
        assert_cancelled(fray_balance_json(scenario, &goal, &options, &error), &error, &patience);
        options = impatient(&patience, threads);
        assert_cancelled(fray_propose_json(scenario, &goal, &options, &error), &error, &patience);
        options = impatient(&patience, threads);
        const fray_scenario *both[] = {scenario, scenario};
        assert_cancelled(fray_compare_json(both, (const char *[]){"a", "b"}, 2, &options, &error), &error,
                         &patience);
        options = impatient(&patience, threads);
        assert_cancelled(fray_day_text_json("day", SLOW_DAY, strlen(SLOW_DAY), &options, &error), &error,
                         &patience);
    }
    fray_scenario_free(scenario);
}

/* A job in which one trial never ends, while the other threads run far ahead of it. */
enum { ENDLESS_TRIAL = 37, TRIALS_AHEAD = 500 };

typedef struct {
    uint64_t trials, sum_of_numbers;
} Sums;

static void *keep_interrupt(void *context, Interrupt *interrupt)
{
    return interrupt;
}

static void keep_nothing(void *interrupt)
{
}

static bool add_number(void *context, void *interrupt, uint64_t trial, void *tally, fray_error *error)
{
    if (trial == ENDLESS_TRIAL) {
        while (!poll_interrupt(interrupt))
            continue;
        return false;
    }
    Sums *sums = tally;
    sums->trials++;
    sums->sum_of_numbers += trial;
    ++*(atomic_int *)context;
    return true;
}

static void *new_sums(void *context)
{
    return calloc(1, sizeof(Sums));
}

static void add_sums(void *into, const void *from)
{
    ((Sums *)into)->trials += ((const Sums *)from)->trials;
    ((Sums *)into)->sum_of_numbers += ((const Sums *)from)->sum_of_numbers;
}

static bool until_far_ahead(void *played, uint64_t finished, uint64_t total)
{
    return *(atomic_int *)played < TRIALS_AHEAD;
}

TEST(trials_that_ran_ahead_of_a_stopped_one_are_not_counted)
{
    atomic_int played = 0;
    Job job = {.context = &played,
               .new_state = keep_interrupt,
               .free_state = keep_nothing,
               .play = add_number,
               .new_tally = new_sums,
               .add_tally = add_sums,
               .free_tally = free};
    fray_sim_options options = {.threads = 3, .progress = until_far_ahead, .context = &played};
    Sums sums = {0};
    bool cancelled;
    assert_true(share_out(&job, &options, (TrialRange){.end = 2000, .total = 2000}, &sums, &cancelled, NULL));
    assert_true(cancelled);
    assert_int_equal(sums.trials, ENDLESS_TRIAL);
    assert_int_equal(sums.sum_of_numbers, ENDLESS_TRIAL * (ENDLESS_TRIAL - 1) / 2);
}

/* With each refusal it lets the tactics think for longer, so that they finish in the end. */
static char *final_state(const fray_scenario *scenario, bool interrupted, int *refusals)
{
    fray_encounter *encounter = fray_encounter_new(scenario, 1, 0, NULL);
    assert_true(fray_encounter_automate(encounter, NULL, true, NULL));
    Patience patience = {0};
    fray_encounter_stop_when(encounter, interrupted ? runs_out : NULL, &patience);
    fray_error error;
    while (!fray_encounter_run(encounter, NULL, NULL, &error)) {
        assert_int_equal(error.status, FRAY_REFUSED);
        assert_string_equal(error.code, "cancelled");
        patience = (Patience){.calls_allowed = 3 * ++*refusals};
    }
    char *state = fray_encounter_state_json(encounter);
    fray_encounter_free(encounter);
    return state;
}

TEST(a_fight_goes_on_after_a_stop_as_if_there_had_been_none)
{
    fray_scenario *scenario =
        scenario_of("sides: [{tactics: {play: search, rollouts: 12}, members: [{class: wizard, "
                    "level: 3}, {creature: guard}]}, [{creature: wolf, count: 3}]]");
    int refusals = 0;
    assert_same_text(final_state(scenario, true, &refusals), final_state(scenario, false, &refusals));
    assert_true(refusals > 2);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_ahead_plays_no_more_once_it_is_interrupted),
        cmocka_unit_test(every_study_stops_inside_its_first_fight),
        cmocka_unit_test(trials_that_ran_ahead_of_a_stopped_one_are_not_counted),
        cmocka_unit_test(a_fight_goes_on_after_a_stop_as_if_there_had_been_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
