/* For each scenario named, a row of Markdown: its fights a second, and what a fight costs in rolls of a die,
 * a ratio that carries from one machine to another. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "fray/fray.h"

enum { ROUNDS = 5, ROLLS = 50000000, COPIES = 200000, DECISIONS = 20000, LISTINGS = 5 };

static fray_error error;

static void *or_exit(void *made)
{
    if (!made) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    return made;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double time_a_roll(void)
{
    static volatile int sides = 20;
    fray_rng rng = {1};
    double start = now();
    for (int i = 0; i < ROLLS; i++)
        sides = fray_rng_roll(&rng, sides) ? 20 : 1; /* so that no roll is optimized away */
    return (now() - start) / ROLLS;
}

static double time_a_fight(const fray_scenario *scenario, uint64_t trials, int threads)
{
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = trials;
    options.threads = threads;
    options.play = FRAY_PLAY_NONE;
    double start = now();
    fray_report_free(or_exit(fray_simulate(scenario, &options, &error)));
    return (now() - start) / (double)trials;
}

/* A fair copy is sampled from the view of the first creature to take a turn. */
static double time_a_copy(const fray_scenario *scenario, bool is_fair)
{
    fray_encounter *fight = or_exit(fray_encounter_start(scenario, 1, &error)),
                   *copy = or_exit(fray_encounter_copy(fight, &error));
    while (fray_encounter_is_choice(fight))
        or_exit(fray_encounter_step(fight, &error) ? fight : NULL);
    const char *viewer = fray_encounter_waiting(fight);
    double start = now();
    for (uint64_t i = 0; i < COPIES; i++) {
        bool is_made = is_fair ? fray_encounter_sample(copy, fight, viewer, i, &error)
                               : fray_encounter_assign(copy, fight, &error);
        or_exit(is_made ? copy : NULL);
    }
    double each = (now() - start) / COPIES;
    fray_encounter_free(copy);
    fray_encounter_free(fight);
    return each;
}

/* Plays fights by random legal commands, listing the options `listings` times before each. Returns the time
 * that a decision takes. */
static double time_a_decision(const fray_scenario *scenario, int listings)
{
    fray_rng rng = {1};
    fray_encounter *fight = NULL;
    double start = now();
    for (int i = 0; i < DECISIONS; i++) {
        while (!fight || !fray_encounter_waiting(fight)) {
            fray_encounter_free(fight);
            fight = or_exit(fray_encounter_start(scenario, (uint64_t)i, &error));
        }
        int count = 0;
        for (int listing = 0; listing < listings; listing++)
            count = fray_encounter_list_options(fight, &error);
        const fray_command *choice =
            fray_encounter_option(fight, count > 0 ? fray_rng_roll(&rng, count) - 1 : 0);
        or_exit(choice && fray_encounter_submit(fight, choice, &error) ? fight : NULL);
    }
    double each = (now() - start) / DECISIONS;
    fray_encounter_free(fight);
    return each;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values)
{
    qsort(values, ROUNDS, sizeof *values, by_size);
    return values[ROUNDS / 2];
}

int main(int argc, char **argv)
{
    puts("| scenario | fights a second | a fight, in rolls | two threads over one | a copy | a fair copy | "
         "listing the options | random decisions a second |\n|---|---|---|---|---|---|---|---|");
    for (int i = 1; i < argc; i++) {
        fray_scenario *scenario = or_exit(fray_scenario_load(argv[i], &error));
        uint64_t trials = 100 + (uint64_t)(1 / time_a_fight(scenario, 100, 1));
        double rates[ROUNDS], costs[ROUNDS], gains[ROUNDS], copies[ROUNDS], samples[ROUNDS], listings[ROUNDS],
            decisions[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            double fight = time_a_fight(scenario, trials, 1);
            rates[round] = 1 / fight;
            costs[round] = fight / time_a_roll();
            gains[round] = fight / time_a_fight(scenario, trials, 2);
            copies[round] = time_a_copy(scenario, false);
            samples[round] = time_a_copy(scenario, true);
            decisions[round] = time_a_decision(scenario, 1);
            listings[round] = (time_a_decision(scenario, 1 + LISTINGS) - decisions[round]) / LISTINGS;
        }
        printf("| `%s` | %.0f | %.0f | %.2f | %.0f ns | %.0f ns | %.1f us | %.0f |\n", argv[i], median(rates),
               median(costs), median(gains), 1e9 * median(copies), 1e9 * median(samples),
               1e6 * median(listings), 1 / median(decisions));
        fray_scenario_free(scenario);
    }
    return 0;
}
