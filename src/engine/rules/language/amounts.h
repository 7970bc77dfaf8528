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
bool has_dice(const Fight *fight, NodeRef amount);

/* The parts of an amount, which rolling.c puts together. The first is its flat part and its quantities. */
int without_dice(const Fight *fight, const Scope *scope, const Amount *amount);
int times_each(const Fight *fight, const Scope *scope, const Amount *amount);
NodeRef chosen_row(const Fight *fight, const Scope *scope, const Amount *amount);

/* If the bounds cross, the lower wins. `value` is in units of 1 / `scale`. */
int within_bounds(const Fight *fight, const Scope *scope, const Amount *amount, int64_t value, int scale);

/* The rest is in rolling.c. The totals that a roll tells of always add up to what it returns. */
int roll_amount(Fight *fight, const Scope *scope, NodeRef amount, bool twice, int damage_types);

/* What a creature's features do to the dice of its damage. */
typedef struct {
    bool twice, highest;
    bool extra;    /* it adds to what another feature does, so it is told with its own name */
    bool is_bonus; /* to another roll, whose outcome is not known yet, so none of its dice counts as low */
    int least_face, rerolls;
    int bonus;    /* added to the roll, and told as part of it */
    LowDice *low; /* if set, it takes the low dice, and the caller offers to roll them again */
} DiceHandling;

int roll_handled(Fight *fight, const Scope *scope, NodeRef amount, DiceHandling handling, int damage_types);

/* Tells of a number that the scope's feature adds to a roll, or takes off it, without dice. */
void tell_addition(Fight *fight, const Scope *scope, int amount, int damage_types);

/* Rolls again up to `most` of the low dice of the moment, which must have some. */
void reroll_low_dice(Fight *fight, const Scope *scope, int most);

/* Rolls once for everyone in an area. */
int roll_shared(Fight *fight, const Scope *scope, NodeRef amount);

/* Where the roll for `key` is kept for all in an area. If it is `fresh`, the caller rolls and stores it. */
int *shared_roll(Fight *fight, const Scope *scope, NodeRef key, bool *fresh);
/* Rolls one die and tells of it. Returns its face plus `bonus`. */
int roll_one_die(Fight *fight, CreatureId who, FeatureRef with, int sides, int bonus);

/* The value of the last row of a table that `number` reaches, or 0. */
NodeRef row_for(const Fight *fight, NodeRef rows, int number);

#endif
