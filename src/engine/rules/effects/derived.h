/* A creature's conditions, AC, speeds and `Derived` follow from its traits and effects. They change by
 * events, like all else, so that a log needs no content. */
#ifndef RULES_DERIVED_H
#define RULES_DERIVED_H

#include "engine/rules/fight.h"

/* Works out a creature's conditions, AC, speeds and size again, and emits what has changed. */
void update_derived(Fight *fight, CreatureId who);

/* Since resolve_consequences last ran, can a zone have taken or let go only those who have themselves moved
 * or changed? */
bool are_zones_still(const Fight *fight);

/* Of a creature that is `changeable`: could update_derived find anything new? */
bool may_be_out_of_date(const Fight *fight, CreatureId who, bool zones_are_still);

#endif
