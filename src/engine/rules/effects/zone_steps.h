/* The steps that lay a zone and move it. */
#ifndef RULES_ZONE_STEPS_H
#define RULES_ZONE_STEPS_H

#include "engine/rules/fight.h"

void begin_auras(Fight *fight, CreatureId who);

#endif
