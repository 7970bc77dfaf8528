/* Steps for several creatures at once: those in an area or a zone, or those that a command names. */
#ifndef RULES_TARGETS_H
#define RULES_TARGETS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

void run_on_each(Fight *fight, Scope scope, const CreatureList *list, NodeRef steps);

/* Runs a feature on whoever its command is aimed at. `tested` says that its `if` has been tested already. */
void run_on_aim(Fight *fight, Scope scope, bool tested);

int most_targets(const Fight *fight, const Scope *scope);

/* Would an area used in this scope, at its command's points, take `target` in? */
bool area_takes(const Fight *fight, const Scope *scope, NodeRef area, NodeRef test, CreatureId target);
void list_area(const Fight *fight, const Scope *scope, NodeRef area, NodeRef test,
               CreatureList *list); /* all that it takes */
Region place_area(const Fight *fight, const Scope *scope, NodeRef area, MaybePoint point);
Area area_of_casting(const Fight *fight, NodeRef area, const Casting *casting);

#endif
