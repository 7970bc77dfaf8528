/* The start of a fight: rolled Hit Points, Initiative and the order of turns. */
#ifndef RULES_INITIATIVE_H
#define RULES_INITIATIVE_H

#include "engine/rules/fight.h"

/* Ranks order those who are due at one time. Rolled ranks are even, which leaves an odd one just after each
 * for a summons, or for a mount that its rider has left. */
static inline int rank_just_after(int rank)
{
    return rank | 1;
}

/* What a scenario says about one creature's Initiative. */
typedef struct {
    int32_t surprised;
    int32_t count;    /* a fixed Initiative count, or UNSET */
    int32_t place;    /* in a fixed order, from 1, or 0 */
    int32_t cooldown; /* or 0 for a round */
} InitiativeSetup;

/* `initiative_setups` is indexed by creature, and `precasts` ends at a command with no actor. */
void begin_fight(Fight *fight, const InitiativeSetup *initiative_setups, const Command *precasts);
int rank_for(const Fight *fight, CreatureId who, int count);
void roll_late_initiative(Fight *fight, CreatureId who);

#endif
