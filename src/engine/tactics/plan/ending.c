#include "engine/tactics/plan/ending.h"

#include "engine/tactics/plan/habits.h"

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
           !view_has_goals(view) && !is_beside_a_sleeper(view) && !view_is_underfoot(view);
}

/* With its work done, it leaves a zone that it can walk out of unharmed. */
static bool try_stepping_clear(Thought *thought, Command *command)
{
    enum { TIMES_AS_BAD = 4 };
    TurnMap *map = map_of(thought);
    if (!is_in_harms_way(&map->danger, best_ending(map).box))
        return false;
    mind_hazards_more(map, TIMES_AS_BAD);
    Box clear = best_ending(map).box;
    if (!is_in_harms_way(&map->danger, clear) && !blows_on_the_path(map, clear).count &&
        would_go_to_wait(map, clear) && try_moving_to(thought, clear, command))
        return true;
    mind_hazards_more(map, 1.0F / TIMES_AS_BAD);
    return false;
}

bool try_moving_to_best_ending(Thought *thought, Command *command)
{
    TurnMap *map = map_of(thought);
    if (map->danger.hazard_count && try_stepping_clear(thought, command))
        return true;
    Box ending = best_ending(map).box;
    return would_go_to_wait(map, ending) && try_moving_to(thought, ending, command);
}

bool try_ending_well(Thought *thought, Command *command)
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
