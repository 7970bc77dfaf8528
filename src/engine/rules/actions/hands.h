/* A character's two hands. Each can hold a weapon, a Shield or a grappled creature, or be kept free to load a
 * weapon or to cast. Each attack of the Attack action lets it draw, stow or pick up one weapon, and its free
 * interaction one more; a command does that by itself as it needs. */
#ifndef RULES_HANDS_H
#define RULES_HANDS_H

#include "engine/rules/actions/plan.h"
#include "engine/rules/fight.h"

enum { HANDS = 2 };

/* Those that hold no Shield and no creature. */
int hands_for_weapons(const Fight *fight, CreatureId who);

int count_free_hands(const Fight *fight, CreatureId who);

/* How many weapons the attacks that it has made this turn still let it draw or stow. */
int unused_swaps(const Fight *fight, CreatureId who);

/* Whether plan_hands could have anything to say. */
static inline bool takes_hands(const Fight *fight, CreatureId who, const Feature *feature)
{
    if (!block_of(fight, who)->character)
        return RARELY(creature(fight, who)->dropped);
    return feature->gear.properties || feature->kind == KIND_SPELL || feature->derived.grapples ||
           feature->attack.unarmed;
}

/* Fills in `plan->hands`. The plan's cost must be settled. */
Refusal plan_hands(const Fight *fight, const Question *question, const Command *command, Plan *plan);

void change_hands(Fight *fight, const Command *command, const HandsPlan *hands);

/* For one more attack with the same weapon: spends the ammunition, or throws another. False if it has none,
 * or the target is out of range.
 */
bool take_another_shot(Fight *fight, CreatureId who, FeatureRef weapon, CreatureId target);

/* The pieces that it has left, or 1 if they are not counted. */
int ammunition_left(const Fight *fight, CreatureId who, FeatureRef weapon);

#endif
