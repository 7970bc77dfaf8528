/* Lists legal commands by proposing candidates to the one check. */
#ifndef RULES_OPTIONS_H
#define RULES_OPTIONS_H

#include "engine/rules/fight.h"

/* The visitor returns false to stop; so does this, if it was stopped. `verbs` is a set. */
typedef bool OptionVisitor(void *context, const Command *option);
bool visit_options(const Fight *fight, const Question *question, int verbs, OptionVisitor *visit,
                   void *context);

/* Only the first option of each feature, with all the moves. */
bool visit_one_of_each(const Fight *fight, const Question *question, OptionVisitor *visit, void *context);

/* Only the options of one feature. */
bool visit_uses_of(const Fight *fight, const Question *question, CreatureId actor, FeatureRef with,
                   OptionVisitor *visit, void *context);

#endif
