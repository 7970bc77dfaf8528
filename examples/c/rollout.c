/* A bot that tries each option out in fair copies of the fight, entered in a simulation for the first side.
 * Usage: rollout SCENARIO [TRIALS [THREADS]]. It prints the report as JSON. */
#include <fray/fray.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROLLOUTS = 12, TACTICS = -1 };

/* What it keeps during one fight. */
typedef struct {
    fray_rng luck;
    fray_encounter *copy;
} Bot;

static void *begin(void *shared, uint64_t seed)
{
    Bot *bot = calloc(1, sizeof *bot);
    if (bot)
        bot->luck.state = seed;
    return bot;
}

static void end(void *context)
{
    Bot *bot = context;
    fray_encounter_free(bot->copy);
    free(bot);
}

/* Wins out of ROLLOUTS, when the built-in tactics play on after `option`. Every option gets the same seeds,
 * so luck favours none of them. */
static int wins_after(Bot *bot, fray_encounter *fight, int option, const char *side, uint64_t seed)
{
    int wins = 0;
    for (uint64_t i = 0; i < ROLLOUTS; i++) {
        if (!fray_encounter_sample(bot->copy, fight, fray_encounter_waiting(fight), seed + i, NULL) ||
            (option != TACTICS &&
             !fray_encounter_submit(bot->copy, fray_encounter_option(fight, option), NULL)) ||
            !fray_encounter_run(bot->copy, NULL, NULL, NULL))
            continue;
        const char *winner = fray_encounter_winner(bot->copy);
        wins += winner && strcmp(winner, side) == 0;
    }
    return wins;
}

/* It does as the tactics would, unless an attack or a spell turns out clearly better. */
static const fray_command *decide(void *context, fray_encounter *fight)
{
    Bot *bot = context;
    if (!bot->copy) {
        bot->copy = fray_encounter_copy(fight, NULL);
        fray_encounter_keep_events(bot->copy, false);
    }
    const char *actor = fray_encounter_waiting(fight);
    fray_creature self = {.size = sizeof self};
    if (!fray_world_find(fray_encounter_view(fight, actor, NULL), actor, &self))
        return NULL;
    uint64_t seed = (uint64_t)fray_rng_roll(&bot->luck, 1000000) * ROLLOUTS;
    int best = TACTICS, most = -1;
    for (int i = 0, count = fray_encounter_list_options(fight, NULL); i < count; i++) {
        const char *verb = fray_encounter_option(fight, i)->verb;
        if (strcmp(verb, "attack") != 0 && strcmp(verb, "cast") != 0)
            continue;
        if (most < 0)
            most = wins_after(bot, fight, TACTICS, self.side, seed) + 1;
        int wins = wins_after(bot, fight, i, self.side, seed);
        if (wins > most) {
            most = wins;
            best = i;
        }
    }
    return best == TACTICS ? NULL : fray_encounter_option(fight, best);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: rollout SCENARIO [TRIALS [THREADS]]\n", stderr);
        return 2;
    }
    fray_player bot = {.size = sizeof bot, .name = "rollout", .on_turn = decide, .begin = begin, .end = end};
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.players = (const fray_player *[]){&bot, NULL};
    options.trials = argc > 2 ? strtoull(argv[2], NULL, 10) : 200;
    options.threads = argc > 3 ? (int)strtol(argv[3], NULL, 10) : 0;

    fray_error error = {0};
    fray_scenario *scenario = fray_scenario_load(argv[1], &error);
    fray_report *report = scenario ? fray_simulate(scenario, &options, &error) : NULL;
    char *json = fray_report_json(report);
    if (json)
        puts(json);
    else
        fprintf(stderr, "%s\n", error.message);
    fray_free(json);
    fray_report_free(report);
    fray_scenario_free(scenario);
    return !json;
}
