/* Listing what a creature could do, with a hope for each. */
#ifndef TACTICS_PLAN_LISTING_H
#define TACTICS_PLAN_LISTING_H

#include "engine/tactics/plan/choice.h"

/* On its turn, what its action pays for is listed apart from the rest. Any other question has only the first.
 */
typedef enum { MAIN_CHOICES, EXTRA_CHOICES } ChoiceGroup;

void list_choices(Planner *planner, ChoiceGroup group);

/* Sets the choice's expense and price for its command. False if it cannot pay, or is not to. */
bool find_price(Planner *planner, Choice *choice);

/* For a feature that takes several targets: names the best of those that `view` lets it, and gives their
 * worth. */
float choose_targets(Planner *planner, const View *view, Choice *choice, bool exact);

FeatureRef standard_action(const View *view, const char *id);

#endif
