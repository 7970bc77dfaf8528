/* Measures and tunes the weights of the tactics by self-play. docs/tuning.md shows its use.
 *
 *     tune match SEED FIGHTS TRIALS SETTING...   each setting against `smart` as it is, on paired seeds
 *     tune slopes SEED FIGHTS STEPS              what each weight gains by being higher
 *     tune search SEED FIGHTS STEPS              SPSA from the present weights; prints a setting
 *
 * A setting is `casual`, or changes such as `caution=0.5,kill=1`. */
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/dice/rng.h"
#include "spread.h"

static const struct {
    const char *name;
    size_t offset;
    float least, most;
} table[] = {
#define WEIGHT(name, value, least, most) {#name, offsetof(Weights, name), least, most},
#include "engine/tactics/assess/weights.def"
#undef WEIGHT
};

static float *weight_in(Weights *weights, int index)
{
    return (float *)((char *)weights + table[index].offset);
}

static Weights read_setting(const char *setting)
{
    Weights weights = smart_weights;
    if (strcmp(setting, "casual") == 0)
        return casual_weights(&smart_weights);
    while (*setting) {
        size_t length = strcspn(setting, "=");
        int index = 0;
        while (index < COUNT_OF(table) &&
               (strlen(table[index].name) != length || strncmp(table[index].name, setting, length) != 0))
            index++;
        char *end = NULL;
        if (index < COUNT_OF(table) && setting[length])
            *weight_in(&weights, index) = strtof(setting + length + 1, &end);
        if (!end || end == setting + length + 1 || (*end && *end != ',')) {
            fprintf(stderr, "tune: \"%s\" is not NAME=NUMBER with a name from weights.def\n", setting);
            exit(2);
        }
        setting = *end ? end + 1 : end;
    }
    return weights;
}

typedef struct {
    double sum, squares, count;
} Mean;

static void add_to(Mean *mean, double value)
{
    mean->sum += value;
    mean->squares += value * value;
    mean->count++;
}

static void print_points(const char *label, Mean mean)
{
    double average = mean.sum / mean.count;
    double error = sqrt((mean.squares / mean.count - average * average) / mean.count);
    printf("%s %+.1f +- %.1f", label, 100 * average, 196 * error);
}

static void match(Spread *spread, int trials, int count, char **settings)
{
    enum { MOST_SETTINGS = 32, FIRST_FRESH_TRIAL = 100 };
    Mean wins[MOST_SETTINGS] = {0}, scores[MOST_SETTINGS] = {0}, own_wins = {0};
    Weights weights[MOST_SETTINGS];
    count = min_of(count, MOST_SETTINGS);
    for (int i = 0; i < count; i++)
        weights[i] = read_setting(settings[i]);
    for (int played = 0; played < spread->count * trials; played++) {
        Bout *bout = &spread->bouts[played / trials];
        uint64_t trial = FIRST_FRESH_TRIAL + (uint64_t)played;
        BoutResult usual = play_bout(bout, &smart_weights, trial);
        add_to(&own_wins, usual.win);
        for (int i = 0; i < count; i++) {
            BoutResult changed = play_bout(bout, &weights[i], trial);
            add_to(&wins[i], changed.win - usual.win);
            add_to(&scores[i], changed.score - usual.score);
        }
    }
    printf("smart wins %.1f%% of %.0f fights\n", 100 * own_wins.sum / own_wins.count, own_wins.count);
    for (int i = 0; i < count; i++) {
        print_points("wins", wins[i]);
        print_points(", score", scores[i]);
        printf(": %s\n", settings[i]);
    }
}

/* Every weight is moved up or down at once, and then the other way. */
typedef struct {
    Weights up, down;
    float ways[COUNT_OF(table)]; /* the width of each weight's bounds, negative if `up` lowers it */
} Nudged;

static Nudged nudge(Weights *middle, fray_rng *rng)
{
    static const float NUDGE = 0.18F;
    Nudged nudged = {.up = *middle, .down = *middle};
    for (int i = 0; i < COUNT_OF(table); i++) {
        float way = (rng_roll(rng, 2) == 1 ? 1.0F : -1.0F) * (table[i].most - table[i].least);
        *weight_in(&nudged.up, i) =
            between(*weight_in(middle, i) + NUDGE * way, table[i].least, table[i].most);
        *weight_in(&nudged.down, i) =
            between(*weight_in(middle, i) - NUDGE * way, table[i].least, table[i].most);
        nudged.ways[i] = way;
    }
    return nudged;
}

/* One fight is played both ways on the same dice. */
static double gain_of(const Nudged *nudged, Bout *bout, uint64_t trial)
{
    return play_bout(bout, &nudged->up, trial).score - play_bout(bout, &nudged->down, trial).score;
}

/* Each step moves toward the nudge that did better. The result is the mean over the second half, which
 * steadies it. */
static void search(Spread *spread, int steps, uint64_t seed)
{
    static const float PACE = 0.002F;
    Weights now = smart_weights;
    double sums[COUNT_OF(table)] = {0}, summed = 0;
    fray_rng rng = {rng_mix(seed + 1)};
    for (int step = 0; step < steps; step++) {
        Nudged nudged = nudge(&now, &rng);
        float gain = (float)gain_of(&nudged, &spread->bouts[step % spread->count], (uint64_t)step);
        for (int i = 0; i < COUNT_OF(table); i++) {
            *weight_in(&now, i) =
                between(*weight_in(&now, i) + PACE * gain * nudged.ways[i], table[i].least, table[i].most);
            sums[i] += 2 * step >= steps ? *weight_in(&now, i) : 0;
        }
        summed += 2 * step >= steps;
    }
    for (int i = 0; i < COUNT_OF(table); i++)
        printf("%s%s=%.2f", i ? "," : "", table[i].name, sums[i] / summed);
    printf("\n");
}

static void slopes(Spread *spread, int steps, uint64_t seed, Weights middle)
{
    Mean gains[COUNT_OF(table)] = {0};
    fray_rng rng = {rng_mix(seed + 1)};
    for (int step = 0; step < steps; step++) {
        Nudged nudged = nudge(&middle, &rng);
        double gain = gain_of(&nudged, &spread->bouts[step % spread->count], (uint64_t)step);
        for (int i = 0; i < COUNT_OF(table); i++)
            add_to(&gains[i], nudged.ways[i] < 0 ? -gain : gain);
    }
    for (int i = 0; i < COUNT_OF(table); i++) {
        if (table[i].most > table[i].least) {
            print_points("score", gains[i]);
            printf(": %s, from %.2f\n", table[i].name, *weight_in(&middle, i));
        }
    }
}

static int read_count(const char *text)
{
    enum { MOST = 100000000 };
    char *end;
    long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > MOST) {
        fprintf(stderr, "tune: \"%s\" is not a whole number from 1 to %d\n", text, MOST);
        exit(2);
    }
    return (int)count;
}

int main(int argc, char **argv)
{
    enum { FIXED_ARGUMENTS = 5 };
    bool matches = argc >= FIXED_ARGUMENTS && strcmp(argv[1], "match") == 0;
    bool searches = argc == FIXED_ARGUMENTS && strcmp(argv[1], "search") == 0;
    if (!matches && !searches && (argc != FIXED_ARGUMENTS || strcmp(argv[1], "slopes") != 0)) {
        fputs(
            "usage: tune match SEED FIGHTS TRIALS SETTING...\n       tune slopes|search SEED FIGHTS STEPS\n",
            stderr);
        return 2;
    }
    uint64_t seed = (uint64_t)read_count(argv[2]);
    int times = read_count(argv[4]);
    Spread spread = make_spread(seed, read_count(argv[3]));
    if (matches)
        match(&spread, times, argc - FIXED_ARGUMENTS, argv + FIXED_ARGUMENTS);
    else if (searches)
        search(&spread, max_of(2, times), seed);
    else
        slopes(&spread, times, seed, smart_weights);
    free_spread(&spread);
    return 0;
}
