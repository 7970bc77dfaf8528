/* Spell slots. A creature's count for each level includes its Pact slots, which are also counted apart. */
#ifndef RULES_SLOTS_H
#define RULES_SLOTS_H

#include "engine/rules/fight.h"

int pact_slots_left(const Fight *fight, CreatureId who);
int slots_left(const Fight *fight, CreatureId who, int level, SlotKind kind);

/* Which kind a spending of `kind` would take now: SLOT_PACT or SLOT_ORDINARY. */
SlotKind kind_to_spend(const Fight *fight, CreatureId who, int level, SlotKind kind);

/* Spends slots, or gives them if `change` is positive. No one gets more Pact slots than its class gives. */
void change_slots_of_kind(Fight *fight, CreatureId who, int level, int change, SlotKind kind);

/* Pact slots go first, since a Short Rest restores them, and come back first. */
void change_slots(Fight *fight, CreatureId who, int level, int change);

/* For a creature that has just been given all its slots at once. */
void set_pact_slots(Fight *fight, CreatureId who, int left);

#endif
