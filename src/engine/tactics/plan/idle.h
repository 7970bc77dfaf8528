/* A turn in which nothing is in reach. The plan is then to make something be. */
#ifndef TACTICS_PLAN_IDLE_H
#define TACTICS_PLAN_IDLE_H

#include "engine/tactics/plan/choice.h"

/* Has it spent its action on getting somewhere, or on waiting? */
bool is_biding(const View *view);
bool plan_idle_turn(Thought *thought, Command *command);

/* Striking at a wall that stands between it and its foes, or going up to it. */
bool try_breaking_through(Thought *thought, Command *command);

/* Going where its side's objective lies, and using what is there. */
bool try_errand(Thought *thought, Command *command);

/* It does not wade through fire only to be nearer, until the fight has dragged on. */
bool is_worth_the_way(Thought *thought, const Command *move);

#endif
