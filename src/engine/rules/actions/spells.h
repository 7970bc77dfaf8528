/* Casting: slots, components, Concentration, and the chance for others to interfere. */
#ifndef RULES_SPELLS_H
#define RULES_SPELLS_H

#include "engine/rules/actions/plan.h"
#include "engine/rules/fight.h"

Refusal check_spell(const Fight *fight, CreatureId caster, FeatureRef spell, int slot, int *slot_spent);
Casting casting_of(const Fight *fight, CreatureId caster, FeatureRef spell, int slot);

/* The casting that a command would make, with the size and the creature types that it chooses. */
Casting casting_by(const Fight *fight, const Command *command, int slot);

/* Checks what a command chooses beyond its aim: a kind of slot, a size, and whom to spare. */
Refusal check_spell_choices(const Fight *fight, const Command *command);

bool cast_spell(Fight *fight, const Question *question, const Command *command, const Plan *plan,
                Casting *casting);
bool release_spell(Fight *fight, const Command *command, Casting *casting);

/* The components with which this creature casts it now. */
int components_needed(const Fight *fight, CreatureId who, FeatureRef spell);

#endif
