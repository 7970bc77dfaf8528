/* What becomes of those who are still dying when a fight ends. docs/reports.md states this ruling. */
#ifndef RULES_AFTERMATH_H
#define RULES_AFTERMATH_H

#include "engine/rules/fight.h"

/* It draws from the fight's dice, and changes nothing in its world. */
bool dies_afterwards(Fight *fight, CreatureId who);

#endif
