/* Random fields and line-ups, for tests that compare two ways to one answer. */
#ifndef TESTS_FIELDS_H
#define TESTS_FIELDS_H

#include <stdio.h>

#include "support.h"

/* Every size and way of moving, crowds, and casters who lay zones. Random play brings out the odd spells. */
static const char *const line_ups[] = {
    "[{creature: zombie, count: 14}], [{creature: wolf, count: 14}]",
    "[{creature: guard, count: 6}, {creature: ogre}], [{creature: bandit, count: 5}, {creature: dire-wolf}]",
    "[{creature: rat, count: 7}, {creature: swarm-of-bats}, {creature: gray-ooze}], "
    "[{creature: cat, count: 4}, {creature: goblin-warrior, count: 2}, {creature: specter}]",
    "[{creature: hill-giant}, {creature: crocodile}, {creature: giant-spider}, {creature: merrow}], "
    "[{creature: harpy, count: 2}, {creature: griffon}, {creature: ankheg}, {creature: lizard}]",
    "[{class: druid, level: 9}, {class: cleric, level: 7}, {class: rogue, level: 5}], "
    "[{creature: young-green-dragon}, {creature: hobgoblin-warrior, count: 3}]",
    "[{class: wizard, level: 13, tactics: random}, {class: druid, level: 13, tactics: random}, "
    "{class: cleric, level: 11, tactics: random}], [{creature: troll, tactics: random}, {creature: wyvern}, "
    "{creature: mummy, tactics: random}]",
    "[{class: monk, level: 6}, {class: ranger, level: 9}, {class: sorcerer, level: 7, tactics: random}], "
    "[{creature: owlbear}, {creature: imp, tactics: random}, {creature: knight}, {creature: ghast}]"};

/* The squares that the middle of a field is drawn from, and the map's other keys. */
static const struct {
    const char *squares, *keys;
} grounds[] = {{".", ""},
               {"..............#:o", ""},
               {"......::~", "hazards: [{at: [7, 2], size: [3, 7], do: {damage: 1 fire}}], ceiling: 30"},
               {"..........##+%", "light: dim, traps: [{at: [9, 5], do: {condition: prone}}]"},
               {"..........~~", "walls: [[[8, 1], [8, 6]], [[8, 9], [8, 13]], [[6, 9], [12, 9]]], "
                                "regions: [{at: [9, 3], size: [3, 3], obscured: heavily}]"},
               {"....................#", "hazards: [{at: [8, 0], size: [2, 14], do: {damage: 1 fire}}, "
                                         "{at: [11, 4], size: [3, 3], do: {damage: 1 cold}}]"},
               {"..........:", "underwater: true, ceiling: 25"},
               {".", "hazards: [{at: [6, 5], size: [6, 4], do: {damage: 1 fire}}]"}};

enum { FIELDS = COUNT_OF(line_ups) * COUNT_OF(grounds) };

/* Each number up to FIELDS pairs a line-up with a ground in another way. */
static fray_scenario *random_field(int number)
{
    enum { WIDTH = 20, HEIGHT = 14, EDGE = 6 };
    fray_rng rng = {(uint64_t)number + 1};
    const char *squares = grounds[number % COUNT_OF(grounds)].squares;
    char rows[HEIGHT * (WIDTH + 3) + 1], text[2048], *next = rows;
    for (int y = 0; y < HEIGHT; y++) {
        *next++ = '\'';
        for (int x = 0; x < WIDTH; x++)
            *next++ = squares[x < EDGE || x >= WIDTH - EDGE ? 0 : rng_roll(&rng, (int)strlen(squares)) - 1];
        *next++ = '\'';
        *next++ = ',';
    }
    *next = '\0';
    snprintf(text, sizeof text, "{map: {rows: [%s], %s}, distance: 45, round_limit: 4, %s sides: [%s]}", rows,
             grounds[number % COUNT_OF(grounds)].keys,
             number % 13 == 12 ? "house_rules: {diagonals_5_10_5: true}," : "",
             line_ups[number % COUNT_OF(line_ups)]);
    return scenario_of(text);
}

#endif
