#include "engine/tactics/value/movement.h"

#include "engine/tactics/value/lasting.h"

static bool is_own_turn(const Estimate *estimate)
{
    return estimate->thought->question->kind == ASK_TURN && !estimate->later;
}

/* A turn's attacks, if only this much more movement would bring a foe within reach. */
static float worth_of_arriving(const Estimate *estimate, Mobility mobility)
{
    Situation *situation = estimate->situation;
    const Combatant *self = situation->self;
    if (estimate->offense > 0 || !view_has_an_action(estimate->view) ||
        feature_in(estimate)->cost == COST_ACTION || situation->style->tactics == TACTICS_COWER)
        return 0;
    find_contacts(situation);
    if (!self->nearest)
        return 0;
    TurnMap *map = map_of(estimate->thought);
    Spot stand =
        best_stand_with(map, mobility, situation->all[self->nearest].seen.box, fighting_feet(self), false);
    return stand.found ? self->turn_worth + patience_of(&map->danger) * (stand.worth - best_ending(map).worth)
                       : 0;
}

bool could_get_at_a_foe(const Estimate *estimate)
{
    const Situation *situation = estimate->situation;
    const Combatant *self = situation->self;
    if (!is_own_turn(estimate) || view_has_a_foe_in_reach(estimate->view, fighting_feet(self)))
        return true;
    if (!self->nearest)
        return false;
    TurnMap *map = map_of(estimate->thought);
    float best = best_ending(map).worth;
    Spot stand = best_stand(map, situation->all[self->nearest].seen.box, fighting_feet(self), false);
    return stand.found && has_a_safe_way_to(map, stand.box) && best - stand.worth < self->turn_worth / 2;
}

bool could_move_to_strike(const Estimate *estimate, const Combatant *foe, int reach_feet, int feet)
{
    if (view_in_reach(estimate->view, foe->id, reach_feet))
        return true;
    TurnMap *map = map_of(estimate->thought);
    Spot stand = best_stand_with(map, (Mobility){feet, true}, foe->seen.box, reach_feet, false);
    return stand.found && price_of_crossing(&map->danger, map->danger.from, stand.box) <= 0;
}

static int count_foes_beside(const DangerMap *danger, Box box)
{
    int count = 0;
    for (int i = 0; i < danger->threat_count; i++)
        count += squares_between(box, danger->foes[i]->seen.box) <= 1;
    return count;
}

float worth_of_more_movement(const Estimate *estimate, int feet, bool safely)
{
    if (!is_own_turn(estimate) || !best_speed(view_self(estimate->view)))
        return 0;
    TurnMap *map = map_of(estimate->thought);
    Mobility more = {map->mobility.feet + feet, map->mobility.safely || safely};
    if (!feet && (more.safely == map->mobility.safely || !view_is_engaged(estimate->view)))
        return 0;
    Spot ending = best_ending_with(map, more);
    if (!feet &&
        count_foes_beside(&map->danger, ending.box) >= count_foes_beside(&map->danger, map->danger.from) &&
        has_a_foe_beside(&map->danger, ending.box))
        return 0;
    float gain = ending.worth - best_ending(map).worth;
    return feet ? greater(gain, worth_of_arriving(estimate, more)) : gain;
}

float worth_of_granted_move(Estimate *estimate, const Node *step)
{
    const Combatant *self = estimate->situation->self;
    int feet = best_speed(view_self(estimate->view)) ? (int)mean_of(estimate, step->grant.value) : 0;
    if (step->grant.modes == BIT(MODE_SWIM) && view_self(estimate->view)->mode != MODE_SWIM &&
        !view_board(estimate->view)->flooded)
        feet = 0;
    estimate->extra_feet += feet;
    if (!feet || estimate->later || step->next)
        return 0;
    find_contacts(estimate->situation);
    int gap = self->nearest ? self->nearest_feet - fighting_feet(self) : 0;
    if (step->grant.toward || step->grant.at_target) {
        int own = is_own_turn(estimate) ? view_feet_left(estimate->view, estimate->thought->question) : 0;
        if (gap <= own)
            return 0;
        if (!view_has_an_action(estimate->view))
            return is_own_turn(estimate) && !view_self(estimate->view)->dashes ? 0 : 0.1F * self->turn_worth;
        return self->turn_worth * (gap <= own + feet ? 1 : 0.1F);
    }
    if (is_own_turn(estimate))
        return worth_of_more_movement(estimate, feet, step->grant.safely);
    bool pressed = !fights_in_melee(self) && self->nearest_feet <= FEET_PER_SQUARE && step->grant.safely;
    return self->turn_worth * (pressed ? 0.2F : gap > 0 ? 0.1F : 0);
}

static bool is_beyond_every_hold(const View *view, Box there)
{
    for (const Effect *hold = NULL; (hold = view_next_effect(view, view->self, hold));) {
        if (hold->kind == EFFECT_GRAPPLE && hold->source && view_knows(view, hold->source) &&
            view_feet_between(view, there, view_box(view, hold->source)) <= hold->range)
            return false;
    }
    return true;
}

/* A shooter does not land among its foes, nor a hale warrior farther from those that it has yet to reach. */
static bool lands_badly(const Estimate *estimate, const DangerMap *danger, Box there)
{
    const Combatant *self = estimate->situation->self;
    if (!fights_in_melee(self))
        return goes_out_in_front(danger, there) || has_a_foe_beside(danger, there);
    return view_has_an_action(estimate->view) && is_own_turn(estimate) && !self->seen.bloodied &&
           !danger->is_driven && !is_in_harms_way(danger, danger->from) && backs_off(danger, there);
}

float worth_of_teleport(const Estimate *estimate)
{
    const Command *command = estimate->use.command;
    const Combatant *self = estimate->situation->self;
    if (estimate->later || !command->point.given)
        return 0;
    TurnMap *map = map_of(estimate->thought);
    Box there = box_at(command->point.at, self->seen.box.span);
    Estimate own = turned_to(estimate, self->id);
    float worth = worth_of_ending_at(&map->danger, there, true) - best_ending(map).worth;
    bool is_held = self->seen.conditions & BIT(GRAPPLED);
    if (!is_held && !feature_in(estimate)->derived.hostile && lands_badly(estimate, &map->danger, there))
        return FORBIDDEN;
    if (is_held && is_beyond_every_hold(estimate->view, there))
        worth += worth_of_removing(&own, BIT(GRAPPLED) | BIT(RESTRAINED));
    /* Where it lands may put a foe in its reach, or take away the one that it had. */
    int gap = MAX_FEET;
    for (int i = 0; i < map->danger.threat_count; i++)
        gap = min_of(gap, FEET_PER_SQUARE * squares_between(there, map->danger.foes[i]->seen.box) -
                              fighting_feet(self));
    bool could_attack = gap <= map->mobility.feet && view_has_an_action(estimate->view) &&
                        feature_in(estimate)->cost != COST_ACTION;
    /* No monster gives up a turn of attacks just to stand somewhere better. */
    if (feature_in(estimate)->cost == COST_ACTION && !view_self(estimate->view)->player && !is_held &&
        is_own_turn(estimate))
        worth =
            lesser(worth, self->seen.bloodied && !view_has_a_foe_in_reach(estimate->view, self->reach_feet)
                              ? self->turn_worth / 4
                              : 0);
    if (is_own_turn(estimate))
        worth += self->turn_worth * (float)(could_attack - (estimate->offense > 0));
    return worth;
}

/* Unlike a teleport, it draws blows and passes through what lies between. */
float worth_of_leap(const Estimate *estimate)
{
    const Command *command = estimate->use.command;
    if (estimate->later || !command->point.given)
        return 0;
    const DangerMap *danger = &map_of(estimate->thought)->danger;
    Box there = box_at(command->point.at, danger->from.span);
    if (!would_bear_the_way(danger, danger->from, there))
        return FORBIDDEN;
    return worth_of_teleport(estimate) - price_of_opportunities(danger, danger->from, there) -
           price_of_crossing(danger, danger->from, there);
}

/* Whatever its side has laid there does its work only while the foe stays. */
static bool is_where_it_is_wanted(const Estimate *estimate)
{
    const View *view = estimate->view;
    const Sighting *foe = &estimate->target->seen;
    if (!foe->can_act || (foe->conditions & (BIT(RESTRAINED) | BIT(GRAPPLED))))
        return true;
    for (const Effect *zone = NULL; (zone = view_next_effect(view, NOBODY, zone));) {
        if (!zone->source || !view_ally(view, zone->source) ||
            !node_of(estimate, zone->node)->lasting.triggers)
            continue;
        if (view_zone_reaches(view, zone, foe->box))
            return true;
    }
    return false;
}

/* A brawler that is pushed has to come back, and a foe that is pulled comes within a brawler's reach. */
float worth_of_push(const Estimate *estimate, int feet)
{
    const Combatant *target = estimate->target, *self = estimate->situation->self;
    if (!target->seen.foe)
        return -TOKEN_WORTH;
    if (!target->in_play || estimate->dealt >= target->hp)
        return 0;
    if (feet < 0 && fights_in_melee(self)) {
        float turns = target->seen.conditions & BIT(GRAPPLED) ? 0.3F : 0.1F;
        return view_feet_to(estimate->view, target->id) > FEET_PER_SQUARE ? turns * self->turn_worth
                                                                          : TOKEN_WORTH;
    }
    if (feet > 0 && is_where_it_is_wanted(estimate))
        return -0.05F * self->turn_worth;
    if (fights_in_melee(self) || self->profile->strikes_on_the_side) {
        bool is_its_turn = view_whose_turn(estimate->view) == self->id;
        return is_its_turn && view_feet_to(estimate->view, target->id) <= self->reach_feet
                   ? -0.1F * self->turn_worth
                   : TOKEN_WORTH;
    }
    float moves = (float)feet / (float)max_of(FEET_PER_SQUARE, target->speed_feet);
    return fights_in_melee(target) ? 0.2F * between(moves, -1, 1) * target->turn_worth : TOKEN_WORTH;
}

float worth_on_the_map(const Estimate *estimate, Leverage *leverage, Duration duration)
{
    Leverage given = *leverage;
    if (given.exposure == 1 && given.mobility > 0 && !given.never_provokes)
        return 0;
    TurnMap *map = map_of(estimate->thought);
    const DangerMap *danger = &map->danger;
    float worth = given.never_provokes ? worth_of_more_movement(estimate, 0, true) : 0;
    leverage->exposure = leverage->mobility = 1;
    bool must_move = estimate->thought->outlook.needs_move || is_in_harms_way(danger, danger->from);
    if (given.mobility <= 0 && is_own_turn(estimate) &&
        (must_move || would_go_to_wait(map, best_ending(map).box)))
        worth += must_move ? FORBIDDEN : map->staying.worth - best_ending(map).worth;
    if (given.exposure != 1 && duration.rounds > 0) {
        Box box = is_own_turn(estimate) && estimate->thought->outlook.offense <= 0 ? best_ending(map).box
                                                                                   : danger->from;
        Exposure before = exposure_at(danger, box, true), after = before;
        after.damage *= given.exposure;
        float change = price_of_exposure(danger, before) - price_of_exposure(danger, after);
        worth +=
            lesser(1, duration.rounds) * change * (change > 0 ? estimate->situation->weights->dodging : 1);
    }
    return worth;
}
