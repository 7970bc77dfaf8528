#include "engine/tactics/plan/turn.h"

#include "engine/tactics/assess/harm.h"
#include "engine/tactics/plan/habits.h"
#include "engine/tactics/plan/hands.h"
#include "engine/tactics/plan/idle.h"
#include "engine/tactics/plan/listing.h"
#include "engine/tactics/plan/openers.h"
#include "engine/tactics/plan/placing.h"
#include "engine/tactics/plan/shortlist.h"
#include "engine/tactics/plan/stopgaps.h"
#include "engine/tactics/value/movement.h"
#include "engine/tactics/value/uses.h"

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

/* What it could add to a hit this turn with a Bonus Action, if it keeps that. */
static float worth_of_keeping_bonus(Planner *planner, const Choice *main)
{
    static const float HITS_ONCE = 0.8F;
    Situation *situation = &planner->thought.situation;
    if (!main || !feature_of(planner, main)->attack.reach_feet || !main->command.target)
        return 0;
    return HITS_ONCE * worth_of_hurting(situation, combatant(situation, main->command.target),
                                        bonus_damage_on_a_hit(planner->thought.view));
}

static bool compete(const Planner *planner, const Choice *main, const Choice *extra)
{
    return (main->expense.slot && extra->expense.slot) || (feature_of(planner, main)->spell.concentration &&
                                                           feature_of(planner, extra)->spell.concentration);
}

/* Would it be worth less once the action is spent? */
static bool helps_the_action(Planner *planner, const Choice *extra)
{
    static const float NOTICEABLY = 1.1F;
    Estimate estimate;
    if (!feature_of(planner, extra)->derived.lays_effect || feature_of(planner, extra)->derived.rolls_attack)
        return false;
    if (feature_of(planner, extra)->derived.hostile || extra->command.target_count)
        return true;
    start_estimate(&estimate, &planner->thought, planner->thought.question, &extra->command);
    float before = worth_of_use(&estimate);
    estimate.offense = 0;
    return before > NOTICEABLY * worth_of_use(&estimate) || feature_of(planner, extra)->limits.uses;
}

/* Help for the fallen and what makes the action better come before it. Anything else can wait until after,
 * and then be weighed against the attacks that a Bonus Action could make. */
static bool goes_first(Planner *planner, const Choice *main, const Choice *extra)
{
    bool rescues = is_a_rescue(&planner->thought, extra);
    if (is_an_opener(&planner->thought, extra) && extra->score > main->score)
        return true;
    if (extra->needs_move)
        return rescues && extra->score > main->score / 2;
    return rescues || helps_the_action(planner, extra);
}

/* Nobody casts a spell or spends a gift for next to nothing. */
static bool is_a_trifle(const Planner *planner, const Choice *choice)
{
    const Thought *thought = &planner->thought;
    const Combatant *self = thought->situation.self;
    float exchange = thought->situation.foes.count ? thought->situation.exchange : 1;
    float at_will = greater(self->profile->melee.damage, self->profile->ranged.damage) * exchange;
    bool is_a_gift =
        choice->expense.uses_left && (choice->expense.cost == COST_ACTION || !thought->situation.foes.count);
    return (feature_of(planner, choice)->kind == KIND_SPELL || is_a_gift) &&
           choice->score < thought->weights->restlessness * at_will;
}

/* The better extra would have to wait, and one that helps the action cannot. */
static const Choice *nearly_as_good_from_here(Planner *planner, const Choice *main, const Choice *extra)
{
    float bar = extra->score / 2;
    const Choice *here = best_choice(planner, EXTRA_CHOICES, (Exclusions){.moves = true});
    return here && here->score > bar && !compete(planner, main, here) ? here : NULL;
}

/* Which of the two to do now. They may both want the turn's one slot, or its one Concentration. */
static const Choice *first_of(Planner *planner, const Choice *main)
{
    const Choice *extra = best_choice(planner, EXTRA_CHOICES, (Exclusions){0});
    if (extra && is_a_trifle(planner, extra))
        extra = NULL;
    if (!main || !extra)
        return main ? main : extra;
    if (extra->expense.cost == COST_BONUS && has_rule(view_self(planner->thought.view), RULE_ACTION_OR_BONUS))
        return extra->score > main->score &&
                       (is_a_rescue(&planner->thought, extra) || !helps_the_action(planner, extra))
                   ? extra
                   : main;
    float bar = extra->expense.cost == COST_BONUS ? worth_of_keeping_bonus(planner, main) : 0;
    if (compete(planner, main, extra)) {
        const Choice *instead =
            best_choice(planner, MAIN_CHOICES,
                        (Exclusions){.slots = extra->expense.slot,
                                     .concentration = feature_of(planner, extra)->spell.concentration});
        if (extra->score > bar + main->score - (instead ? instead->score : 0))
            return extra;
        extra = best_choice(planner, EXTRA_CHOICES,
                            (Exclusions){.slots = main->expense.slot,
                                         .concentration = feature_of(planner, main)->spell.concentration});
    }
    if (extra && extra->needs_move && !main->needs_move && !goes_first(planner, main, extra))
        extra = nearly_as_good_from_here(planner, main, extra);
    return extra && extra->score > bar && goes_first(planner, main, extra) ? extra : main;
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
        float score = (choice->worth + choice->rest - choice->price) * urgency_of(danger) +
                      choice->ground * (0.3F + 0.7F * patience_of(danger));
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
    if (first == main && try_getting_clear(planner, main, command))
        return true;
    return carry_out(planner, first, command) || (main && first != main && carry_out(planner, main, command));
}

/* A Bonus Action that is left over may get it somewhere better. */
static bool try_slipping_away(Thought *thought, Command *command)
{
    static const float WORTH_A_BONUS_ACTION = 0.2F;
    const View *view = thought->view;
    if (!view_has_grants(view) || (view_self(view)->paid & BIT(COST_BONUS)))
        return false;
    TurnMap *map = map_of(thought);
    float to_beat =
        best_ending(map).worth + thought->weights->restlessness * thought->situation.self->turn_worth;
    if (best_ending(map).worth > -WORTH_A_BONUS_ACTION * thought->situation.self->turn_worth)
        return false;
    if (view_is_engaged(view) && try_as_bonus(thought, "disengage", command) &&
        best_ending_with(map, (Mobility){map->mobility.feet, true}).worth > to_beat)
        return because(thought, "it can slip away");
    Mobility dashing = {map->mobility.feet + best_speed(view_self(view)), map->mobility.safely};
    to_beat += map->danger.lurks ? thought->weights->lurking * thought->situation.self->turn_worth : 0;
    return try_as_bonus(thought, "dash", command) && best_ending_with(map, dashing).worth > to_beat &&
           because(thought, "it can get somewhere better");
}

static bool is_beside_a_sleeper(const View *view)
{
    Sighting seen;
    view_sight(view, view_nearest_foe(view), &seen);
    return lies_asleep(&seen);
}

/* One who fights in melee and has a foe beside it stays there, unless it is hurt or has a cheap way out. */
static bool stands_fast(Thought *thought)
{
    const View *view = thought->view;
    const Creature *self = view_self(view);
    const Profile *profile = profile_of(thought->profiles, self->block);
    const Style *style = thought->style;
    return profile->prefers_melee && profile->melee.feet == FEET_PER_SQUARE && 3 * self->hp > self->max_hp &&
           !self->stats.speeds[MODE_FLY] && !moves_freely(self) && !profile->disengages_cheaply &&
           !self->concentrating && !(style->guarded | style->keep_away_feet) &&
           view_has_a_foe_in_reach(view, FEET_PER_SQUARE) && !view_has_a_zone_near(view, 0) &&
           !view_has_goals(view) && !is_beside_a_sleeper(view);
}

static bool try_moving_to_best_ending(Thought *thought, Command *command)
{
    TurnMap *map = map_of(thought);
    Box ending = best_ending(map).box;
    return !same_point(corner_of(ending), corner_of(map->danger.from)) &&
           would_bear_blows(&map->danger, blows_on_the_path(map, ending), ending) &&
           try_moving_to(thought, ending, command);
}

static bool try_ending_well(Thought *thought, Command *command)
{
    const View *view = thought->view;
    const Creature *self = view_self(view);
    bool has_moved_since_acting =
        self->run.steps && !(self->dashes && movement_left(self) >= best_speed(self));
    bool could_move =
        view_feet_left(view, thought->question) || (view_has_grants(view) && !(self->paid & BIT(COST_BONUS)));
    if (!has_moved_since_acting && could_move && !stands_fast(thought)) {
        if (try_slipping_away(thought, command))
            return true;
        if (try_moving_to_best_ending(thought, command))
            return because(thought, "that is the best place to wait");
    }
    if (try_stepping_for_a_zone(thought, command))
        return true;
    return !self->hidden && try_as_bonus(thought, "hide", command) && because(thought, "no foe can see it");
}

/* With no attack to make from here, a Dash for a Bonus Action may bring its blade to a foe. */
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

bool plan_turn(Planner *planner, Command *command)
{
    Thought *thought = &planner->thought;
    const View *view = thought->view;
    if (try_errand(thought, command) || try_leaving_form(thought, command) ||
        try_regaining_weapon(thought, command) || try_keeping_away(thought, command) ||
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
