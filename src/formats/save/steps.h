/* How a save names the step that laid an effect. Its name, such as "bless@effect#1", gives its place in a
 * feature. Its label, such as "blessed", says what it is, and finds it again if the feature is edited. */
#ifndef SAVE_STEPS_H
#define SAVE_STEPS_H

#include <jansson.h>

#include "engine/content/step_walk.h"
#include "engine/scenario/scenario.h"

/* Each returns NULL if memory ran out. The step is looked for first in `likely`, which may be 0. */
json_t *step_name_json(const fray_scenario *scenario, NodeRef step, FeatureRef likely);
json_t *step_label_json(const Content *content, NodeRef step);

/* `label` may be NULL. Returns 0 if there is no such step. */
NodeRef find_saved_step(const fray_scenario *scenario, const char *name, const char *label);

#endif
