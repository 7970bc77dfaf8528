/* One thing that a creature could do, and the list of those that it is weighing. */
#ifndef TACTICS_PLAN_CHOICE_H
#define TACTICS_PLAN_CHOICE_H

#include "engine/tactics/plan/repertoire.h"
#include "engine/tactics/value/estimate.h"

/* On its turn, what its action pays for is weighed apart from the rest. Any other question has only the
 * first. */
typedef enum { MAIN_CHOICES, EXTRA_CHOICES } ChoiceGroup;

typedef enum { CHOICE_LISTED, CHOICE_PLACED, CHOICE_IMPOSSIBLE } ChoiceState;

/* It is first listed with a hope, which takes the creature to stand wherever suits it. Only those whose hope
 * could win are then placed: given a square to act from, checked by the rules and valued from there. */
typedef struct {
    Command command;
    Expense expense;
    ChoiceGroup group;
    ChoiceState state;
    float hope;
    float worth, price;
    float ground; /* what standing there costs, beside the best place to end the turn; not above 0 by much */
    float score;  /* by which placed choices are compared */
    Box stand;
    bool needs_move;
    bool is_valued; /* its `worth` is known for where the creature stands, though it is not yet placed */
    int attacks;    /* with this feature, this one included */
    float rest;     /* the worth of the other attacks of its Multiattack */
} Choice;

enum { MOST_CHOICES = 96 };

/* Features that usually take an action, and the rest. */
typedef struct {
    bool actions, others;
} Wanted;

typedef struct {
    Thought thought;
    Elsewhere elsewhere;
    int count;
    Choice choices[MOST_CHOICES];
    const Choice *chosen; /* that the command carries out or moves for, or NULL */

    /* The features of each group that are not listed yet, as far as they promise more than the best so far.
     */
    const Repertoire *repertoire; /* or NULL */
    Occasions occasions;
    Wanted wanted[2];
    int next_promise[2];
    float damage_scale, control_scale; /* of worths now, beside those at the start */
    float realism;                     /* of the feature that is being listed: see Promise */
    bool stays_put; /* it has moved for a plan, and looks first at what it can do from here */
} Planner;

static inline const Feature *feature_of(const Planner *planner, const Choice *choice)
{
    return view_feature(planner->thought.view, choice->command.with);
}

static inline bool would_lose_action_by_moving(const View *view)
{
    return RARELY(has_rule(view_self(view), RULE_ACTION_OR_MOVE)) && !view_self(view)->feet_moved &&
           view_has_an_action(view);
}

/* How far it could move before it acts. */
int feet_to_move(const Planner *planner);

/* Where the list is full, it takes the place of the least hopeful. */
void add_choice(Planner *planner, const Choice *choice);

/* Does something that it did with this feature still last? */
bool is_in_force(const View *view, const Feature *feature);

bool is_a_rescue(const Thought *thought, const Choice *choice); /* it is for one who has fallen */

/* A worth less the choice's price, as this creature's settings and its level of play make it see that. */
float as_judged(Planner *planner, const Choice *choice, float worth);

#endif
