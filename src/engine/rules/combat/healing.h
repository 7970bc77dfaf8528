/* Gaining Hit Points, and changes to their maximum. */
#ifndef RULES_HEALING_H
#define RULES_HEALING_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

void heal(Fight *fight, CreatureId who, int amount, const Scope *cause); /* which may be NULL */
void gain_hp(Fight *fight, CreatureId who, int amount);                  /* whatever forbids healing */

#endif
