/* Works out the amounts of the effect language: their mean, or a roll. */
#ifndef RULES_AMOUNTS_H
#define RULES_AMOUNTS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

/* Means are kept in hundredths. */
enum { HUNDREDTHS = 100 };

/* The damage of those types, or of all types if `types` is 0. */
int damage_total(const DamageByType *damage, int types);

int fixed_amount(const Fight *fight, const Scope *scope, NodeRef amount);

/* The mean, in hundredths. */
int mean_amount(const Fight *fight, const Scope *scope, NodeRef amount);

int highest_amount(const Fight *fight, const Scope *scope, NodeRef amount);
int roll_amount(Fight *fight, const Scope *scope, NodeRef amount, bool twice, int damage_types);

/* What a creature's features do to the dice of its damage. */
typedef struct {
    bool twice, highest;
    int least_face, rerolls;
} DiceHandling;

int roll_handled(Fight *fight, const Scope *scope, NodeRef amount, DiceHandling handling, int damage_types);

/* Rolls once for everyone in an area. */
int roll_shared(Fight *fight, const Scope *scope, NodeRef amount);

/* Where the roll for `key` is kept for all in an area. If it is `fresh`, the caller rolls and stores it. */
int *shared_roll(Fight *fight, const Scope *scope, NodeRef key, bool *fresh);
/* Rolls one die and tells of it. Returns its face plus `bonus`. */
int roll_one_die(Fight *fight, CreatureId who, FeatureRef with, int sides, int bonus);

/* The value of the last row of a table that `number` reaches, or 0. */
NodeRef row_for(const Fight *fight, NodeRef rows, int number);

#endif
