/* Quick tests by which a list of options passes over commands that are sure to be refused. None makes a
 * command legal or illegal: that is for check_command, and tests hold the list to be the same without them.
 */
#ifndef RULES_SIFTING_H
#define RULES_SIFTING_H

#include "engine/rules/fight.h"

/* Is it a standard action, other than an attack, that this creature can pay for only with its action? */
bool takes_a_whole_action(const Fight *fight, CreatureId actor, FeatureRef with);

/* For a standard action: is there nothing of the kind that it acts on, such as a door or a mount? */
bool has_nothing_to_work_on(const Fight *fight, CreatureId actor, FeatureRef with);

bool is_ordinary_jump(const Fight *fight, FeatureRef with);

/* Of the roster's page that starts at `base`, those who may be in range of the command's feature. */
uint64_t possible_targets(const Fight *fight, const Question *question, const Command *command,
                          CreatureId base);

#endif
