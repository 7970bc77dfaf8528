/* The tables of keys that the scenario reader works from. The JSON Schema is made from them too. */
#ifndef SCENARIO_KEYS_H
#define SCENARIO_KEYS_H

#include "engine/content/schema.h"

extern const Key scenario_keys[], house_rule_keys[], content_file_keys[];
extern const Key side_keys[], member_keys[], starting_condition_keys[], precast_keys[], style_keys[];
extern const Key map_keys[], region_keys[], light_keys[], hazard_keys[], trap_keys[], object_keys[];
extern const Key story_trigger_keys[], when_keys[], patch_keys[];

#endif
