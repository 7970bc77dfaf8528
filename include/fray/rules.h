/* The rules that need no encounter: pure functions of finished rolls. The engine runs these same ones. */
#ifndef FRAY_RULES_H
#define FRAY_RULES_H

#include "base.h"

typedef enum { FRAY_STRAIGHT, FRAY_ADVANTAGE, FRAY_DISADVANTAGE } fray_edge;

typedef struct {
    int total;
    bool success;
} fray_test_result;

typedef struct {
    int total;
    bool hit;
    bool critical;
} fray_attack_result;

/* Bits that say how a creature meets one type of damage. */
enum { FRAY_RESISTANT = 1, FRAY_VULNERABLE = 2, FRAY_IMMUNE = 4 };

FRAY_API int fray_ability_modifier(int score);

/* Any Advantage and any Disadvantage cancel. */
FRAY_API fray_edge fray_edge_of(bool advantage, bool disadvantage);

/* The d20 that counts. A straight roll ignores `second`. */
FRAY_API int fray_d20_kept(fray_edge edge, int first, int second);

/* An ability check or a saving throw, where a 1 and a 20 are ordinary faces. */
FRAY_API fray_test_result fray_d20_test(int face, int modifier, int dc);

/* A face of `critical_from` (normally 20) or more is a Critical Hit, and a 1 always misses. */
FRAY_API fray_attack_result fray_attack_roll(int face, int modifier, int ac, int critical_from);

/* `defenses` is any mix of FRAY_RESISTANT, FRAY_VULNERABLE and FRAY_IMMUNE. Never negative. */
FRAY_API int fray_damage_after_defenses(int amount, int defenses);

#endif
