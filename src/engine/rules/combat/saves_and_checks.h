/* Saving throws and ability checks. */
#ifndef RULES_SAVES_AND_CHECKS_H
#define RULES_SAVES_AND_CHECKS_H

#include "engine/board/lines.h"
#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

enum { D20 = 20 };

/* A saving throw or an ability check that is about to be rolled. */
typedef struct {
    CreatureId who, other;
    FeatureRef cause;
    Roll roll;
    int abilities, skills; /* it uses the best of these */
    int dc;                /* 0 when only the total matters */
    Cover cover;
    bool advantage, disadvantage, fails, succeeds;
    bool first;     /* `who` is the first foe among several that save, or the only one */
    bool alone;     /* `cause` is aimed at no one else */
    uint8_t level;  /* of the spell */
    int conditions; /* those that it would avoid or end */
} D20Test;

typedef struct {
    fray_edge edge;
    int modifier;
    bool fails, succeeds, hindered;
    int abilities, skills; /* the one chosen */
} TestOdds;

/* How many d20s are rolled with this edge. */
static inline int d20_count(fray_edge edge)
{
    return edge == FRAY_STRAIGHT ? 1 : 2;
}

/* 1 for Advantage, -1 for Disadvantage, or 0. */
static inline int edge_sign(fray_edge edge)
{
    return (edge == FRAY_ADVANTAGE) - (edge == FRAY_DISADVANTAGE);
}

TestOdds assess_test(const Fight *fight, const D20Test *test);
TestResult roll_test(Fight *fight, const D20Test *test, int *face);
D20Test test_of_save(const Fight *fight, const Scope *scope, const Node *save);
TestResult roll_step_save(Fight *fight, const Scope *scope, const Node *save);
int roll_d20(Fight *fight, CreatureId who, fray_edge edge, uint16_t faces[2]);

/* The total of a roll as its dice and its bonus now stand. */
int total_of_d20(const D20Roll *roll);

bool is_potent_cantrip(const Fight *fight,
                       const Scope *scope); /* a cantrip that deals half when it is avoided */
int cover_bonus(Cover cover);

#endif
