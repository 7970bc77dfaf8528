/* What a use of a feature would do to one creature, as its user can tell. */
#ifndef SCREEN_PROSPECTS_H
#define SCREEN_PROSPECTS_H

#include "engine/rules/combat/attack.h"
#include "fray/screen.h"

typedef struct {
    fray_prospect told;
    AttackOdds attack; /* these two if the roll is an attack */
    int ac;
} Prospect;

/* `scope` is a foreseen one, with its target set. `supposed_ac` stands in for an AC that the user does not
 * know, and 0 leaves that to its view. The prospect has no id. */
Prospect foresee(const Fight *fight, Scope scope, int supposed_ac);

#endif
