/* The scheduler, and the start and end of a turn. Every creature is due at some time; the earliest goes next,
 * and those with the same time and rank go together. */
#ifndef RULES_TURNS_H
#define RULES_TURNS_H

#include "engine/rules/fight.h"

int turn_length(const Fight *fight, CreatureId who);

/* The time of the first turn of a creature that joins in mid-fight. */
int due_on_joining(const Fight *fight, CreatureId who, int rank);

void start_turn(Fight *fight, CreatureId who);
void end_turn(Fight *fight);

/* Starts and ends turns until a living creature's turn is open, or the fight is over. */
void play_on(Fight *fight);

/* Is no more than one side still fighting, or has the story ended the fight? */
static inline bool is_decided(const Fight *fight)
{
    return !fight->world->contested;
}

static inline Question turn_question(const World *world)
{
    return (Question){.kind = world->over ? ASK_NOTHING : ASK_TURN, .actor = world->turn};
}

#endif
