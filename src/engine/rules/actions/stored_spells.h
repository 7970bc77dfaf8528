/* A spell that was cast into a creature, which can let it go later with the numbers of that casting. */
#ifndef RULES_STORED_SPELLS_H
#define RULES_STORED_SPELLS_H

#include "engine/rules/fight.h"

/* The effect that holds this spell in this creature, or NULL. */
const Effect *stored_spell(const Fight *fight, CreatureId who, FeatureRef spell);

#endif
