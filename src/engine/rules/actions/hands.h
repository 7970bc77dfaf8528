/* A character's two hands. Each attack of the Attack action lets it draw or stow one weapon, and its free
 * interaction one more. */
#ifndef RULES_HANDS_H
#define RULES_HANDS_H

#include "engine/rules/actions/plan.h"
#include "engine/rules/fight.h"

Refusal plan_hands(const Fight *fight, const Command *command, Plan *plan);

#endif
