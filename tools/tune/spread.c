#include "spread.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/dice/rng.h"

enum { PARTY_SIZE = 4, MOST_KINDS = 2 };

static const char *const classes[] = {"barbarian", "bard",   "cleric", "druid",    "fighter", "monk",
                                      "paladin",   "ranger", "rogue",  "sorcerer", "warlock", "wizard"};

/* The experience points of a very hard fight for four. */
static const struct {
    int level, xp;
} levels[] = {{1, 600},  {2, 1200}, {3, 2400},  {4, 3200},   {5, 7000},
              {5, 7000}, {6, 9000}, {8, 14000}, {11, 28000}, {14, 46000}};

static const char *const grounds[] = {"{size: [12, 10], ceiling: 20}", "{size: [24, 24]}",
                                      "{ceiling: 15, rows: ['......##..........', '......##...o......', "
                                      "'..................', '...o..........::..', "
                                      "'..............::..', '........##........', '........##........', "
                                      "'..::..............', '..::.........o....', "
                                      "'..........##......', '....o.....##......', '..................']}"};

typedef struct {
    int level, ground;
    const char *party[PARTY_SIZE];
    int kinds;
    struct {
        const Block *block;
        int count;
    } foes[MOST_KINDS];
    bool judges_monsters, against_simple;
} LineUp;

static void fail(const fray_error *error)
{
    fprintf(stderr, "tune: %s\n", error->message);
    exit(1);
}

static int pick(fray_rng *rng, int count)
{
    return rng_roll(rng, count) - 1;
}

static void draw_foes(fray_rng *rng, LineUp *line_up, int xp)
{
    static const int counts[] = {1, 1, 2, 3, 4, 6, 8};
    enum { SLOWEST_FEET = 20 };
    line_up->kinds = 1 + pick(rng, MOST_KINDS);
    for (int kind = 0; kind < line_up->kinds;) {
        BlockRef ref = 1 + pick(rng, builtin_content.block_count - 1);
        const Block *block = content_block(&builtin_content, ref);
        int count = max_of(1, counts[pick(rng, COUNT_OF(counts))] / line_up->kinds);
        int total = count * block_xp(block) * line_up->kinds;
        if (!block_is_listed(&builtin_content, ref) || block->speeds[MODE_WALK] < SLOWEST_FEET ||
            total > xp || 2 * total < xp)
            continue;
        line_up->foes[kind].block = block;
        line_up->foes[kind++].count = count;
    }
}

static LineUp draw_line_up(fray_rng *rng)
{
    int rung = pick(rng, COUNT_OF(levels));
    LineUp line_up = {.level = levels[rung].level, .ground = pick(rng, COUNT_OF(grounds))};
    for (int i = 0; i < PARTY_SIZE; i++)
        line_up.party[i] = classes[pick(rng, COUNT_OF(classes))];
    draw_foes(rng, &line_up, levels[rung].xp);
    line_up.judges_monsters = pick(rng, 4) == 0;
    line_up.against_simple = pick(rng, 3) == 0 && !line_up.judges_monsters;
    return line_up;
}

static void write_party(Writer *out, const LineUp *line_up)
{
    write_text(out, "  - members:\n");
    for (int i = 0; i < PARTY_SIZE; i++)
        write_text(out, "    - {class: %s, level: %d}\n", line_up->party[i], line_up->level);
}

static void write_monsters(Writer *out, const LineUp *line_up, double toughness)
{
    write_text(out, "  - tactics: %s\n    members:\n", line_up->against_simple ? "simple" : "smart");
    for (int i = 0; i < line_up->kinds; i++)
        write_text(out, "    - {creature: %s, count: %d, hp: %d}\n",
                   text_of(&builtin_content, line_up->foes[i].block->id), line_up->foes[i].count,
                   1 + (int)(toughness * line_up->foes[i].block->hp));
}

/* False if they do not fit on the ground. */
static bool open_bout(Bout *bout, const LineUp *line_up, double toughness)
{
    Writer out = {0};
    fray_error error;
    write_text(&out, "round_limit: 20\nmap: %s\nsides:\n", grounds[line_up->ground]);
    if (line_up->judges_monsters)
        write_monsters(&out, line_up, toughness);
    write_party(&out, line_up);
    if (!line_up->judges_monsters)
        write_monsters(&out, line_up, toughness);
    char *text = writer_finish(&out);
    bout->scenario = text ? fray_scenario_parse("spread", text, strlen(text), &error) : NULL;
    free(text);
    if (bout->scenario && !runner_init(&bout->runner, bout->scenario, NULL))
        fail(&(fray_error){.message = "out of memory"});
    return bout->scenario;
}

static void close_bout(Bout *bout)
{
    runner_free(&bout->runner);
    fray_scenario_free(bout->scenario);
}

/* The monsters' Hit Points are halved or doubled, by ever less, toward an even fight. */
static bool balance(Bout *bout, const LineUp *line_up)
{
    static const double steps[] = {1.8, 1.35};
    enum { TRIALS = 3 };
    double toughness = 1;
    for (int step = 0; step < COUNT_OF(steps); step++) {
        if (!open_bout(bout, line_up, toughness))
            return false;
        double wins = 0;
        for (uint64_t trial = 0; trial < TRIALS; trial++)
            wins += play_bout(bout, &smart_weights, trial).win;
        close_bout(bout);
        if (wins == 0 || wins == TRIALS)
            toughness *= (wins > 0) != line_up->judges_monsters ? steps[step] : 1 / steps[step];
    }
    return open_bout(bout, line_up, toughness);
}

Spread make_spread(uint64_t seed, int count)
{
    Spread spread = {.bouts = calloc((size_t)count, sizeof(Bout))};
    fray_rng rng = {rng_mix(seed)};
    if (!spread.bouts)
        fail(&(fray_error){.message = "out of memory"});
    while (spread.count < count) {
        LineUp line_up = draw_line_up(&rng);
        spread.count += balance(&spread.bouts[spread.count], &line_up);
    }
    return spread;
}

void free_spread(Spread *spread)
{
    for (int i = 0; i < spread->count; i++)
        close_bout(&spread->bouts[i]);
    free(spread->bouts);
}

/* One who is up counts for something however hurt, and one who is dead for less than one who is down. */
static double share_left(const World *world, bool of_first_side)
{
    double left = 0, count = 0;
    FOR_CREATURES (id, world) {
        const Creature *who = &world->creatures[id];
        if ((who->home_side == 0) != of_first_side || who->master)
            continue;
        count++;
        if (is_fighting(who))
            left += 0.4 + 0.6 * who->hp / max_of(1, who->max_hp);
        else if (who->status != STATUS_DEAD)
            left += 0.15;
    }
    return left / count;
}

BoutResult play_bout(Bout *bout, const Weights *weights, uint64_t trial)
{
    const Weights sides[] = {*weights, smart_weights};
    fray_error error;
    bout->runner.mind.side_weights = sides;
    if (!play_trial(&bout->runner, 1, trial, &error))
        fail(&error);
    bout->runner.mind.side_weights = NULL;
    const World *world = bout->runner.world;
    double win = world->over && world->winner == 0;
    return (BoutResult){win, (win + share_left(world, true) - share_left(world, false)) / 2};
}
