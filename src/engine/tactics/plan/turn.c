#include "engine/tactics/plan/turn.h"

#include "engine/tactics/plan/ending.h"
#include "engine/tactics/plan/habits.h"
#include "engine/tactics/plan/hands.h"
#include "engine/tactics/plan/idle.h"
#include "engine/tactics/plan/listing.h"
#include "engine/tactics/plan/openers.h"
#include "engine/tactics/plan/ordering.h"
#include "engine/tactics/plan/placing.h"
#include "engine/tactics/plan/shortlist.h"
#include "engine/tactics/plan/stopgaps.h"
#include "engine/tactics/plan/waste.h"

static bool try_disengaging_for(Planner *planner, const Choice *choice, Command *command)
{
    Thought *thought = &planner->thought;
    return choice->expense.cost != COST_BONUS && !has_rule(view_self(thought->view), RULE_ACTION_OR_BONUS) &&
           try_as_bonus(thought, "disengage", command) &&
           blows_on_the_path(map_of(thought), choice->stand).count &&
           because(thought, "its way leads past a foe");
}

static bool carry_out(Planner *planner, const Choice *choice, Command *command)
{
    if (choice->needs_move && try_disengaging_for(planner, choice, command))
        return true;
    planner->chosen = choice;
    planner->thought.why = NULL;
    if (choice->needs_move)
        return try_moving_to(&planner->thought, choice->stand, command);
    *command = choice->command;
    return true;
}

static bool is_a_throw(const View *view, FeatureRef with, Box from, CreatureId target)
{
    int reach = view_feature(view, with)->attack.reach_feet;
    return reach && target && view_feet_between(view, from, view_box(view, target)) > reach;
}

static Outlook outlook_with(const Planner *planner, const Choice *main)
{
    if (!main || !feature_of(planner, main)->derived.hostile)
        return (Outlook){.needs_move = main && main->needs_move};
    const Combatant *self = planner->thought.situation.self;
    float share = main->expense.cost == COST_ATTACK ? (float)main->attacks / self->attacks : 1;
    return (Outlook){
        .offense = lesser(1, share),
        .target = named_target(&main->command, 0),
        .with = main->command.with,
        .needs_move = main->needs_move,
        .throws = is_a_throw(planner->thought.view, main->command.with, main->stand, main->command.target)};
}

/* A spell that a Bonus Action can pay for leaves the action for a cantrip or an attack. */
static void try_quickening(Planner *planner, const Choice *main)
{
    const View *view = planner->thought.view;
    if (!main->expense.slot || !view_has_grants(view) || (view_self(view)->paid & BIT(COST_BONUS)))
        return;
    Choice quickened = *main;
    quickened.command.cost = COST_BONUS;
    if (!find_price(planner, &quickened))
        return;
    const Choice *beside =
        best_choice(planner, MAIN_CHOICES, (Exclusions){.slots = true, .concentration = true, .moves = true});
    if (!beside || beside->score <= quickened.price - main->price)
        return;
    quickened.score += beside->score - (quickened.price - main->price);
    quickened.hope = quickened.score;
    add_choice(planner, &quickened);
}

/* While a friend can get at the foes, the fight goes on without it. */
static bool can_leave_it_to_others(Situation *situation)
{
    find_contacts(situation);
    for (int i = 0; i < situation->friends.count; i++) {
        const Combatant *friend = situation->friends.members[i];
        if (friend != situation->self && friend->vigour > 0 && friend->nearest_feet <= fighting_feet(friend))
            return view_round(situation->view) < LAST_ROUND_COUNTED;
    }
    return false;
}

/* A hale monster that lives by its blows minds only the zones in its way. */
static float ground_minded(Planner *planner, const Choice *choice)
{
    TurnMap *map = map_of(&planner->thought);
    const Combatant *self = planner->thought.situation.self;
    float minded = choice->ground * (0.3F + 0.7F * patience_of(&map->danger));
    if (view_self(planner->thought.view)->player || self->seen.bloodied || !fights_in_melee(self) ||
        map->danger.is_driven || is_in_harms_way(&map->danger, choice->stand))
        return minded;
    return greater(minded, -price_of_the_way(map, map->mobility.feet, choice->stand));
}

/* An attack whose danger outweighs it is still better than waiting for ever. */
static const Choice *last_resort(Planner *planner)
{
    const Choice *best = NULL;
    float most = 0;
    for (const Choice *choice = planner->choices; choice < planner->choices + planner->count; choice++) {
        if (choice->state != CHOICE_PLACED || !choice->needs_move ||
            !feature_of(planner, choice)->derived.hostile)
            continue;
        const DangerMap *danger = &map_of(&planner->thought)->danger;
        float urgency = urgency_of(danger);
        if (urgency > 2 && can_leave_it_to_others(&planner->thought.situation))
            urgency = 2;
        float score =
            (choice->worth + choice->rest - choice->price) * urgency + ground_minded(planner, choice);
        if (score > most) {
            most = score;
            best = choice;
        }
    }
    return best;
}

static const Choice *best_main_choice(Planner *planner)
{
    const View *view = planner->thought.view;
    if (!view_has_an_action(view) && !view_is_attacking(view))
        return NULL;
    list_choices(planner, MAIN_CHOICES);
    if (view_has_an_action(view))
        list_stopgaps(planner);
    const Choice *main = best_choice(planner, MAIN_CHOICES, (Exclusions){0});
    if (!main && view_self(view)->player &&
        (fights_in_melee(situation_of(&planner->thought)->self) ||
         view_has_a_foe_in_reach(view, FEET_PER_SQUARE))) {
        list_feature(planner, standard_action(view, "unarmed-strike"), MAIN_CHOICES);
        main = best_choice(planner, MAIN_CHOICES, (Exclusions){0});
    }
    if (!view_has_an_action(view))
        return main;
    if (!main || (!feature_of(planner, main)->derived.hostile && is_a_trifle(planner, main)))
        return last_resort(planner);
    try_quickening(planner, main);
    if (!view_is_attacking(view))
        list_defenses(planner, main);
    return best_choice(planner, MAIN_CHOICES, (Exclusions){0});
}

/* With a foe at its elbow, an archer that can Disengage for a Bonus Action does so before it shoots. */
static bool try_getting_clear(Planner *planner, const Choice *main, Command *command)
{
    Thought *thought = &planner->thought;
    const Feature *feature = feature_of(planner, main);
    bool shoots = feature->derived.rolls_attack && !feature->attack.reach_feet;
    if (has_rule(view_self(thought->view), RULE_ACTION_OR_BONUS))
        return false;
    if (!shoots || !view_feet_left(thought->view, thought->question) || !view_is_engaged(thought->view) ||
        !try_as_bonus(thought, "disengage", command))
        return false;
    TurnMap *map = map_of(thought);
    Spot clear = best_ending_with(map, (Mobility){map->mobility.feet, true});
    return !fights_in_melee(thought->situation.self) && !has_a_foe_beside(&map->danger, clear.box) &&
           because(thought, "it wants room to shoot");
}

/* Whatever moved it, that was not to where it can do what it does best. */
static bool has_yet_to_arrive(const Planner *planner, const Choice *main)
{
    if (!main || !feature_of(planner, main)->derived.hostile)
        return true;
    return fights_in_melee(planner->thought.situation.self) &&
           is_a_throw(planner->thought.view, main->command.with, main->stand, main->command.target);
}

/* With no good attack to make from here, a Dash for a Bonus Action may bring its blade to a foe. */
static bool try_dashing_in(Thought *thought, Command *command)
{
    const View *view = thought->view;
    const Creature *self = view_self(view);
    bool has_a_blade = self->hands[1] || profile_of(thought->profiles, self->block)->prefers_melee;
    CreatureId foe =
        view_has_grants(view) && view_has_an_action(view) && has_a_blade ? view_nearest_foe(view) : NOBODY;
    if (!foe || thought->style->tactics == TACTICS_COWER || thought->style->keep_away_feet ||
        !try_as_bonus(thought, "dash", command))
        return false;
    TurnMap *map = map_of(thought);
    Mobility dashing = {map->mobility.feet + best_speed(self), map->mobility.safely};
    Spot stand = best_stand_with(map, dashing, view_box(view, foe), FEET_PER_SQUARE, false);
    float risk_borne = thought->situation.self->turn_worth * (self->player ? 0.5F : 1.5F);
    return stand.found && best_ending(map).worth - stand.worth < risk_borne &&
           because(thought, "that brings a foe within reach");
}

static bool is_a_long_throw(const Planner *planner, const Choice *main)
{
    const View *view = planner->thought.view;
    return !view_has_a_foe_in_reach(view, FEET_PER_SQUARE) &&
           is_a_throw(view, main->command.with, main->stand, main->command.target) &&
           view_feet_between(view, main->stand, view_box(view, main->command.target)) >
               feature_of(planner, main)->aiming.range_feet;
}

static bool try_acting(Planner *planner, Command *command)
{
    Thought *thought = &planner->thought;
    const View *view = thought->view;
    planner->stays_put = view_has_an_action(view) && view_self(view)->run.steps;
    const Choice *main = best_main_choice(planner);
    if (planner->stays_put && has_yet_to_arrive(planner, main) && view_feet_left(view, thought->question)) {
        planner->stays_put = false;
        planner->count = 0;
        main = best_main_choice(planner);
    }
    planner->stays_put = false;
    thought->outlook = outlook_with(planner, main);
    bool has_extras = view_own_block(view)->derived.has_extras || view_self(view)->derived.borrows;
    bool is_between_attacks = main && main->expense.cost == COST_ATTACK;
    if (has_extras && !is_between_attacks)
        list_choices(planner, EXTRA_CHOICES);
    const Choice *first = first_of(planner, main);
    if (!first)
        return false;
    if (first == main && is_a_long_throw(planner, main) && try_dashing_in(thought, command))
        return true;
    if (first == main && try_getting_clear(planner, main, command))
        return true;
    return carry_out(planner, first, command) || (main && first != main && carry_out(planner, main, command));
}

/* One who is told to keep its distance opens it before it acts. */
static bool try_keeping_away(Thought *thought, Command *command)
{
    const View *view = thought->view;
    int feet = thought->style->keep_away_feet;
    if (!feet || !view_has_an_action(view) || view_self(view)->feet_moved ||
        !view_has_a_foe_in_reach(view, feet - 1))
        return false;
    because(thought, "it is to keep its distance");
    if (view_is_engaged(view) && try_as_bonus(thought, "disengage", command))
        return true;
    return try_moving_to_best_ending(thought, command);
}

static bool try_sparing_a_friend(Thought *thought, Command *command)
{
    return view_self(thought->view)->concentrating && view_has_an_action(thought->view) &&
           harms_only_a_friend(thought) &&
           try_standard(thought, thought->view->self, "stop-concentrating", command) &&
           because(thought, "its spell is hurting a friend");
}

bool plan_turn(Planner *planner, Command *command)
{
    Thought *thought = &planner->thought;
    const View *view = thought->view;
    if (try_errand(thought, command) || try_leaving_form(thought, command) ||
        try_regaining_weapon(thought, command) || try_releasing_a_friend(thought, command) ||
        try_sparing_a_friend(thought, command) || try_keeping_away(thought, command) ||
        (!view_is_spent(view) && try_acting(planner, command)))
        return true;
    planner->chosen = NULL;
    if (try_dashing_in(thought, command) || try_fetching_while_idle(thought, command) ||
        try_making_room_to_shoot(thought, command) || try_arming(thought, command))
        return true;
    if (view_has_an_action(view) || is_biding(view))
        return plan_idle_turn(thought, command);
    if (view_is_attacking(view) && view_could_have_cover(view) && try_breaking_through(thought, command) &&
        command->verb != VERB_MOVE)
        return true;
    return view_next_foe(view, NOBODY) && try_ending_well(thought, command);
}

bool plan_opening(Planner *planner, Command *command)
{
    list_openers(planner, MAIN_CHOICES);
    list_openers(planner, EXTRA_CHOICES);
    const Choice *best = best_choice(planner, MAIN_CHOICES, (Exclusions){0});
    const Choice *extra = best_choice(planner, EXTRA_CHOICES, (Exclusions){0});
    if (extra && (!best || extra->score > best->score))
        best = extra;
    if (best && is_an_opener(&planner->thought, best) && carry_out(planner, best, command))
        return true;
    planner->chosen = NULL;
    return false;
}

/* What it chooses as it aims or casts bears on the attack or the spell at hand, and on those that follow. */
static float offense_at_moment(const Thought *thought)
{
    const Question *question = thought->question;
    if (question->kind != ASK_FEATURE || view_whose_turn(thought->view) != thought->view->self)
        return 0;
    if (question->moment == WHEN_AIMING || question->moment == WHEN_CASTING)
        return 1;
    return question->cause && view_is_attacking(thought->view) &&
                   view_attacks_left_after(thought->view, question->cause) >= 0
               ? 0.5F
               : 0;
}

bool plan_choice(Planner *planner, Command *command)
{
    Thought *thought = &planner->thought;
    const Question *question = thought->question;
    thought->outlook.offense = offense_at_moment(thought);
    thought->outlook.throws =
        question->kind == ASK_FEATURE && question->moment == WHEN_AIMING &&
        is_a_throw(thought->view, question->cause, view_self(thought->view)->box, question->other);
    list_choices(planner, MAIN_CHOICES);
    const Choice *best = best_choice(planner, MAIN_CHOICES, (Exclusions){0});
    bool is_wasted =
        best && best->expense.slot && question->kind == ASK_FEATURE && is_a_trifle(planner, best);
    return best && !is_wasted && carry_out(planner, best, command);
}

static bool try_reaching_any_foe(Thought *thought, Command *command)
{
    enum { FOES_TRIED = 3 };
    const Situation *situation = &thought->situation;
    int reach = situation->self->reach_feet;
    if (view_has_a_foe_in_reach(thought->view, reach))
        return false;
    for (int i = 0; i < min_of(FOES_TRIED, situation->foes.count); i++) {
        const Combatant *foe = situation->foes.members[i];
        if (view_in_reach(thought->view, foe->id, reach + thought->question->feet) &&
            !lies_asleep(&foe->seen) &&
            view_approach(thought->view, thought->question, foe->seen.box, reach, ALL_THE_WAY, command) &&
            is_worth_the_way(thought, command))
            return because(thought, "it closes in");
    }
    return false;
}

/* A move that a feature gives is mostly the way to an attack, so a brawler closes in. */
bool plan_granted_move(Planner *planner, Command *command)
{
    Thought *thought = &planner->thought;
    const Question *question = thought->question;
    const Situation *situation = situation_of(thought);
    if (!situation->foes.count)
        return false;
    const Feature *feature = view_feature(thought->view, question->feature);
    bool withdraws = question->safely && !feature->derived.hostile && feature->cost != COST_LEGENDARY &&
                     !view_has_an_action(thought->view) && !view_is_attacking(thought->view);
    if (!question->other && !situation->prey && fights_in_melee(situation->self) && !withdraws &&
        try_reaching_any_foe(thought, command))
        return true;
    if (question->toward_enemy || (fights_in_melee(situation->self) && !withdraws)) {
        CreatureId foe = question->other   ? question->other
                         : situation->prey ? situation->prey
                                           : view_nearest_foe(thought->view);
        return try_closing_in(thought, foe, situation->self->reach_feet, question->other || situation->prey,
                              command) &&
               is_worth_the_way(thought, command);
    }
    return try_moving_to_best_ending(thought, command) && because(thought, "that is the best place to wait");
}
