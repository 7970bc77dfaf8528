/* A creature moving of its own will, a square at a time. */
#ifndef RULES_MOVE_H
#define RULES_MOVE_H

#include "engine/rules/fight.h"
#include "engine/rules/movement/course.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"

Refusal check_step(const Mover *mover, Point step, Stride *stride); /* as a whole move */
Refusal check_move(const Fight *fight, const Question *question, const Command *command, Path *path);
Refusal plan_move(const Fight *fight, const Question *question, const Command *command, Course *course);
void walk_course(Fight *fight, const Question *question, CreatureId who, const Course *course);

/* Puts a creature on a square, with its rider and whatever it sets off there. False if that stops it. */
bool relocate(Fight *fight, CreatureId who, Stride stride, Motion how);
void reveal_those_in(Fight *fight, CreatureId finder, Box box);

Refusal check_door(const Fight *fight, const Command *command);

/* What standing up, mounting and dismounting cost. */
static inline int half_speed(const Creature *who)
{
    return (who->stats.speeds[MODE_WALK] ? who->stats.speeds[MODE_WALK] : who->stats.speeds[MODE_FLY]) / 2;
}

/* The free space nearest to `wanted` that is within `feet` of `around`. */
bool find_free_space(const Fight *fight, CreatureId who, Box wanted, Box around, int feet, Point *found);

#endif
