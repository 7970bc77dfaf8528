/* Creatures and objects that join in mid-fight. */
#ifndef RULES_SUMMONS_H
#define RULES_SUMMONS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

void create_object_for(Fight *fight, const Scope *scope, const Effect *effect, Point at, int piece);

/* Gives a new creature the turn just after its master's. */
void schedule_after(Fight *fight, CreatureId who, CreatureId master);

/* A creature that the scenario holds in reserve arrives as near to `at` as there is room. */
void bring_in_reserve(Fight *fight, CreatureId who, Point at);

/* Puts a creature that was summoned before this fight beside its master. Returns NOBODY if there is no room.
 */
CreatureId bring_along(Fight *fight, CreatureId master, NodeRef name, BlockRef block, int max_hp);

#endif
