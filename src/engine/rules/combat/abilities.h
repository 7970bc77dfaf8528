/* A creature's ability modifiers, saves and skills as they now stand, in another form or drained. */
#ifndef RULES_ABILITIES_H
#define RULES_ABILITIES_H

#include "engine/rules/fight.h"

enum { NO_ABILITY = -1 };

int modifier_of(const Fight *fight, CreatureId who, int ability);
int save_of(const Fight *fight, CreatureId who, int ability);
int skill_of(const Fight *fight, CreatureId who, int skill);

/* The ability that an attack uses, or NO_ABILITY. */
int attack_ability(const Fight *fight, CreatureId who, FeatureRef attack);

#endif
