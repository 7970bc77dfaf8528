/* Casting: slots, components, Concentration, and the chance for others to interfere. */
#ifndef RULES_SPELLS_H
#define RULES_SPELLS_H

#include "engine/rules/actions/plan.h"
#include "engine/rules/fight.h"

void change_slots(Fight *fight, CreatureId who, int level, int change);
Refusal check_spell(const Fight *fight, CreatureId caster, FeatureRef spell, int slot, int *slot_spent);
Casting casting_of(const Fight *fight, CreatureId caster, FeatureRef spell, int slot);
bool cast_spell(Fight *fight, const Question *question, const Command *command, const Plan *plan,
                Casting *casting);
bool release_spell(Fight *fight, const Command *command, Casting *casting);

#endif
