/* `smart`: whatever is worth most now, counting the Opportunity Attacks that a move would draw. */
#include "tactics/tactics.h"

/* Each foe that would get a free swing takes this many hundredths off what a move is for. */
enum { PROVOKING_COST = 60 };

static bool try_best_choice(const View *view, const Question *question, Command *command)
{
    Choice here, after_move;
    find_choices(view, question, &here, &after_move);
    if (after_move.worth > here.worth) {
        int kept = here.worth ? max_of(0, 100 - PROVOKING_COST * view_threats(view)) : 100;
        int feet = best_feet(&view_content(view)->features[after_move.command.with]);
        if ((int64_t)after_move.worth * kept > (int64_t)here.worth * 100 &&
            view_approach(view, question, view_sighting(view, after_move.command.target).box, feet, true,
                          command))
            return true;
    }
    if (here.worth)
        *command = here.command;
    return here.worth;
}

/* How near it likes to be: the range of the attack that deals the most. */
static int fighting_distance(const View *view)
{
    const Content *content = view_content(view);
    int feet = FEET_PER_SQUARE, most = 0;
    FOR_FEATURES (ref, view_own_block(view)) {
        const Feature *feature = &content->features[ref];
        int damage = feature->attack ? mean_damage(view, feature->damage, NOBODY) : 0;
        feet = damage > most ? best_feet(feature) : feet;
        most = max_of(most, damage);
    }
    return feet;
}

static bool try_using_a_spare_action(const View *view, const Question *question, CreatureId foe, int feet,
                                     Command *command)
{
    const Creature *self = view_self(view);
    if ((self->paid & BIT(COST_ACTION)) && !view_own_block(view)->has_grants && !self->mount)
        return false;
    return try_standard(view, question, view->self, "escape", command) ||
           try_dashing(view, question, foe, feet, command) ||
           try_standard(view, question, view->self, "dodge", command);
}

static bool take_turn(const View *view, const Question *question, Command *command)
{
    if (!is_able(view_self(view)))
        return false;
    if (try_standing(view, question, command) || try_best_choice(view, question, command))
        return true;
    CreatureId foe = nearest_foe(view);
    if (!foe)
        return try_seeking(view, question, command);
    int feet = fighting_distance(view);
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
