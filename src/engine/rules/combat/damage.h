/* From the dice of a damage roll to the Hit Points lost. */
#ifndef RULES_DAMAGE_H
#define RULES_DAMAGE_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

/* The type that a spell's damage of `type` has, once its caster's features have changed it. */
int spell_damage_type(const Fight *fight, CreatureId caster, CreatureId target, FeatureRef spell, int type);

typedef struct {
    int resistant, vulnerable, immune;
} Defenses;

Defenses defenses_of(const Fight *fight, CreatureId who, CreatureId against, MomentDetails *now);
int defense_bits(Defenses defenses, int type);
void add_damage(Fight *fight, Scope *scope, NodeRef parts);
void add_attack_damage(Fight *fight, Scope *scope, NodeRef parts);
void halve(DamageByType *damage);

/* What is left of the damage at hand, before defenses, once it has been halved and reduced. */
int damage_past_reductions(const MomentDetails *now);

void deal_damage(Fight *fight, const Scope *scope, DamageByType *damage);

/* Runs the steps that come with the pending damage of a hit or a save, and only then lets the target choose
 * to answer that damage. */
void run_rest_of_outcome(Fight *fight, Scope *scope, NodeRef steps);

#endif
