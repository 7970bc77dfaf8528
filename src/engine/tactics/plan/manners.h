/* What a table would rather not do, beyond what the expected damage shows. */
#ifndef TACTICS_PLAN_MANNERS_H
#define TACTICS_PLAN_MANNERS_H

#include "engine/tactics/plan/choice.h"

/* A factor on the worth of a weapon attack, made from where `view` is. */
float liking_for_the_attack(const Planner *planner, const View *view, const Choice *choice);

/* Corrects the worth and the ground of a choice that needs a move. */
void weigh_the_way_there(Planner *planner, Choice *choice);

int highest_slot_for(const Creature *self, const Feature *spell);

#endif
