/* Starting and ending Concentration. */
#ifndef RULES_CONCENTRATION_H
#define RULES_CONCENTRATION_H

#include "engine/rules/fight.h"

void concentrate(Fight *fight, CreatureId who, FeatureRef feature);

void end_concentration(Fight *fight, CreatureId who);

#endif
