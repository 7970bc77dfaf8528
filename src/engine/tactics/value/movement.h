/* The worth of moving and being moved. */
#ifndef TACTICS_VALUE_MOVEMENT_H
#define TACTICS_VALUE_MOVEMENT_H

#include "engine/tactics/value/leverage.h"

float worth_of_more_movement(const Estimate *estimate, int feet, bool safely);
float worth_of_granted_move(Estimate *estimate, const Node *step);
float worth_of_teleport(const Estimate *estimate);
float worth_of_leap(const Estimate *estimate);

/* With a move of so many feet that a feature gives it, as far as the ground and the crowd allow. */
bool could_move_to_strike(const Estimate *estimate, const Combatant *foe, int reach_feet, int feet);
float worth_of_push(const Estimate *estimate, int feet); /* negative for a pull */

/* What a change to its own defenses or movement for this round is worth where it will stand. It takes those
 * parts out of `leverage`. */
float worth_on_the_map(const Estimate *estimate, Leverage *leverage, Duration duration);

/* With the movement that it has left. The contacts must have been found. */
bool could_get_at_a_foe(const Estimate *estimate);

#endif
