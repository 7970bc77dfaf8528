#include "engine/tactics/plan/habits.h"

#include "engine/content/node_lists.h"
#include "engine/tactics/assess/guesses.h"
#include "engine/tactics/plan/listing.h"

static bool is_allowed(const Thought *thought, const Command *command)
{
    return !(thought->style->never &&
             view_feature_is_among(thought->view, thought->style->never, command->with)) &&
           view_accepts(thought->view, thought->question, command);
}

bool try_as_bonus(Thought *thought, const char *action, Command *command)
{
    const View *view = thought->view;
    if (!view_has_grants(view) || (view_self(view)->paid & BIT(COST_BONUS)))
        return false;
    *command = (Command){
        .verb = VERB_USE, .actor = view->self, .with = standard_action(view, action), .cost = COST_BONUS};
    return is_allowed(thought, command);
}

bool try_standard(Thought *thought, CreatureId actor, const char *action, Command *command)
{
    if (actor == thought->view->self && try_as_bonus(thought, action, command))
        return true;
    *command = (Command){.verb = VERB_USE, .actor = actor, .with = standard_action(thought->view, action)};
    return is_allowed(thought, command);
}

bool try_standing(Thought *thought, Command *command)
{
    CreatureId legs = view_legs_id(thought->view, thought->question);
    return has_condition(view_legs(thought->view, thought->question), PRONE) &&
           try_standard(thought, legs, "stand", command) && because(thought, "it is Prone");
}

bool try_leaving_form(Thought *thought, Command *command)
{
    static const float CLEARLY_BETTER = 1.3F;
    const View *view = thought->view;
    const Creature *self = view_self(view);
    if (self->block == self->true_block || !view_has_an_action(view) || thought->style->open_with ||
        has_rule(self, RULE_KEEPS_SPELLS))
        return false;
    const Situation *situation = situation_of(thought);
    if (threat_in_true_form(situation) < CLEARLY_BETTER * situation->self->threat)
        return false;
    for (const Effect *effect = NULL; (effect = view_next_effect(view, view->self, effect));) {
        const Lasting *lasting = &content_node(view_content(view), effect->node)->lasting;
        for (int i = 0; effect->node && lasting->become && i < lasting->action_count; i++) {
            const Feature *lent = view_feature(view, lasting->first_action + i);
            *command = (Command){.verb = VERB_USE, .actor = view->self, .with = lasting->first_action + i};
            if (lent->cost == COST_BONUS && lent->steps &&
                content_node(view_content(view), lent->steps)->kind == STEP_end &&
                is_allowed(thought, command))
                return because(thought, "it fights better in its own shape");
        }
    }
    return false;
}

bool try_moving_to(Thought *thought, Box box, Command *command)
{
    *command = (Command){.verb = VERB_MOVE,
                         .actor = view_legs_id(thought->view, thought->question),
                         .point = {corner_of(box), true}};
    return view_accepts(thought->view, thought->question, command);
}

static bool is_sent_on_by_moving(const Content *content, const Lasting *zone)
{
    for (FeatureRef ref = zone->first_action; ref < zone->first_action + zone->action_count; ref++) {
        if (asks_for(content, content_feature(content, ref)->requirement, PREDICATE_has_moved))
            return true;
    }
    return false;
}

static bool has_a_zone_to_send_on(const View *view)
{
    for (const Effect *zone = NULL; (zone = view_next_effect(view, NOBODY, zone));) {
        if (zone->concentrator == view->self &&
            is_sent_on_by_moving(view_content(view), &content_node(view_content(view), zone->node)->lasting))
            return true;
    }
    return false;
}

bool try_stepping_for_a_zone(Thought *thought, Command *command)
{
    const View *view = thought->view;
    const Creature *self = view_self(view);
    if (!self->concentrating || !self->derived.borrows || self->feet_moved ||
        !view_feet_left(view, thought->question) || !has_a_zone_to_send_on(view))
        return false;
    TurnMap *map = map_of(thought);
    Spot best = {0};
    for (int i = 0; i < 8; i++) {
        Box to = box_at(
            (Point){self->box.x + direction_steps[i].x, self->box.y + direction_steps[i].y, self->box.z},
            self->box.span);
        if (!view_could_stand(view, to) || !has_a_safe_way_to(map, to))
            continue;
        float worth = worth_of_ending_at(&map->danger, to, true);
        if (!best.found || worth > best.worth)
            best = (Spot){to, worth, true};
    }
    return best.found && map->staying.worth - best.worth < thought->situation.self->turn_worth / 4 &&
           try_moving_to(thought, best.box, command) && because(thought, "its spell moves when it does");
}

/* Each further step could look like the start of another way round the crowd, and it would pace about. */
static bool has_come_up_to(const Thought *thought, CreatureId foe, int feet)
{
    const View *view = thought->view;
    const Creature *legs = view_legs(view, thought->question);
    return thought->question->kind == ASK_TURN && legs->run.steps && view_in_reach(view, foe, feet) &&
           view_count_beside(view, foe) && thought->style->tactics != TACTICS_SIMPLE &&
           view_has_line(view, legs->box, view_box(view, foe));
}

/* When it cannot get at the foe that it wants, any will do; and when every square near enough to one is taken
 * or cut off, it gets as near as it can. */
bool try_closing_in(Thought *thought, CreatureId foe, int feet, bool singled_out, Command *command)
{
    enum { SECOND_RANK_FEET = 10 };
    const View *view = thought->view;
    const Question *question = thought->question;
    because(thought, "it closes in");
    if (!view_feet_left(view, question) || view_in_reach(view, foe, feet))
        return false;
    Box goal = view_box(view, foe);
    if (has_come_up_to(thought, foe, feet + SECOND_RANK_FEET))
        return view_approach(view, question, goal, feet, ALL_THE_WAY, command);
    if (singled_out && view_approach(view, question, goal, feet, TOWARD_IT, command))
        return true;
    CreatureId nearest = singled_out ? view_nearest_foe(view) : foe;
    if (view_feet_to(view, nearest) <= feet && view_has_a_foe_in_reach(view, feet))
        return false;
    if (view_approach(view, question, view_box(view, nearest), feet, TOWARD_ANY_FOE, command))
        return true;
    return !view_in_reach(view, foe, feet + SECOND_RANK_FEET) &&
           view_approach(view, question, goal, feet + SECOND_RANK_FEET, TOWARD_IT, command);
}

bool try_dashing(Thought *thought, CreatureId foe, int feet, Command *command)
{
    enum { DEAREST_STEP_FEET = 15 };
    const View *view = thought->view;
    const Creature *runner = view_legs(view, thought->question);
    int feet_left = runner->feet_moved ? view_feet_left(view, thought->question) : best_speed(runner);
    return feet_left < DEAREST_STEP_FEET && best_speed(runner) && !runner->mount &&
           !view_in_reach(view, foe, feet) &&
           try_standard(thought, view_legs_id(view, thought->question), "dash", command) &&
           because(thought, "no foe is in reach yet");
}

/* It does not walk through fire on the chance of finding someone. */
bool try_seeking(Thought *thought, Command *command)
{
    const View *view = thought->view;
    MaybePoint at;
    if (!view_has_a_hidden_foe(view, &at))
        return false;
    because(thought, "it knows of no foe, and looks for one");
    if (at.given &&
        view_approach(view, thought->question, box_at(at.at, 1), FEET_PER_SQUARE, TOWARD_IT, command) &&
        (command->verb != VERB_MOVE || thought->style->tactics == TACTICS_SIMPLE ||
         !has_a_hazard_in(&map_of(thought)->danger,
                          extent_between(view_self(view)->box, box_at(command->point.at, 1), 0))))
        return true;
    return try_standard(thought, view->self, "search", command);
}

bool wants_to_flee(const Thought *thought)
{
    const Creature *self = view_self(thought->view);
    if (self->master)
        return false;
    switch ((Flight)thought->style->flight) {
    case FLEE_BLOODIED:
        return is_bloodied(self);
    case FLEE_NEAR_DEATH:
        return 4 * self->hp <= self->max_hp;
    case FLEE_HALF_FALLEN:
        return view_half_have_fallen(thought->view);
    default:
        return false;
    }
}

/* The open square on the map's edge that it is most ahead of its foes in reaching. */
static bool find_way_out(const View *view, Box *way_out)
{
    const Board *board = view_board(view);
    Box own = view_self(view)->box;
    int best = INT32_MIN, right = board->width - own.span, bottom = board->height - own.span;
    for (int y = 0; y <= bottom; y++) {
        int step = y && y < bottom ? max_of(1, right) : 1;
        for (int x = 0; x <= right; x += step) {
            Box edge = {x, y, max_of(0, own.z), own.span};
            int nearest = MAX_FEET;
            FOR_FOES (id, view)
                nearest = min_of(nearest, view_feet_between(view, edge, view_box(view, id)));
            int lead = nearest - 2 * view_feet_between(view, own, edge);
            if (lead > best && view_could_stand(view, edge)) {
                best = lead;
                *way_out = edge;
            }
        }
    }
    return best > INT32_MIN;
}

/* One with no way out fights on. */
bool try_fleeing(Thought *thought, Command *command)
{
    const View *view = thought->view;
    const Creature *self = view_self(view);
    Box way_out;
    because(thought, "it has had enough, and runs");
    if (try_standard(thought, view->self, "flee", command))
        return true;
    if (!best_speed(self) || self->mount || self->rider || !find_way_out(view, &way_out))
        return false;
    Command move;
    bool moves = view_approach(view, thought->question, box_at(corner_of(way_out), 1), 0, TOWARD_IT, &move);
    bool goes_on = moves || self->feet_moved || same_point(corner_of(way_out), corner_of(self->box));
    if (goes_on && view_is_engaged(view) && try_standard(thought, view->self, "disengage", command))
        return true;
    *command = move;
    return moves || (self->feet_moved && try_standard(thought, view->self, "dash", command));
}

bool try_finishing(Thought *thought, Command *command)
{
    const View *view = thought->view;
    const Situation *situation = situation_of(thought);
    FOR_LISTED (id, &situation->known) {
        const Sighting *other = &situation->all[id].seen;
        if (!other->foe || (other->status != STATUS_DYING && other->status != STATUS_STABLE))
            continue;
        FOR_USABLE (ref, view) {
            const Feature *attack = view_feature(view, ref);
            *command = (Command){.verb = VERB_ATTACK, .actor = view->self, .target = id, .with = ref};
            if (attack->attack.damage && view_feet_to(view, id) <= attack->attack.reach_feet &&
                is_allowed(thought, command))
                return because(thought, "it finishes the dying");
        }
    }
    return false;
}

void give_up(Thought *thought, Command *command)
{
    thought->why = NULL;
    *command = (Command){.verb = thought->question->kind == ASK_TURN ? VERB_END_TURN : VERB_PASS,
                         .actor = thought->view->self};
}
