/* Listing the ways to use one feature, with a hope for each. */
#ifndef TACTICS_PLAN_LISTING_H
#define TACTICS_PLAN_LISTING_H

#include "engine/tactics/plan/choice.h"

/* Adds a choice for each of the feature's likely targets, if the creature can pay for it in that group. */
void list_feature(Planner *planner, FeatureRef ref, ChoiceGroup group);

/* The same for the best of a spell's options, if they are alike. Returns how many features that stands for.
 */
int list_with_options(Planner *planner, FeatureRef ref, ChoiceGroup group);

/* Sets the choice's expense and price for its command. False if it cannot pay, or is not to. */
bool find_price(Planner *planner, Choice *choice);

/* For a feature that takes several targets: names the best of those that `view` lets it, and gives their
 * worth. */
float choose_targets(Planner *planner, const View *view, Choice *choice, bool exact);

FeatureRef standard_action(const View *view, const char *id);

/* The most that a spell could add to a hit this turn, for its Bonus Action. */
float bonus_damage_on_a_hit(const View *view);

#endif
