#include "engine/tactics/plan/manners.h"

#include "engine/tactics/assess/harm.h"

static bool is_handy_in_melee(const Combatant *who)
{
    static const float NEARLY_AS_GOOD = 0.55F;
    return fights_in_melee(who) || (who->melee > NEARLY_AS_GOOD * who->ranged && who->by_magic < 0.5F);
}

/* One that is made for melee gives up more by shooting than the damage shows: its Opportunity Attack, what
 * follows a blow, and its place between the foes and its friends. Nor does it put its sword away for a
 * trifle, to stab with what it carries to throw. An archer with a foe at its elbow would rather draw a blade.
 */
float liking_for_the_attack(const Planner *planner, const View *view, const Choice *choice)
{
    static const float FROM_AFAR = 0.6F, FROM_AFAR_AT_A_LOSS = 0.35F, FOR_ANOTHER_WEAPON = 0.7F;
    const FeatureRef *hands = view_self(view)->hands;
    FeatureRef with = choice->command.with;
    const Combatant *self = planner->thought.situation.self;
    const Feature *feature = feature_of(planner, choice);
    int feet = view_feet_to(view, choice->command.target);
    if (!fights_in_melee(self)) {
        if (feet <= feature->attack.reach_feet || !is_handy_in_melee(self) ||
            !view_has_a_foe_in_reach(view, FEET_PER_SQUARE) || !view_is_engaged(view))
            return 1;
        return feet > feature->aiming.range_feet ? FROM_AFAR * FROM_AFAR_AT_A_LOSS : FROM_AFAR;
    }
    if (feet > feature->attack.reach_feet) {
        if (view_self(view)->dashes && feet > feature->aiming.range_feet)
            return FROM_AFAR_AT_A_LOSS * FROM_AFAR_AT_A_LOSS;
        bool gives_up_more = self->profile->strikes_on_the_side || feet > feature->aiming.range_feet ||
                             view_has_a_foe_in_reach(view, FEET_PER_SQUARE);
        return gives_up_more ? FROM_AFAR_AT_A_LOSS : FROM_AFAR;
    }
    bool swaps = hands[0] && with != hands[0] && with != hands[1] && feature->aiming.range_feet;
    return swaps ? FOR_ANOTHER_WEAPON : 1;
}

/* It may be able to step back afterwards, so only a part of the risk is counted. */
static float added_risk_to_concentration(Planner *planner, Box stand)
{
    TurnMap *map = map_of(&planner->thought);
    float there = chance_to_lose_concentration(exposure_at(&map->danger, stand, false).damage);
    float at_best =
        chance_to_lose_concentration(exposure_at(&map->danger, best_ending(map).box, false).damage);
    return 0.6F * greater(0, there - at_best);
}

/* Halving its Speed takes half of all that it could move this turn, unless the step that does so is its last.
 */
static bool would_be_stopped_short(const TurnMap *map, Box stand)
{
    const DangerMap *danger = &map->danger;
    Point way = point_minus(corner_of(stand), corner_of(danger->from));
    int steps = longest_axis(way);
    if (!danger->hazard_count || steps < 2 ||
        !would_be_slowed_at(danger,
                            box_at(square_along(corner_of(danger->from), way, steps - 1), stand.span)))
        return false;
    int moved = view_self(danger->situation->view)->feet_moved;
    return 2 * (moved + steps * FEET_PER_SQUARE) > moved + map->mobility.feet;
}

/* Blows taken on the way there may fell it before it acts, and each makes a nearer target look better. A
 * warrior all but never turns its back on one foe to get at another, unless it has its orders. */
static float share_lost_on_the_way(Planner *planner, const Choice *choice)
{
    static const float FOR_EACH_BLOW = 0.25F, FOR_TURNING_ITS_BACK = 0.75F;
    const Situation *situation = &planner->thought.situation;
    TurnMap *map = map_of(&planner->thought);
    if (would_be_stopped_short(map, choice->stand))
        return 1;
    Blows blows = blows_on_the_path(map, choice->stand);
    if (!blows.count)
        return 0;
    bool has_cause = !feature_of(planner, choice)->derived.hostile || situation->prey ||
                     situation->goals.count || map->danger.is_driven ||
                     gets_out_of_harms_way(&map->danger, choice->stand);
    bool turns_its_back = !has_cause && is_handy_in_melee(situation->self) &&
                          view_has_a_foe_in_reach(situation->view, situation->self->reach_feet);
    if (blows.count > 1 && !has_cause)
        return 1;
    float falls = chance_to_drop(blows.damage / USUAL_HIT_CHANCE, map->danger.frailty.hp);
    return lesser(1, falls + (turns_its_back ? FOR_TURNING_ITS_BACK : FOR_EACH_BLOW) * (float)blows.count);
}

/* A caster does not step up to a foe that can hit back, for what is only a little better. */
static float liking_for_the_stand(Planner *planner, const Choice *choice)
{
    static const float FOR_A_SPELL = 0.8F, FOR_A_CLEAR_SHOT = 0.7F, FOR_LESS = 0.25F;
    const Feature *feature = feature_of(planner, choice);
    const Combatant *self = planner->thought.situation.self;
    if (!feature->derived.hostile ||
        (feature->attack.reach_feet ? is_handy_in_melee(self) : fights_in_melee(self)))
        return 1;
    const DangerMap *danger = &map_of(&planner->thought)->danger;
    if (has_a_foe_beside(danger, danger->from))
        return 1;
    if (!has_a_foe_beside(danger, choice->stand))
        return feature->derived.rolls_attack && goes_out_in_front(danger, choice->stand) ? FOR_A_CLEAR_SHOT
                                                                                         : 1;
    return choice->expense.slot || !view_self(planner->thought.view)->player ? FOR_A_SPELL : FOR_LESS;
}

/* A hale warrior does not leave a friend to hold a foe alone. */
static bool joins_a_friend(Planner *planner, const Choice *choice)
{
    Situation *situation = &planner->thought.situation;
    if (!feature_of(planner, choice)->attack.reach_feet || !fights_in_melee(situation->self) ||
        situation->self->seen.bloodied)
        return false;
    return has_a_friend_beside(situation, combatant(situation, choice->command.target));
}

static bool has_dashed_in(const Planner *planner, const Choice *choice)
{
    return view_self(planner->thought.view)->dashes && feature_of(planner, choice)->attack.reach_feet;
}

/* One who could as well shoot seldom walks through a zone to strike. */
static float price_of_needless_harm(Planner *planner, const Choice *choice)
{
    enum { TIMES_OVER = 3 };
    TurnMap *map = map_of(&planner->thought);
    const Combatant *self = planner->thought.situation.self;
    if (!map->danger.hazard_count || 2 * self->ranged < self->melee || has_a_safe_way_to(map, choice->stand))
        return 0;
    return TIMES_OVER * price_of_the_way(map, map->mobility.feet, choice->stand);
}

void weigh_the_way_there(Planner *planner, Choice *choice)
{
    static const float DANGER_SHARED = 0.4F;
    float kept = (1 - share_lost_on_the_way(planner, choice)) * liking_for_the_stand(planner, choice);
    if (joins_a_friend(planner, choice) || has_dashed_in(planner, choice))
        choice->ground *= DANGER_SHARED;
    choice->ground -= price_of_needless_harm(planner, choice);
    if (feature_of(planner, choice)->spell.concentration)
        choice->ground -= choice->worth * added_risk_to_concentration(planner, choice->stand);
    choice->worth *= kept;
    choice->rest *= kept;
}

/* Nobody pours a great slot into a little comfort for itself, nor one of the greatest into a small spell
 * while it has middling ones. */
int highest_slot_for(const Creature *self, const Feature *spell)
{
    enum { FOR_A_COMFORT = 2, FOR_ANY_SPELL = 4, HIGHEST_COMMON_SLOT = 6 };
    bool is_a_comfort =
        spell->aiming.kind == AIM_SELF && !spell->derived.hostile && !spell->derived.lays_zone;
    if (is_a_comfort)
        return spell->spell.level + FOR_A_COMFORT;
    int highest = max_of(HIGHEST_COMMON_SLOT, spell->spell.level + FOR_ANY_SPELL);
    for (int slot = spell->spell.level + 1; slot <= min_of(highest, SLOT_LEVELS); slot++) {
        if (self->slots[slot - 1])
            return highest;
    }
    return SLOT_LEVELS;
}
