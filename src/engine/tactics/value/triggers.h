/* The worth of what an effect brings with it: its triggers, the features that it lends, and what its name
 * means to other features. */
#ifndef TACTICS_VALUE_TRIGGERS_H
#define TACTICS_VALUE_TRIGGERS_H

#include "engine/tactics/value/leverage.h"

/* The estimate's target is the bearer. */
float worth_of_triggers(const Estimate *estimate, const Lasting *lasting, Duration duration);
float worth_of_lent_features(const Estimate *estimate, const Lasting *lasting, Duration duration);
float worth_of_name(const Estimate *estimate, const Node *step);

/* Of one running of a trigger, for the estimate's target as its bearer, at that moment. */
float worth_of_running(const Estimate *estimate, const Node *trigger, Moment moment);

/* The highest level among the spells that an effect lends, if they are many; or else 0. */
int top_of_a_long_menu(const Estimate *estimate, const Lasting *lasting);

#endif
