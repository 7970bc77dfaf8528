/* The worth of steps that change the roll, the hit or the casting at hand. */
#ifndef TACTICS_VALUE_MOMENTS_H
#define TACTICS_VALUE_MOMENTS_H

#include "engine/tactics/value/estimate.h"

float worth_of_raising_ac(const Estimate *estimate, float points);
float worth_of_adding_to_roll(const Estimate *estimate, float points);
float worth_of_rerolling(const Estimate *estimate, const Node *step);
float worth_of_succeeding(const Estimate *estimate);
float worth_of_extra_damage(const Estimate *estimate, float damage, NodeRef parts); /* either may be 0 */
float worth_of_rerolling_dice(const Estimate *estimate, float dice);
float worth_of_less_damage(const Estimate *estimate, float amount);
float worth_of_half_damage(const Estimate *estimate);
float worth_of_cancelling(const Estimate *estimate);
float worth_of_redirecting(const Estimate *estimate);
float worth_of_surviving(const Estimate *estimate);

#endif
