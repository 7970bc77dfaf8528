/* Listing what a creature could do, with a hope for each. */
#ifndef TACTICS_PLAN_LISTING_H
#define TACTICS_PLAN_LISTING_H

#include "engine/tactics/plan/choice.h"

/* Those that must be weighed whatever they promised. */
void list_choices(Planner *planner, ChoiceGroup group);

/* Lists the next feature of the repertoire if it promises more than `to_beat`, and says whether there was
 * one. */
bool list_next_promising(Planner *planner, ChoiceGroup group, float to_beat);

/* For the planner's creature, which must be looking at the start of the scenario. False if memory ran out. */
bool make_repertoire(Planner *planner, Repertoire *repertoire);

/* Sets the choice's expense and price for its command. False if it cannot pay, or is not to. */
bool find_price(Planner *planner, Choice *choice);

/* For a feature that takes several targets: names the best of those that `view` lets it, and gives their
 * worth. */
float choose_targets(Planner *planner, const View *view, Choice *choice, bool exact);

FeatureRef standard_action(const View *view, const char *id);

/* The most that a spell could add to a hit this turn, for its Bonus Action. */
float bonus_damage_on_a_hit(const View *view);

#endif
