#include "engine/tactics/plan/idle.h"

#include "engine/content/node_lists.h"
#include "engine/tactics/assess/harm.h"
#include "engine/tactics/plan/habits.h"
#include "engine/tactics/plan/listing.h"
#include "engine/tactics/value/uses.h"

bool is_biding(const View *view)
{
    FeatureRange standard = view_content(view)->index.standard;
    if (view_self(view)->dashes)
        return !view_is_attacking(view);
    for (const Effect *effect = NULL; (effect = view_next_effect(view, view->self, effect));) {
        bool is_standard =
            effect->feature >= standard.first && effect->feature < standard.first + standard.count;
        if (is_standard && effect->source == view->self && effect->until &&
            effect->until != UNTIL_THIS_TURN_ENDS)
            return true;
    }
    return false;
}

bool try_errand(Thought *thought, Command *command)
{
    const View *view = thought->view;
    if (!view_has_goals(view))
        return false;
    const StoryGoals *goals = &situation_of(thought)->goals;
    if (!goals->has_errand)
        return false;
    because(thought, "its side's objective lies there");
    *command = (Command){.verb = VERB_USE,
                         .actor = view->self,
                         .with = standard_action(view, "utilize"),
                         .point = {corner_of(goals->errand), true}};
    if (goals->uses_object && !(view_self(view)->paid & BIT(COST_INTERACTION)) &&
        view_accepts(view, thought->question, command))
        return true;
    int feet = goals->uses_object ? FEET_PER_SQUARE : 0;
    Command move;
    if (view_approach(view, thought->question, goals->errand, feet, TOWARD_IT, &move)) {
        if (!view_is_engaged(view) || !try_as_bonus(thought, "disengage", command))
            *command = move;
        return true;
    }
    bool is_short = view_feet_between(view, view_self(view)->box, goals->errand) > feet;
    return is_short && view_self(view)->feet_moved && !view_self(view)->dashes &&
           view_feet_left(view, thought->question) < 2 * FEET_PER_SQUARE &&
           try_standard(thought, view_legs_id(view, thought->question), "dash", command);
}

static bool names_the_type(const Content *content, NodeRef predicates, int type)
{
    FOR_NODES (node, content, predicates) {
        if ((node->kind == PREDICATE_type && (node->value & BIT(type))) ||
            (node->kind == PREDICATE_all && names_the_type(content, node->value, type)))
            return true;
    }
    return false;
}

/* If the spell is kept up to its end, which asks only for the bearer's type. */
static bool would_not_come_back(const Thought *thought, const Effect *effect)
{
    const Content *content = view_content(thought->view);
    FOR_NODES (step, content, content_node(content, effect->node)->lasting.on_end) {
        if (step->kind == STEP_if && content_node(content, step->branch.then)->kind == STEP_leave &&
            names_the_type(content, step->branch.test, thought->situation.all[effect->bearer].seen.type))
            return true;
    }
    return false;
}

/* A friend is much hurt, and somebody has the means to mend that. */
static bool has_wounds_to_tend(const Situation *situation)
{
    bool is_wanted = false, can_be_done = false;
    for (int i = 0; i < situation->friends.count; i++) {
        const Combatant *friend = situation->friends.members[i];
        is_wanted |= is_much_hurt(friend) && !friend->seen.summoned;
        int slots = 0;
        for (int level = 0; level < SLOT_LEVELS; level++)
            slots += view_ally(situation->view, friend->id)->slots[level];
        can_be_done |= friend->profile->has_healing_spell && friend->seen.can_act && slots;
    }
    return is_wanted && can_be_done && situation->style->spending != SPEND_NOTHING;
}

/* Its own spell may be all that keeps it from the last of its foes. */
static bool try_dropping_concentration(Thought *thought, Command *command)
{
    const View *view = thought->view;
    const Creature *self = view_self(view);
    if (!self->concentrating || has_rule(self, RULE_NO_ACTIONS) || has_rule(self, RULE_NO_MOVING))
        return false;
    for (const Effect *effect = NULL; (effect = view_next_known_effect(view, effect));) {
        if (effect->concentrator == view->self && effect->node && view_knows(view, effect->bearer) &&
            would_not_come_back(thought, effect))
            return false;
    }
    for (const Effect *effect = NULL; (effect = view_next_known_effect(view, effect));) {
        if (effect->concentrator != view->self || !effect->node)
            continue;
        bool holds_a_foe_away =
            !is_zone(effect) && !view_ally(view, effect->bearer) && view_knows(view, effect->bearer) &&
            !thought->situation.all[effect->bearer].seen.touchable &&
            lays_rule(view_content(view), view_feature(view, effect->feature)->steps, RULE_AWAY) &&
            !has_wounds_to_tend(&thought->situation);
        bool bars_the_way = is_zone(effect) && !effect->bearer &&
                            !content_node(view_content(view), effect->node)->lasting.action_count &&
                            thought->situation.foes.count && worth_of_concentration(thought) <= 0;
        if ((holds_a_foe_away && !thought->situation.foes.count) || bars_the_way)
            return try_standard(thought, view->self, "stop-concentrating", command) &&
                   because(thought, "that is all that keeps it from its foes");
    }
    return false;
}

/* Its most damaging attack, or cantrip, that the rules allow on that target. */
static bool try_striking(Thought *thought, CreatureId target, Command *command)
{
    const View *view = thought->view;
    float most = 0;
    FOR_USABLE (ref, view) {
        const Feature *feature = view_feature(view, ref);
        Command strike = {.verb = verb_for(feature), .actor = view->self, .target = target, .with = ref};
        Expense expense;
        if (!feature->derived.harmful || feature->aiming.kind != AIM_OTHER ||
            !view_find_expense(view, thought->question, &strike, &expense) || expense.percent_left >= 0)
            continue;
        float damage = damage_on_paper(view_content(view), view_own_block(view), feature);
        if (damage > most && view_accepts(view, thought->question, &strike)) {
            most = damage;
            *command = strike;
        }
    }
    return most > 0;
}

/* The piece of a wall that lies nearest to the straight way. A friend's wall is the friend's to take down. */
bool try_breaking_through(Thought *thought, Command *command)
{
    const View *view = thought->view;
    const Combatant *piece = NULL;
    CreatureId foe = view_nearest_foe(view);
    if (!foe || view_has_line(view, view_self(view)->box, view_box(view, foe)))
        return false;
    const Situation *situation = situation_of(thought);
    int shortest = MAX_FEET;
    FOR_LISTED (id, &situation->known) {
        const Combatant *object = &situation->all[id];
        int detour = 2 * view_feet_to(view, id) +
                     view_feet_between(view, object->seen.box, view_box(view, foe)) -
                     object->seen.damage_seen;
        bool is_a_friends = object->seen.summoned && !object->seen.foe;
        if (object->seen.object && !object->seen.binds && !is_a_friends && detour < shortest) {
            shortest = detour;
            piece = object;
        }
    }
    if (!piece)
        return false;
    because(thought, "a wall is in the way");
    return try_striking(thought, piece->id, command) ||
           view_approach(view, thought->question, piece->seen.box, situation->self->reach_feet, TOWARD_IT,
                         command);
}

static bool is_lost_on_every_foe(const Situation *situation, const Feature *attack)
{
    int lost = 0, foes = 0;
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        if (!who->seen.foe || !who->seen.fighting)
            continue;
        foes++;
        lost += !(attack->derived.damage_types & ~(who->suspected.immune | who->seen.immune));
    }
    return foes && lost == foes;
}

/* An attack that waits for a foe to come within its range. */
static bool try_readying(Thought *thought, Command *command)
{
    const View *view = thought->view;
    FeatureRef best = 0;
    float most = 0;
    FOR_USABLE (ref, view) {
        const Feature *feature = view_feature(view, ref);
        bool is_cantrip =
            feature->kind == KIND_SPELL && !feature->spell.level && !view_self(view)->concentrating;
        bool is_beneath_it =
            feature->attack.kind && thought->situation.self->by_magic > 0.9F && view_self(view)->player;
        const FeatureRef *hands = view_self(view)->hands;
        bool is_put_away = hands[0] && feature->attack.reach_feet && ref != hands[0] && ref != hands[1];
        if (!feature->derived.harmful || feature->aiming.kind != AIM_OTHER || is_beneath_it || is_put_away ||
            is_lost_on_every_foe(&thought->situation, feature) || (!feature->attack.kind && !is_cantrip) ||
            (fights_in_melee(thought->situation.self) && best_feet(feature) > feature->attack.reach_feet) ||
            (thought->style->never && view_feature_is_among(view, thought->style->never, ref)))
            continue;
        float damage = damage_on_paper(view_content(view), view_own_block(view), feature);
        if (damage > most &&
            view_can_use(view, thought->question,
                         &(Command){.verb = verb_for(feature), .actor = view->self, .with = ref})) {
            most = damage;
            best = ref;
        }
    }
    *command = (Command){.verb = VERB_USE,
                         .actor = view->self,
                         .with = standard_action(view, "ready"),
                         .readied = best,
                         .cue = CUE_IN_RANGE};
    return best && view_accepts(view, thought->question, command) &&
           because(thought, "a foe may come within reach");
}

static bool try_breaking_free(Thought *thought, Command *command)
{
    const View *view = thought->view;
    return !best_speed(view_self(view)) && try_standard(thought, view->self, "escape", command) &&
           because(thought, "it can do nothing where it is held");
}

/* It Dodges if it expects more harm than one readied attack would do. */
static bool try_waiting(Thought *thought, Command *command)
{
    static const float SPARED_BY_DODGING = 0.4F, A_FOE_COMES = 0.7F;
    const Situation *situation = &thought->situation;
    const DangerMap *danger = &map_of(thought)->danger;
    const Combatant *self = situation->self;
    float damage = exposure_at(danger, danger->from, true).damage;
    float dodging = thought->weights->dodging * price_of_wounds(situation, self, SPARED_BY_DODGING * damage);
    float comes = A_FOE_COMES * (fights_in_melee(self) ? situation->foes.melee_share : 1);
    float readying = comes * self->turn_worth * (1 - self->by_magic / 2) / self->attacks;
    if (thought->style->tactics == TACTICS_COWER)
        return (!view_self(thought->view)->hidden && try_standard(thought, self->id, "hide", command) &&
                because(thought, "it cowers")) ||
               (try_standard(thought, self->id, "dodge", command) && because(thought, "it cowers"));
    if (readying > dodging && try_readying(thought, command))
        return true;
    return try_standard(thought, self->id, "dodge", command) && because(thought, "it has no foe in reach");
}

/* The map of danger measures straight lines, so where the way to the foes bends, it follows the way. */
static bool way_is_straight(Thought *thought, CreatureId foe)
{
    const View *view = thought->view;
    Box own = view_legs(view, thought->question)->box, goal = view_box(view, foe);
    if (!view_has_line(view, own, goal))
        return false;
    Point way = box_offset(own, goal);
    way.z = 0;
    for (int step = 1; step < min_of(longest_axis(way), 4); step++) {
        Point at = square_along(corner_of(own), way, step);
        if (view_is_obstacle(view, at.x, at.y))
            return false;
    }
    return true;
}

static bool stays_back(const Thought *thought)
{
    const Situation *situation = &thought->situation;
    return thought->style->tactics == TACTICS_COWER || thought->style->guarded || situation->goals.has_post ||
           situation->goals.only_to_last || situation->self->stakes > 0;
}

/* One who has set out for its foes does not turn round in the same turn. */
static bool would_turn_back(Thought *thought, Box to)
{
    const DangerMap *danger = &map_of(thought)->danger;
    if (!view_legs(thought->view, thought->question)->feet_moved || !danger->threat_count ||
        !fights_in_melee(thought->situation.self) || stays_back(thought) ||
        is_in_harms_way(danger, danger->from))
        return false;
    Box foe = danger->foes[0]->seen.box;
    return squares_between(to, foe) > squares_between(danger->from, foe);
}

static bool try_advancing_on_the_map(Thought *thought, Command *command)
{
    const View *view = thought->view;
    TurnMap *map = map_of(thought);
    const Combatant *self = thought->situation.self;
    map->danger.caution *= patience_of(&map->danger);
    map->danger.is_driven |= view_round(view) > LAST_PATIENT_ROUND / 2;
    map->danger.urgency = urgency_of(&map->danger);
    /* With nothing to do where it is, it has no cause to bear a zone's harm there. */
    float dislike = view_round(view) <= LAST_PATIENT_ROUND ? 5 : 2;
    mind_hazards_more(map, dislike * map->danger.urgency);
    Spot ending = best_ending(map);
    int speed = best_speed(view_legs(view, thought->question));
    if (speed && (view_has_an_action(view) || view_has_grants(view))) {
        Spot dashed = best_ending_with(map, (Mobility){map->mobility.feet + speed, map->mobility.safely});
        bool gains = dashed.worth > ending.worth + thought->weights->closeness * self->turn_worth;
        if (gains && !would_turn_back(thought, dashed.box) &&
            try_standard(thought, view_legs_id(view, thought->question), "dash", command))
            return because(thought, "that gets it somewhere better");
    }
    return !same_point(corner_of(ending.box), corner_of(map->danger.from)) &&
           !would_turn_back(thought, ending.box) &&
           would_bear_blows(&map->danger, blows_on_the_path(map, ending.box), ending.box) &&
           try_moving_to(thought, ending.box, command) && because(thought, "that is the best place to wait");
}

bool is_worth_the_way(Thought *thought, const Command *move)
{
    if (move->verb != VERB_MOVE ||
        !view_has_a_zone_near(thought->view, view_feet_left(thought->view, thought->question)))
        return true;
    TurnMap *map = map_of(thought);
    Box to = box_at(move->point.at, map->danger.from.span);
    return has_a_safe_way_to(map, to) ||
           price_of_the_way(map, map->mobility.feet, to) <=
               thought->situation.self->turn_worth * urgency_of(&map->danger) / 2;
}

static bool runs_a_gauntlet(Thought *thought, const Command *move)
{
    const View *view = thought->view;
    CreatureList strikers;
    if (thought->situation.prey || !view_has_a_foe_in_reach(view, view_feet_left(view, thought->question)))
        return false;
    view_list_strikers(view, thought->question,
                       box_at(move->point.at, view_legs(view, thought->question)->box.span), &strikers);
    return strikers.count > 1;
}

/* A move that draws many blows, or only ends in a zone, is left to the map, which knows what a Dash would do.
 */
static bool would_get_through(Thought *thought, const Command *move)
{
    if (!is_worth_the_way(thought, move))
        return false;
    if (move->verb != VERB_MOVE || view_round(thought->view) > LAST_PATIENT_ROUND)
        return true;
    if (runs_a_gauntlet(thought, move))
        return false;
    if (!thought->is_mapped)
        return true;
    const DangerMap *danger = &map_of(thought)->danger;
    return is_in_harms_way(danger, danger->from) ||
           !is_in_harms_way(danger, box_at(move->point.at, danger->from.span));
}

static bool try_leaving_harm(Thought *thought, Command *command)
{
    return view_has_a_zone_near(thought->view, 0) &&
           is_in_harms_way(&map_of(thought)->danger, view_self(thought->view)->box) &&
           try_advancing_on_the_map(thought, command);
}

static bool try_advancing(Thought *thought, Command *command)
{
    const Situation *situation = &thought->situation;
    bool singled_out = situation->prey || situation->foes.members[0]->stakes > 0;
    CreatureId foe = singled_out ? situation->foes.members[0]->id : view_nearest_foe(thought->view);
    if (stays_back(thought) || way_is_straight(thought, foe))
        return try_advancing_on_the_map(thought, command);
    int feet = max_of(thought->style->keep_away_feet, min_of(fighting_feet(situation->self), LONG_SHOT_FEET));
    if (try_closing_in(thought, foe, feet, singled_out, command))
        return would_get_through(thought, command) || try_advancing_on_the_map(thought, command);
    if (view_has_an_action(thought->view) && try_breaking_through(thought, command))
        return true;
    if (view_legs(thought->view, thought->question)->feet_moved && try_dashing(thought, foe, feet, command))
        return true;
    return try_leaving_harm(thought, command);
}

bool plan_idle_turn(Thought *thought, Command *command)
{
    const View *view = thought->view;
    const Situation *situation = situation_of(thought);
    bool can_wait = view_has_an_action(view);
    if (try_standing(thought, command) || (can_wait && try_dropping_concentration(thought, command)))
        return true;
    if (!situation->foes.count)
        return try_seeking(thought, command) || (can_wait && try_readying(thought, command));
    return try_advancing(thought, command) ||
           (can_wait && (try_breaking_free(thought, command) || try_waiting(thought, command)));
}
