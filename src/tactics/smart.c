/* `smart`: whatever is worth most now, though it will not draw an Opportunity Attack to get a better target.
 */
#include "tactics/tactics.h"

static bool try_best_choice(const View *view, const Question *question, Command *command)
{
    Choice here, after_move;
    if (!find_choice(view, question, 0, false, &here))
        return false;
    int feet_left = question->kind == ASK_TURN ? view_feet_left(view, question) : 0;
    bool engaged = feet_left && here.worth && view_is_engaged(view);
    if (feet_left && (!engaged || has_rule(view_self(view), RULE_STOPS_IN_SPACES))) {
        find_choice(view, question, feet_left, engaged, &after_move);
        if (after_move.worth > here.worth &&
            view_approach(view, question, view_sighting(view, after_move.toward).box, after_move.feet, true,
                          command))
            return true;
    }
    if (here.worth)
        *command = here.command;
    return here.worth;
}

static bool try_using_a_spare_action(const View *view, const Question *question, CreatureId foe, int feet,
                                     Command *command)
{
    const Creature *self = view_self(view);
    if ((self->paid & BIT(COST_ACTION)) && !view_has_grants(view) && !self->mount)
        return false;
    return try_standard(view, question, view->self, "escape", command) ||
           try_dashing(view, question, foe, feet, command) ||
           try_standard(view, question, view->self, "dodge", command);
}

static bool take_turn(const View *view, const Question *question, Command *command)
{
    if (!is_able(view_self(view)))
        return false;
    if (try_standing(view, question, command) ||
        (!view_is_spent(view) && try_best_choice(view, question, command)))
        return true;
    CreatureId foe = nearest_foe(view);
    if (!foe)
        return try_seeking(view, question, command);
    if ((view_self(view)->paid & BIT(COST_ACTION)) && view_in_reach(view, foe, FEET_PER_SQUARE))
        return false;
    int feet = fighting_distance(view, foe);
    return try_closing_in(view, question, foe, feet, command) ||
           try_using_a_spare_action(view, question, foe, feet, command);
}

static bool take_granted_move(const View *view, const Question *question, Command *command)
{
    CreatureId foe = nearest_foe(view);
    return foe && try_closing_in(view, question, foe, view_own_block(view)->reach, command);
}

void decide_smart(const View *view, const Question *question, fray_rng *rng, Command *command)
{
    bool decided = question->kind == ASK_TURN ? take_turn(view, question, command)
                   : question->feet           ? take_granted_move(view, question, command)
                                              : try_best_choice(view, question, command);
    if (!decided)
        give_up(view, question, command);
}
