/* Plays a fight twenty times, and counts the events that a test of the tactics looks for. */
#ifndef TESTS_TACTICS_WATCHING_H
#define TESTS_TACTICS_WATCHING_H

#include "engine/base/names.h"
#include "odds/sim/trial.h"
#include "support.h"

enum { FIGHTS = 20 };

#define BLOCKS                                                                                               \
    "creatures:\n"                                                                                           \
    "- {id: champion, player: true, level: 5, ac: 18, hp: 50, multiattack: 2,\n"                             \
    "   actions: [{id: sword, attack: melee, to_hit: 7, damage: 1d8+4 slashing}]}\n"                         \
    "- {id: caster, player: true, level: 7, ac: 13, hp: 38, spellcasting: {ability: int, dc: 15, to_hit: "   \
    "7}}\n"                                                                                                  \
    "- {id: reaver, ac: 13, hp: 60, multiattack: 2,\n"                                                       \
    "   actions: [{id: axe, attack: melee, to_hit: 8, damage: 3d8+3 slashing}]}\n"                           \
    "- {id: dummy, ac: 13, hp: 60, actions: [{id: poke, attack: melee, to_hit: 1, damage: 1 piercing}]}\n"

/* An event of that kind, with whichever of the rest are given, by the end of that round or at any time. */
typedef struct {
    int32_t kind;
    const char *who, *with, *other;
    int by_round;
    bool aloft;
} Sought;

typedef struct {
    const fray_scenario *scenario;
    Sought sought;
    int times;
} Watch;

static Watch watch;

static bool is_named(const World *world, CreatureId id, const char *name)
{
    return !name ||
           strncmp(text_of(content_of(watch.scenario), world->creatures[id].id), name, strlen(name)) == 0;
}

static void look_at(void *context, const World *world, const Event *event)
{
    const Sought *sought = &watch.sought;
    watch.times += event->kind == sought->kind && (!sought->by_round || world->round <= sought->by_round) &&
                   is_named(world, event->who, sought->who) && is_named(world, event->other, sought->other) &&
                   (!sought->with ||
                    content_feature(content_of(watch.scenario), event->with)->key == id_key(sought->with)) &&
                   (!sought->aloft || world->creatures[event->who].box.z > 0);
}

typedef struct {
    int found, times, won, drawn, rounds;
} Results;

static Results play(const char *text, Sought sought)
{
    fray_scenario *scenario = scenario_of(text);
    Runner runner;
    Results results = {0};
    fray_error error;
    assert_true(runner_init(&runner, scenario, NULL));
    runner.fight.host.listen = look_at;
    for (uint64_t trial = 0; trial < FIGHTS; trial++) {
        /* A trial that outgrows its room starts again, so only a second playing is sure to be heard once. */
        for (int playing = 0; playing < 2; playing++) {
            watch = (Watch){scenario, sought, 0};
            if (!play_trial(&runner, 1, trial, &error))
                fail_msg("%s", error.message);
        }
        results.found += watch.times > 0;
        results.times += watch.times;
        results.won += runner.world->over && runner.world->winner == 0;
        results.drawn += !runner.world->over || runner.world->winner == NO_SIDE;
        results.rounds += runner.rounds;
    }
    runner_free(&runner);
    fray_scenario_free(scenario);
    return results;
}

#define assert_never(text, ...) assert_int_equal(play(text, (Sought){__VA_ARGS__}).found, 0)
#define assert_mostly(text, ...)                                                                             \
    assert_in_range(play(text, (Sought){__VA_ARGS__}).found, 3 * FIGHTS / 4, FIGHTS)
#define assert_sometimes(text, ...)                                                                          \
    assert_in_range(play(text, (Sought){__VA_ARGS__}).found, FIGHTS / 5, FIGHTS)

#endif
