/* Hiding, and finding hidden creatures and traps. */
#ifndef RULES_HIDING_H
#define RULES_HIDING_H

#include "engine/rules/fight.h"

/* Does a foe see it too well for it to hide? */
bool is_exposed(const Fight *fight, CreatureId who);

/* Reveals the hidden creatures and traps that someone now notices. */
void notice_hidden(Fight *fight);

void reveal(Fight *fight, CreatureId who, CreatureId finder);

#endif
