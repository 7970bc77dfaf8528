/* What wounds and healing are worth. */
#ifndef TACTICS_ASSESS_HARM_H
#define TACTICS_ASSESS_HARM_H

#include "engine/base/lanes.h"
#include "engine/tactics/assess/situation.h"

/* The chance that damage of this mean takes so many Hit Points. Dice and doubt both blur it. */
static inline Lanes chances_to_drop(Lanes damage, float hp)
{
    return lanes_between(damage * (0.8F / greater(1, hp)) - 0.3F, 0, 1);
}

static inline float chance_to_drop(float damage, float hp)
{
    return chances_to_drop(lanes_of(damage), hp)[0];
}

/* The damage of one of its attacks that hits. */
static inline float blow_of(const Combatant *attacker)
{
    return attacker->threat / attacker->attacks / USUAL_HIT_CHANCE;
}

float worth_of_hurting(const Situation *situation, const Combatant *foe, float damage);

/* All that the price of a friend's wounds hangs on. */
typedef struct {
    float hp, hp_worth;
    float at_stake, one_round; /* see worth_of_standing */
    float standing, dropping;  /* the worth of standing as it does now, and the price of its fall */
} Frailty;

Frailty frailty_of(const Situation *situation, const Combatant *friend);

/* It rises the nearer the damage brings the friend to 0. */
Lanes prices_of_wounds(const Frailty *friend, Lanes damage);
float price_of_wounds(const Situation *situation, const Combatant *friend, float damage);
float price_of_a_hit_point(const Situation *situation, const Combatant *friend);
float price_of_dropping(const Situation *situation, const Combatant *friend);
float worth_of_averting_death(const Situation *situation, const Combatant *friend); /* of one who is dying */

/* Putting off a death gains nothing if the fight is lost meanwhile. */
static inline float chance_to_live_on(const Situation *situation)
{
    return lesser(1, 2 * situation->ease);
}

float worth_of_healing(Situation *situation, const Combatant *friend, float amount);

/* Of damage to anyone by its own side's doing: negative for a friend. */
float worth_of_damage(const Situation *situation, const Combatant *victim, float damage);

#endif
