/* What ends an effect: its time, a cure, or a dispelling. */
#ifndef RULES_ENDINGS_H
#define RULES_ENDINGS_H

#include "engine/rules/fight.h"

const Effect *named_effect(const Fight *fight, CreatureId bearer, NodeRef names);

void remove_conditions(Fight *fight, CreatureId who, int conditions);
/* For an effect whose time is up. Returns whether it stays for good instead. */
bool becomes_permanent(Fight *fight, const Effect *effect);

void expire_at_turn_start(Fight *fight, CreatureId who);
void expire_at_turn_end(Fight *fight, CreatureId who);

bool effect_is_named(const Fight *fight, const Effect *effect, NodeRef names);

#endif
