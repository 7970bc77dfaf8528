/* Finds the change to a scenario's foes that meets a target. docs/answers.md has the order that it tries
 * things in. */
#ifndef BALANCE_BALANCE_H
#define BALANCE_BALANCE_H

#include "odds/balance/foes.h"
#include "odds/balance/goal.h"

/* Returns NULL on failure. A target that cannot be met is no failure. */
json_t *balanced_json(const fray_scenario *scenario, Target target, FoeLimits limits,
                      const fray_sim_options *options, fray_error *error);

#endif
