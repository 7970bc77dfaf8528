/* `smart`: whatever is worth most now, from a good place to stand. */
#include "engine/tactics/estimate.h"

enum { KEEPS_AWAY_FROM = 30, WORTH_DARTING = 15 };

/* A rough price for the Opportunity Attacks that walking away would draw. */
static int price_of_leaving(const View *view)
{
    int price = 0;
    FOR_FOES (id, view) {
        if (view_feet_to(view, id) <= view_reach_of(view, id))
            price += turn_of(view_sighting(view, id).hp);
    }
    return price * (is_bloodied(view_self(view)) ? 4 : 2);
}

/* Where there is no way to the best target, there may be one to the next. */
static bool try_moving_first(const View *view, const Question *question, int to_beat, bool only_into_spaces,
                             Command *command)
{
    Choice choice;
    Intent *intent = view->intent;
    for (intent->shunned_count = 0; intent->shunned_count < COUNT_OF(intent->shunned);
         intent->shunned[intent->shunned_count++] = choice.toward) {
        find_choice(view, question, view_feet_left(view, question), only_into_spaces, &choice);
        if (choice.worth <= to_beat)
            return false;
        if (view_approach(view, question, view_box(view, choice.toward), choice.feet, ALL_THE_WAY, command))
            return because(view, "its best choice needs a move first");
        if (view_own_block(view)->feature_count == 1)
            return false;
    }
    return false;
}

/* With a foe at its elbow, an archer gets clear before it shoots, if it can do so for free. */
static bool try_getting_clear(const View *view, const Question *question, Command *command)
{
    CreatureId foe = nearest_foe(view);
    if (!foe || view_feet_to(view, foe) > FEET_PER_SQUARE || !view_feet_left(view, question))
        return false;
    int feet = fighting_distance(view, foe);
    Command move;
    if (feet < KEEPS_AWAY_FROM || !try_keeping_away(view, question, feet, &move) ||
        !view_has_line(view, box_at(move.point.at, view_self(view)->box.span), view_box(view, foe)))
        return false;
    if (view_is_engaged(view))
        return try_as_bonus(view, question, "disengage", command) && because(view, "it wants room to shoot");
    *command = move;
    return true;
}

static bool try_best_choice(const View *view, const Question *question, Command *command)
{
    Choice here;
    if (!find_choice(view, question, 0, false, &here))
        return false;
    const Block *block = view_own_block(view);
    const Feature *feature = content_feature(view_content(view), here.worth ? here.command.with : 0);
    const Creature *self = view_self(view);
    bool has_come_for_it = here.worth && self->feet_moved && !(self->paid & BIT(COST_ACTION)) &&
                           !self->dashes && !feature->attack.kind;
    bool on_turn =
        question->kind == ASK_TURN && view_feet_left(view, question) && !has_come_for_it && !here.prepares;

    /* With one plain blow and a foe to use it on, no other is so much better as to be worth the look. */
    if (on_turn &&
        (!here.worth || block->feature_count > 1 || block->derived.has_range || view->intent->prey)) {
        if (feature->derived.rolls_attack && !feature->attack.reach_feet &&
            feature->aiming.range_feet >= KEEPS_AWAY_FROM && try_getting_clear(view, question, command))
            return true;
        bool engaged = here.worth && view_is_engaged(view),
             engulfs = engaged && has_rule(view_self(view), RULE_STOPS_IN_SPACES);
        int price = engaged && !engulfs ? price_of_leaving(view) : here.worth / 20;
        if (try_moving_first(view, question, here.worth + price, engulfs, command))
            return true;
    }
    because(view, NULL);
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
    return (try_standard(view, question, view->self, "escape", command) && because(view, "it is held")) ||
           try_stabilizing(view, question, command) || try_dashing(view, question, foe, feet, command) ||
           (try_standard(view, question, view->self, "dodge", command) &&
            because(view, "it has nothing better to do"));
}

/* What is left of a turn once it has struck. */
static bool try_withdrawing(const View *view, const Question *question, int feet, Command *command)
{
    Command move;
    if (view_self(view)->hidden)
        return false;
    if (!try_keeping_away(view, question, feet, &move))
        return try_as_bonus(view, question, "hide", command) && because(view, "no foe can see it");
    if (view_is_engaged(view))
        return try_as_bonus(view, question, "disengage", command) && because(view, "it can slip away");
    *command = move;
    return true;
}

static bool is_holding_someone(const View *view)
{
    FOR_FOES (id, view) {
        for (const Effect *effect = NULL; (effect = view_next_effect(view, id, effect));) {
            if (effect->kind == EFFECT_GRAPPLE && effect->source == view->self)
                return true;
        }
    }
    return false;
}

static NEVER_INLINE bool take_turn(const View *view, const Question *question, Command *command)
{
    const Creature *self = view_self(view);
    const Block *block = view_own_block(view);
    bool acted = self->paid & BIT(COST_ACTION);
    if (!is_able(self))
        return false;
    if (try_standing(view, question, command))
        return true;
    if (view->intent->style->flight && wants_to_flee(view)) {
        if (try_fleeing(view, question, command))
            return true;
        if (acted)
            return false;
    }
    if ((view->intent->style->finishes_dying && try_finishing(view, question, command)) ||
        (!view_is_spent(view) && !view->intent->has_no_choice && try_best_choice(view, question, command)))
        return true;
    bool stands_fast = acted && !block->derived.has_range && !block->derived.has_grants &&
                       !view->intent->prey && !moves_freely(self);
    if (stands_fast && view_has_a_foe_in_reach(view, FEET_PER_SQUARE))
        return false;
    CreatureId foe = wanted_foe(view);
    if (!foe)
        return try_seeking(view, question, command);
    bool darts = acted && !self->dashes && view_feet_left(view, question) >= WORTH_DARTING &&
                 (moves_freely(self) ||
                  (block->derived.has_grants && try_as_bonus(view, question, "disengage", command))) &&
                 !is_holding_someone(view);
    if (acted && !darts && !block->derived.has_range && view_in_reach(view, foe, FEET_PER_SQUARE))
        return false;
    int feet = fighting_distance(view, foe);
    if (acted && !self->dashes && (feet >= KEEPS_AWAY_FROM || darts))
        return !is_holding_someone(view) &&
               try_withdrawing(view, question, darts ? max_of(feet, best_speed(self) / 2) : feet, command);
    if (acted && view->intent->prey && view_is_engaged(view))
        return false;
    return try_closing_in(view, question, foe, feet, command) ||
           try_using_a_spare_action(view, question, foe, feet, command) ||
           (!view_in_reach(view, foe, feet) && try_leaving_a_hazard(view, question, command));
}

static bool take_granted_move(const View *view, const Question *question, Command *command)
{
    CreatureId foe = wanted_foe(view);
    int feet = foe ? fighting_distance(view, foe) : 0;
    if (feet >= KEEPS_AWAY_FROM && !question->toward_enemy)
        return (question->safely || !view_is_engaged(view)) &&
               try_keeping_away(view, question, feet, command);
    return foe && try_closing_in(view, question, foe, view_own_block(view)->derived.reach_feet, command);
}

void decide_smart(const View *view, const Question *question, fray_rng *rng, Command *command)
{
    bool decided = question->kind == ASK_TURN
                       ? try_brawling(view, question, command) || take_turn(view, question, command)
                   : question->feet ? take_granted_move(view, question, command)
                                    : try_best_choice(view, question, command);
    if (!decided)
        give_up(view, question, command);
}
