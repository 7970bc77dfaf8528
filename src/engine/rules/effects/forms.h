/* The stat blocks that a feature can call, or turn a creature into. */
#ifndef RULES_FORMS_H
#define RULES_FORMS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

bool form_fits(const Fight *fight, const Command *command, BlockRef form);

/* The form that the command names, or else the one that suits it best. */
BlockRef form_for(const Fight *fight, const Command *command);

BlockRef block_named(const Fight *fight, const Scope *scope, NodeRef name);

/* The stat block that gives its Speed, Strength, Dexterity and Constitution: for one that `borrows_body`,
 * that of the creature that it carries. */
const Block *body_of(const Fight *fight, CreatureId who);

#endif
