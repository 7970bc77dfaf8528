/* Hiding, and finding hidden creatures and traps. */
#ifndef RULES_HIDING_H
#define RULES_HIDING_H

#include "engine/rules/fight.h"

bool is_exposed(const Fight *fight, CreatureId who);
void notice_hidden(Fight *fight);
void reveal(Fight *fight, CreatureId who, CreatureId finder);

#endif
