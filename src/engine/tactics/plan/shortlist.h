/* Which of a creature's features are weighed at all, and in what order. */
#ifndef TACTICS_PLAN_SHORTLIST_H
#define TACTICS_PLAN_SHORTLIST_H

#include "engine/tactics/plan/choice.h"

/* Those that must be weighed whatever they promised. */
void list_choices(Planner *planner, ChoiceGroup group);

/* Those that `open_with` names. */
void list_openers(Planner *planner, ChoiceGroup group);

/* Lists the next feature of the repertoire if it promises more than `to_beat`, and says whether there was
 * one. */
bool list_next_promising(Planner *planner, ChoiceGroup group, float to_beat);

/* For the planner's creature, which must be looking at the start of the scenario. False if memory ran out. */
bool make_repertoire(Planner *planner, Repertoire *repertoire);

#endif
