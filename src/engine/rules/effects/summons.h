/* Creatures that join in mid-fight, and the stat blocks that a feature can call or turn into. */
#ifndef RULES_SUMMONS_H
#define RULES_SUMMONS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

bool form_fits(const Fight *fight, const Command *command, BlockRef form);
BlockRef form_for(const Fight *fight, const Command *command); /* the one named, or else the obvious one */
BlockRef block_named(const Fight *fight, const Scope *scope, NodeRef name);
void create_object_for(Fight *fight, const Scope *scope, const Effect *effect, Point at, int piece);
void schedule_after(Fight *fight, CreatureId who, CreatureId master);
void make_room(Fight *fight, CreatureId who);
bool find_room(const Fight *fight, CreatureId who, Box wanted, Point *found);

#endif
