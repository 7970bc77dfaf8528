/* How hard a stat block hits, from its numbers alone and with no fight at hand. */
#ifndef CONTENT_OFFENSE_H
#define CONTENT_OFFENSE_H

#include "engine/content/content.h"

/* The mean of an amount, in hundredths. What only a fight can tell counts as 0. `feature` may be NULL. */
int block_amount(const Content *content, const Block *block, const Feature *feature, NodeRef amount);

/* The most times that one Attack action can hold this attack. */
int times_in_an_action(const Content *content, const Block *block, const Feature *attack);

/* The attack that deals the most in one action. `damage` is in hundredths, against a usual AC. */
typedef struct {
    const Feature *attack;
    int times, damage;
} MainAttack;

MainAttack main_attack(const Content *content, const Block *block);

#endif
