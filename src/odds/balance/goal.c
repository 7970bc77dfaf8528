#include "odds/balance/goal.h"

#include <math.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/base/sized.h"
#include "odds/sim/report.h"

/* Returns 0 for a word that is no difficulty. */
static double death_chance_of(const char *difficulty)
{
    static const struct {
        const char *name;
        double death;
    } difficulties[] = {{"low", 0.01}, {"moderate", 0.05}, {"high", 0.2}};
    for (int i = 0; i < COUNT_OF(difficulties); i++) {
        if (same_name(difficulty, difficulties[i].name))
            return difficulties[i].death;
    }
    return 0;
}

/* Three points either way would make 1% and 4% the same, so it narrows near 0 and 1. */
static double tolerance_at(double chance)
{
    static const double WIDEST = 0.03, NARROWEST = 0.005, SHARE_OF_THE_WAY_TO_THE_END = 0.4;
    return fmin(WIDEST, NARROWEST + SHARE_OF_THE_WAY_TO_THE_END * fmin(chance, 1 - chance));
}

bool read_goal(const fray_goal *given, fray_goal *goal, Target *target, fray_error *error)
{
    *goal = (fray_goal)FRAY_GOAL_INIT;
    if (given)
        memcpy(goal, given, given->size < sizeof *goal ? given->size : sizeof *goal);
    if ((goal->win != 0) + (goal->death != 0) + (goal->difficulty != NULL) != 1)
        return bad_input(error, "give one target: a chance to win, a chance of a death, or a difficulty");
    double chance = goal->difficulty ? death_chance_of(goal->difficulty) : goal->win + goal->death;
    if (goal->difficulty && chance == 0)
        return bad_input(error, "the difficulty is low, moderate or high");
    if (!(chance > 0 && chance < 1))
        return bad_input(error, "the target is a chance between 0 and 1");
    *target = (Target){.is_of_death = goal->win == 0, .chance = chance, .tolerance = tolerance_at(chance)};
    return true;
}

double standard_error(Target target, double trials)
{
    return sqrt(target.chance * (1 - target.chance) / trials);
}

void fray_goal_init(fray_goal *goal, size_t size)
{
    fray_goal usual = FRAY_GOAL_INIT;
    start_sized(goal, size, &usual, sizeof usual);
}
