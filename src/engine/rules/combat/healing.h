/* Gaining Hit Points, and changes to their maximum. */
#ifndef RULES_HEALING_H
#define RULES_HEALING_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

/* Heals up to its maximum, unless an effect forbids it. `cause` may be NULL. */
void heal(Fight *fight, CreatureId who, int amount, const Scope *cause);

/* Adds Hit Points even if an effect forbids healing. */
void gain_hp(Fight *fight, CreatureId who, int amount);

/* `from` is the serial of the effect whose end takes them away, or FROM_NO_EFFECT. */
void gain_temp_hp(Fight *fight, CreatureId who, int amount, int from);
void take_back_temp_hp(Fight *fight, CreatureId who, int from);

#endif
