/* What a creature could do but does not weigh, since it would throw something away. */
#ifndef TACTICS_PLAN_WASTE_H
#define TACTICS_PLAN_WASTE_H

#include "engine/tactics/plan/choice.h"

/* Whatever it would be aimed at. */
bool is_out_of_place(Thought *thought, FeatureRef ref);

/* How many creatures it should be aimed at, at most. */
int most_worth_taking(const Situation *situation, const Feature *feature);

/* Would it end something better that the creature is concentrating on? */
bool would_waste_concentration(Thought *thought, FeatureRef ref);

/* The zone that it concentrates on is hurting a friend who cannot leave, and that outweighs the rest. */
bool harms_only_a_friend(Thought *thought);

#endif
