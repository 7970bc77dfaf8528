/* A caster with a bonus to `spared` keeps some from its spell: those that it names, or else its first allies.
 */
#ifndef RULES_SPARING_H
#define RULES_SPARING_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

bool is_ally_of_source(const Fight *fight, const Scope *scope, CreatureId id);
bool is_named_as_spared(const Command *command, CreatureId id);

/* How many creatures the caster can spare, if `target` could be one of them; or else 0. */
int most_spared(const Fight *fight, const Scope *scope, CreatureId target);

/* The same, if `target` is one that it would spare without being told to. */
int spared_by(const Fight *fight, const Scope *scope, CreatureId target);

/* Keeps in the list only those whom the casting spares, or only those whom it does not. */
void filter_by_sparing(const Fight *fight, const Scope *scope, CreatureList *list, bool spared);

#endif
